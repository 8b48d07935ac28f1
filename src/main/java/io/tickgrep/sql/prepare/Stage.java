package io.tickgrep.sql.prepare;

import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Table;
import io.tickgrep.fault.Cancellation;
import io.tickgrep.sql.indicator.Indicators;
import io.tickgrep.sql.match.Findings;
import io.tickgrep.sql.value.Cursor;
import io.tickgrep.sql.value.Expression;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One SELECT before the match: it filters a table, works out its windows, and computes new tables from what is left.
 *
 * @param cursor what its expressions read
 * @param qualify a filter that can see the windows
 * @param partitioning how to divide and order the new rows; null to make one table, in the order of the old
 * @param keys the key of each new table, which is worked out at its first row
 * @param indicators those that the columns read
 */
public record Stage(
        Cursor cursor,
        Expression where,
        List<WindowColumn> windows,
        Expression qualify,
        @Nullable Partitioning partitioning,
        List<Expression> keys,
        Indicators indicators,
        List<Expression> columns) {

    /** Hands over no table that is empty. */
    public void run(TracedTable input, Findings findings, Consumer<TracedTable> output) {
        Partitioning.Swaps swaps = (earlier, later) -> findings.swapped(
                input.source().applyAsInt(earlier), input.source().applyAsInt(later));
        List<TracedTable> made = new ArrayList<>();
        cursor.moveTo(input.table());
        try {
            int[] seen =
                    IntStream.range(0, input.table().size()).map(input.seen()).toArray();
            int[] selected = filter(IntStream.range(0, seen.length), where);
            windows.forEach(window -> window.compute(selected, input.seen(), seen, swaps));
            int[] kept = filter(IntStream.of(selected), qualify);
            if (partitioning != null) {
                partitioning.forEach(
                        kept, swaps, (rows, from, to) -> output.accept(project(input, seen, rows, from, to)));
            } else if (kept.length > 0) {
                made.add(project(input, seen, kept, 0, kept.length));
            }
        } finally {
            windows.forEach(WindowColumn::clear);
            cursor.clear();
        }
        made.forEach(output);
    }

    private static int[] filter(IntStream rows, Expression condition) {
        return rows.filter(row -> {
                    Cancellation.check();
                    return condition.evaluate(row).isTrue();
                })
                .toArray();
    }

    private TracedTable project(TracedTable input, int[] seen, int[] rows, int from, int to) {
        Table table = new Table(fill(new Row(keys.size()), keys, rows[from]), columns.size());
        int[] sources = new int[to - from];
        int[] seenSoFar = new int[to - from];
        Row cells = new Row(columns.size());
        int furthest = 0;
        Indicators.History history = indicators.start();
        for (int at = from; at < to; at++) {
            Cancellation.check();
            history.advance(rows[at]);
            table.add(fill(cells, columns, rows[at]));
            furthest = Math.max(furthest, seen[rows[at]]);
            sources[at - from] = input.source().applyAsInt(rows[at]);
            seenSoFar[at - from] = furthest;
        }
        return new TracedTable(table, row -> sources[row], row -> seenSoFar[row]);
    }

    private static Row fill(Row cells, List<Expression> values, int row) {
        for (int index = 0; index < values.size(); index++) {
            values.get(index).evaluate(row).copyTo(cells, index);
        }
        return cells;
    }
}
