package io.tickgrep.run.query;

import io.tickgrep.Decimal;
import io.tickgrep.Tick;
import io.tickgrep.clean.RowBreaks;
import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.data.stored.Stored;
import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Table;
import io.tickgrep.find.choose.Chooser;
import io.tickgrep.find.series.Reading;
import io.tickgrep.sql.RunningQuery;
import io.tickgrep.sql.value.Value;
import io.tickgrep.study.query.TickSource;
import io.tickgrep.study.query.Timeline;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What --if and --show read at each of a query's rows on a feed, back to the first at which a match may yet be known. */
final class LiveReadings implements Stored {
    private static final int FEW_ROWS = 16;

    private final Chooser chooser;
    private final TickSource ticks;
    private final Timeline.@Nullable Plan timeline;
    private final Map<String, Symbol> symbols = new HashMap<>(2);

    /** The cells of a reading, and then the offset of its time, and its time. */
    private Table readings;

    private int rowsKept;

    /** A partition may hold several symbols, and each has its own breaks and indicators. */
    private final class Symbol {
        final Chooser.Series series = chooser.start();
        final @Nullable RowBreaks breaks = timeline == null ? null : new RowBreaks(timeline.cleaning(), this::add);

        @Nullable
        Tick last;

        void add(Tick tick) {
            series.add(tick);
            last = tick;
        }
    }

    /** There is a timeline where the query sees the feed's own rows. */
    LiveReadings(Chooser chooser, TickSource ticks, Timeline.@Nullable Plan timeline) {
        this.chooser = chooser;
        this.ticks = ticks;
        this.timeline = timeline;
        readings = new Table(new Row(0), chooser.readingWidth() + 2);
    }

    /** Takes the feed's own rows. One that is no price, or not yet known to be, reads as NULL. */
    void addRows(Table rows) {
        Timeline.Plan plan = Objects.requireNonNull(timeline);
        for (int row = 0; row < rows.size(); row++) {
            Symbol symbol = symbol(
                    plan.symbol() < 0
                            ? ""
                            : new Value().set(rows.column(plan.symbol()), row).text());
            Tick tick = ticks.read(rows, row, 0);
            symbol.last = null;
            Objects.requireNonNull(symbol.breaks)
                    .add(rows, plan.firstBreakColumn(), row, ticks.timeOf(rows, row), tick);
            add(symbol.last == null ? new Reading(ticks.timeAlone(rows, row), new Row(0)) : symbol.series.read());
        }
    }

    /** Takes the tick or bar in a table's first row, of which the query may get no row. */
    void see(Table cells, int segment) {
        symbol("").add(Objects.requireNonNull(ticks.read(cells, 0, segment)));
    }

    /** The query gets a row, which the tick that was seen last has made. */
    void addSeen() {
        add(latest());
    }

    Reading latest() {
        return symbol("").series.read();
    }

    private Symbol symbol(String name) {
        return symbols.computeIfAbsent(name, unseen -> new Symbol());
    }

    private void add(Reading reading) {
        Row cells = reading.cells().copy(readings.width());
        cells.setInteger(cells.width() - 2, reading.tick().offsetSeconds());
        cells.set(cells.width() - 1, reading.tick().timeTag(), reading.tick().epochNanoseconds());
        readings.add(cells);
    }

    Reading at(long row) {
        Row cells = new Row(readings.width());
        readings.copyTo((int) (row - readings.rowsBefore()), cells);
        int time = cells.width() - 1;
        Decimal noPrice = new Decimal(0, (byte) 0);
        int offset = (int) cells.value(time - 1);
        return new Reading(
                new Tick("", cells.value(time), cells.tag(time), noPrice, null, null, row, 0, false, offset), cells);
    }

    /** It looks only once the readings have doubled, which keeps the work linear. */
    void dropBefore(RunningQuery query) {
        if (readings.size() > FEW_ROWS + 2 * rowsKept) {
            readings = readings.from((int) (query.firstOpenRow() - readings.rowsBefore()));
            rowsKept = readings.size();
        }
    }

    @Override
    public void write(StateWriter out) {
        readings.write(out, 0);
        out.list(symbols.entrySet(), symbol -> {
            out.text(symbol.getKey());
            out.optional(symbol.getValue().breaks, breaks -> breaks.write(out));
            out.bytes(StateWriter.bytesOf(symbol.getValue().series::write));
        });
    }

    @Override
    public void read(StateReader in) {
        readings = Table.read(in);
        for (int left = in.count(); left > 0; left--) {
            Symbol symbol = symbol(in.text());
            if (in.flag()) {
                Objects.requireNonNull(symbol.breaks).read(in);
            }
            symbol.series.read(new StateReader("", in.bytes()));
        }
    }
}
