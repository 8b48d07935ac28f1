package io.tickgrep.sql.prepare;

import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.data.stored.Stored;
import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Table;
import io.tickgrep.fault.Cancellation;
import io.tickgrep.sql.indicator.Indicators;
import io.tickgrep.sql.value.Cursor;
import io.tickgrep.sql.value.Expression;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One SELECT before the match: it filters a table, works out its windows, and computes new tables from what is left.
 *
 * @param cursor what its expressions read
 * @param qualify a filter that can see the windows
 * @param partitioning how to divide and order the new rows; null to make one table, in the order of the old
 *
 * @param indicators those that the columns read
 */
public record Stage(
        Cursor cursor,
        Expression where,
        List<WindowColumn> windows,
        Expression qualify,
        @Nullable Partitioning partitioning,
        Indicators indicators,
        List<Expression> columns) {

    /** What a stage keeps from one piece of a table to the next. */
    public static final class Memory implements Stored {
        private final List<OpenPartitions<Frame>> frames;
        private final OpenPartitions<Indicators.History> histories;

        private Memory(Stage stage) {
            frames = stage.windows.stream()
                    .map(window -> new OpenPartitions<>(Frame::new))
                    .toList();
            histories = new OpenPartitions<>(stage.indicators::start);
        }

        @Override
        public void write(StateWriter out) {
            frames.forEach(open -> open.write(out));
            histories.write(out);
        }

        @Override
        public void read(StateReader in) {
            frames.forEach(open -> open.read(in));
            histories.read(in);
        }
    }

    public Memory start() {
        return new Memory(this);
    }

    /** That of a table which it has made; see {@link Partitioning#periodOf}. */
    public String periodOf(Row key) {
        return partitioning == null ? "" : partitioning.periodOf(key);
    }

    /**
     * Hands over no table that is empty.
     *
     * @param memory null for a whole table
     * @param swapped hears of rows of the original table
     */
    public void run(
            TracedTable input, @Nullable Memory memory, Partitioning.Swaps swapped, Consumer<TracedTable> output) {
        Partitioning.Swaps swaps = (earlier, later) ->
                swapped.add(input.source().applyAsInt(earlier), input.source().applyAsInt(later));
        List<TracedTable> made = new ArrayList<>();
        cursor.moveTo(input.table());
        try {
            int[] seen = new int[input.table().size()];
            Arrays.setAll(seen, input.seen());
            int[] all = new int[seen.length];
            Arrays.setAll(all, row -> row);
            int[] selected = filter(all, where);
            for (int index = 0; index < windows.size(); index++) {
                windows.get(index)
                        .compute(selected, input.seen(), seen, memory == null ? null : memory.frames.get(index), swaps);
            }
            int[] kept = filter(selected, qualify);
            if (partitioning != null) {
                partitioning.forEach(kept, memory != null, swaps, (rows, from, to) -> {
                    Row key = partitioning.keyAt(rows[from]);
                    Indicators.History history = memory == null || indicators.isEmpty()
                            ? indicators.start()
                            : memory.histories.get(partitioning, key);
                    output.accept(project(input, key, history, seen, rows, from, to));
                });
            } else if (kept.length > 0) {
                made.add(project(input, new Row(0), indicators.start(), seen, kept, 0, kept.length));
            }
        } finally {
            windows.forEach(WindowColumn::clear);
            cursor.clear();
        }
        made.forEach(output);
    }

    /** It writes over the rows, and may return them. */
    private static int[] filter(int[] rows, Expression condition) {
        int kept = 0;
        for (int row : rows) {
            Cancellation.check();
            if (condition.evaluate(row).isTrue()) {
                rows[kept++] = row;
            }
        }
        return kept == rows.length ? rows : Arrays.copyOf(rows, kept);
    }

    private TracedTable project(
            TracedTable input, Row key, Indicators.History history, int[] seen, int[] rows, int from, int to) {
        Table table = new Table(key, columns.size());
        int[] sources = new int[to - from + 1];
        int[] seenSoFar = new int[to - from];
        Row cells = new Row(columns.size());
        int furthest = 0;
        int last = 0;
        for (int at = from; at < to; at++) {
            Cancellation.check();
            history.advance(rows[at]);
            table.add(fill(cells, columns, rows[at]));
            furthest = Math.max(furthest, seen[rows[at]]);
            sources[at - from] = input.source().applyAsInt(rows[at]);
            seenSoFar[at - from] = furthest;
            last = Math.max(last, rows[at]);
        }
        // Rows that a filter drops at the end are passed over, as they end no partition on a feed.
        sources[to - from] =
                input.source().applyAsInt(partitioning == null ? input.table().size() : last + 1);
        return new TracedTable(table, row -> sources[row], row -> seenSoFar[row]);
    }

    static Row fill(Row cells, List<Expression> values, int row) {
        for (int index = 0; index < values.size(); index++) {
            values.get(index).evaluate(row).copyTo(cells, index);
        }
        return cells;
    }
}
