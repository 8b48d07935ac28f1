package io.tickgrep.find.query;

import io.tickgrep.Swing;
import io.tickgrep.Tick;
import io.tickgrep.clean.bars.Bars;
import io.tickgrep.data.table.FieldUse;
import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Table;
import io.tickgrep.find.series.Reduction;
import io.tickgrep.find.series.Rejections;
import io.tickgrep.find.series.Swings;
import io.tickgrep.sql.prepare.TracedTable;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Makes a query's tables from the ticks of one symbol: one for each stretch between two breaks. */
public final class SeriesTables {
    /** Every tick or bar, with the columns that charts and returns need, which may be none. Matches refer to its rows. */
    public final Table series;

    private final QueryRows rows;
    private final List<FieldUse> queryFields;
    private final List<FieldUse> seriesFields;
    private final Row queryRow;
    private final Row seriesRow;
    private final @Nullable Bars bars;
    private final List<TracedTable> stretches = new ArrayList<>();
    private final NavigableMap<Integer, Integer> segmentsByFirstRow = new TreeMap<>();
    private @Nullable Stretch stretch;
    private int historyRows;

    private record Stretch(
            int segment, Table table, IntList sources, IntList seen, Reduction.@Nullable Reducer<Swing> swings) {}

    public SeriesTables(String symbol, QueryRows rows, List<FieldUse> queryFields, List<FieldUse> seriesFields) {
        this.rows = rows;
        this.queryFields = queryFields;
        this.seriesFields = seriesFields;
        queryRow = new Row(queryFields.size());
        seriesRow = new Row(seriesFields.size());
        bars = rows.bars() == null ? null : new Bars(rows.bars());
        Row key = new Row(1);
        key.setText(0, symbol);
        series = new Table(key, seriesFields.size());
    }

    public String symbol() {
        return series.key().text(0);
    }

    /** How many rows of the series are only context. */
    public int historyRows() {
        return historyRows;
    }

    public int segmentAt(int row) {
        return segmentsByFirstRow.floorEntry(row).getValue();
    }

    public void add(Tick tick) {
        if (bars == null) {
            take(tick);
        } else {
            bars.add(tick, this::take);
        }
    }

    public List<TracedTable> finish(Rejections rejections) {
        if (bars != null && bars.finish(this::take) != null) {
            rejections.addUnfinishedBar();
        }
        return stretches;
    }

    private void take(Tick given) {
        Tick tick = given.withPosition(series.size());
        historyRows += tick.history() ? 1 : 0;
        series.add(QueryRows.fill(seriesRow, seriesFields, tick, null));
        Stretch current = stretch == null || stretch.segment() != tick.segment() ? begin(tick.segment()) : stretch;
        if (current.swings() == null) {
            addRow(current, tick, null);
        } else {
            current.swings().add(tick, point -> addRow(current, point.tick(), point));
        }
    }

    private Stretch begin(int segment) {
        Stretch begun = new Stretch(
                segment,
                new Table(series.key(), queryFields.size()),
                new IntArrayList(),
                new IntArrayList(),
                rows.swing() == null ? null : new Swings(rows.swing(), true).start());
        IntList sources = begun.sources();
        IntUnaryOperator source = row -> row < sources.size() ? sources.getInt(row) : sources.getInt(row - 1) + 1;
        stretches.add(new TracedTable(begun.table(), source, begun.seen()::getInt));
        segmentsByFirstRow.put(series.size() - 1, segment);
        stretch = begun;
        return begun;
    }

    private void addRow(Stretch current, Tick tick, @Nullable Swing point) {
        current.table().add(QueryRows.fill(queryRow, queryFields, tick, point));
        current.sources().add((int) tick.position());
        current.seen().add(series.size() - 1);
    }
}
