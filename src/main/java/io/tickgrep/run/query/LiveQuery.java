package io.tickgrep.run.query;

import io.tickgrep.Swing;
import io.tickgrep.Tick;
import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.data.stored.Stored;
import io.tickgrep.data.table.FieldUse;
import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Table;
import io.tickgrep.find.choose.Chooser;
import io.tickgrep.find.choose.Recent;
import io.tickgrep.find.query.QueryRows;
import io.tickgrep.find.series.Reduction;
import io.tickgrep.find.series.Rejections;
import io.tickgrep.find.series.Swings;
import io.tickgrep.run.live.OrderedRow;
import io.tickgrep.sql.Results;
import io.tickgrep.sql.RowMatcher;
import io.tickgrep.sql.RunningQuery;
import io.tickgrep.sql.value.Value;
import io.tickgrep.wire.ResultPacker;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A query on a feed, for one partition or for the bars or swing points of one symbol. */
final class LiveQuery implements Stored, Results {
    /** So many rows are searched at once, without waiting for more. */
    private static final int FULL_PIECE = 1 << 16;

    private final String name;
    private final Shared shared;
    private final QueryFinder finder;
    private final ArrivedRows arrived;
    private final RunningQuery query;
    private final @Nullable LiveReadings readings;
    private Reduction.@Nullable Reducer<Swing> swings;
    private int segment;

    /** What is known at one of the first so many rows is not given. */
    private long historyRows;

    /** Whether the last tick was history. It need not have made a row. */
    private boolean endsInHistory;

    private boolean isEnding;

    /** Whether a search has been asked for. */
    boolean isDue;

    /**
     * What the keys of one task share.
     *
     * @param match the rows of the match in hand
     */
    record Shared(
            QueryFinder finder,
            RowMatcher matcher,
            @Nullable Chooser chooser,
            int resultWidth,
            List<Row> match,
            Rejections rejections,
            ResultPacker packer) {}

    LiveQuery(String name, Shared shared) {
        this.name = name;
        this.shared = shared;
        finder = shared.finder;
        QueryRows rows = finder.rows();
        // No two bars of a symbol share a time.
        arrived = new ArrivedRows(
                finder.plan().order(),
                finder.plan().streaming().needsWholeTimes() && (rows == null || rows.swing() != null));
        query = shared.matcher.start();
        readings = shared.chooser == null
                ? null
                : new LiveReadings(shared.chooser, Objects.requireNonNull(finder.judged()), finder.timeline());
        swings = startSwings();
    }

    private Reduction.@Nullable Reducer<Swing> startSwings() {
        return finder.rows() == null || finder.rows().swing() == null
                ? null
                : new Swings(finder.rows().swing(), true).start();
    }

    void add(OrderedRow row) {
        if (row.isBreak()) {
            end();
            return;
        }
        Row cells = row.cells();
        int width = cells.width() - finder.plan().partitionFields().size();
        arrived.add(cells, width, () -> {
            Row key = new Row(cells.width() - width);
            for (int cell = 0; cell < key.width(); cell++) {
                new Value().set(cells, width + cell).copyTo(key, cell);
            }
            return key;
        });
        endsInHistory = row.isHistory() || isBeforeSince(cells);
        added();
    }

    private boolean isBeforeSince(Row cells) {
        Recent recent = finder.study().choice().recent();
        return !recent.isAll()
                && !recent.isSince(Objects.requireNonNull(finder.judged()).timeAlone(tableOf(cells), 0));
    }

    void add(Tick tick) {
        if (tick.segment() != segment) {
            end();
            segment = tick.segment();
            swings = startSwings();
        }
        endsInHistory = tick.history() || !finder.study().choice().recent().isSince(tick);
        if (readings != null) {
            readings.see(tableOf(cellsOf(finder.tableFields(), tick, null)), segment);
        }
        if (swings == null) {
            addRowOf(tick, null);
        } else {
            swings.add(tick, point -> addRowOf(point.tick(), point));
        }
    }

    private void addRowOf(Tick tick, @Nullable Swing point) {
        Row cells = cellsOf(finder.plan().rowFields(), tick, point);
        arrived.add(cells, cells.width(), () -> {
            Row key = new Row(1);
            key.setText(0, name);
            return key;
        });
        if (readings != null) {
            readings.addSeen();
        }
        added();
    }

    private static Row cellsOf(List<FieldUse> fields, Tick tick, @Nullable Swing point) {
        return QueryRows.fill(new Row(fields.size()), fields, tick, point);
    }

    private static Table tableOf(Row cells) {
        Table table = new Table(new Row(0), cells.width());
        table.add(cells);
        return table;
    }

    private void added() {
        historyRows = endsInHistory ? query.rows() + arrived.size() : historyRows;
        if (arrived.ready() >= FULL_PIECE) {
            search();
        }
    }

    boolean hasNewRows() {
        return arrived.ready() > 0;
    }

    /** Gives all that the rows so far decide. */
    void search() {
        search(arrived.ready());
    }

    private void search(int count) {
        if (count == 0) {
            return;
        }
        Table piece = arrived.take(
                count, finder.rows() == null && finder.plan().order().size() > 1);
        if (readings != null && finder.rows() == null) {
            readings.addRows(piece);
        }
        query.add(piece, this);
        if (readings != null) {
            readings.dropBefore(query);
        }
    }

    /** For a break, or the end of a pipe. */
    void end() {
        search(arrived.size());
        isEnding = finder.rows() != null;
        query.end(this);
        isEnding = false;
    }

    @Override
    public void row(Row result) {
        shared.match.add(result.copy(shared.resultWidth));
    }

    @Override
    public void end(boolean isMatch, long knownAt) {
        if (isWanted(isMatch, knownAt)) {
            // A row is a record of a topic, so each has its own block.
            for (Row result : shared.match) {
                shared.packer.begin(name);
                shared.packer.row(result);
                shared.packer.end();
            }
        }
        shared.match.clear();
    }

    /** As on files, a choice is of matches, and leaves no other rows. */
    private boolean isWanted(boolean isMatch, long knownAt) {
        // The last tick may be later than the last swing point.
        boolean isAtEnd = isEnding && knownAt == query.rows() - 1;
        if (shared.match.isEmpty()
                || (isAtEnd ? endsInHistory : knownAt < historyRows)
                || (!isMatch && finder.judged() != null)) {
            return false;
        }
        return readings == null
                || QueryChoice.keeps(
                        Objects.requireNonNull(shared.chooser),
                        shared.match,
                        finder.plan().resultColumns().size(),
                        isAtEnd ? readings.latest() : readings.at(knownAt),
                        shared.rejections);
    }

    @Override
    public void write(StateWriter out) {
        out.number(segment);
        out.number(historyRows);
        out.flag(endsInHistory);
        out.part("arrived", arrived::write);
        out.part("query", query::write);
        if (swings != null) {
            out.part("swings", swings::write);
        }
        if (readings != null) {
            out.part("readings", readings::write);
        }
    }

    @Override
    public void read(StateReader in) {
        segment = in.count();
        historyRows = in.number();
        endsInHistory = in.flag();
        in.part("arrived", arrived::read);
        in.part("query", query::read);
        if (swings != null) {
            in.part("swings", swings::read);
        }
        if (readings != null) {
            in.part("readings", readings::read);
        }
    }
}
