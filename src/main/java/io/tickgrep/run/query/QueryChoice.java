package io.tickgrep.run.query;

import io.tickgrep.Tick;
import io.tickgrep.clean.RowSegments;
import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Table;
import io.tickgrep.fault.Cancellation;
import io.tickgrep.find.choose.Chooser;
import io.tickgrep.find.series.Reading;
import io.tickgrep.find.series.Rejections;
import io.tickgrep.study.query.TickSource;
import io.tickgrep.study.query.Timeline;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Chooses among a query's matches in one table, by the row that made each known. */
final class QueryChoice {
    private final @Nullable Chooser chooser;
    private final TickSource ticks;
    private final Table table;
    private final Timeline timeline;
    private final int firstRecent;
    private final Rejections rejections;

    /** By the number of their symbol. */
    private final List<Chooser.Series> series = new ArrayList<>();

    /** The cells of each row's reading so far, since a later match may be known at an earlier row. */
    private @Nullable Table readings;

    private @Nullable Row group;

    /** Rows before {@code firstRecent} are history. */
    QueryChoice(
            @Nullable Chooser chooser,
            TickSource ticks,
            Table table,
            Timeline timeline,
            int firstRecent,
            Rejections rejections) {
        this.chooser = chooser;
        this.ticks = ticks;
        this.table = table;
        this.timeline = timeline;
        this.firstRecent = firstRecent;
        this.rejections = rejections;
    }

    boolean isHistory(int row) {
        return row < firstRecent;
    }

    /** Judges a match by its last row, and fills the shown cells of all its rows from {@code firstShown} on. */
    boolean keeps(List<Row> rows, int firstShown, int knownRow) {
        if (isHistory(knownRow)) {
            rejections.add(Rejections.TOO_OLD);
            return false;
        }
        if (chooser == null) {
            return true;
        }
        Reading reading = read(chooser, knownRow);
        if (!keeps(chooser, rows, firstShown, reading, rejections)) {
            return false;
        }
        group = chooser.group(reading);
        return true;
    }

    static boolean keeps(Chooser chooser, List<Row> rows, int firstShown, Reading reading, Rejections rejections) {
        Row last = rows.get(rows.size() - 1);
        if (!chooser.keeps(last, reading, rejections)) {
            return false;
        }
        for (Row row : rows) {
            for (int cell = firstShown; cell < row.width(); cell++) {
                row.set(cell, last, cell);
            }
        }
        return true;
    }

    /** Of the match that was kept last. */
    @Nullable
    Row group() {
        return group;
    }

    private Reading read(Chooser judge, int known) {
        Table read = readings == null ? new Table(table.key(), judge.readingWidth()) : readings;
        readings = read;
        for (int row = read.size(); row <= known; row++) {
            Cancellation.check();
            while (series.size() <= timeline.symbolOf(row)) {
                series.add(judge.start());
            }
            int segment = timeline.segmentOf(row);
            Tick tick = segment == RowSegments.NO_PRICE ? null : ticks.read(table, row, segment);
            Chooser.Series own = series.get(timeline.symbolOf(row));
            if (tick != null) {
                own.add(tick);
            }
            read.add(tick == null ? new Row(read.width()) : own.read().cells());
        }
        Row cells = new Row(read.width());
        read.copyTo(known, cells);
        return new Reading(ticks.timeAlone(table, known), cells);
    }
}
