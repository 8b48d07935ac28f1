package io.tickgrep.clean;

import io.tickgrep.Bar;
import io.tickgrep.Decimal;
import io.tickgrep.Tick;
import io.tickgrep.clean.CleanPlan.Label;
import io.tickgrep.clean.RowTally.Count;
import io.tickgrep.clean.bars.BarSize;
import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.data.stored.Stored;
import io.tickgrep.data.table.Decimals;
import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Table;
import io.tickgrep.data.table.Tag;
import java.math.BigDecimal;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Turns the ordered rows of one symbol into its ticks: it drops {@link StandIns} and {@link Repeats}, refuses {@link
 * Mixes}, and starts a segment at each of the {@link Breaks}.
 */
public final class Cleaner implements Stored {
    /** A step over this share of the price may be a split that the file does not show. */
    private static final BigDecimal LARGE_STEP = new BigDecimal("0.4");

    private static final double NEARLY_LARGE_STEP = 0.39;

    /** Splits happen while the market is shut. */
    private static final long SHORTEST_NIGHT = TimeUnit.HOURS.toNanos(4);

    private final String symbol;
    private final Candidates candidates;
    private final Consumer<Tick> ticks;
    private final RowTally.Builder tally;
    private final Consumer<Candidate> afterStandIns = this::dropRepeat;
    private final Consumer<Candidate> afterRepeats = this::makeTick;

    private final StandIns standIns;
    private final Repeats repeats;
    private final Mixes mixes;
    private final Breaks breaks;
    private final Closes closes = new Closes();
    private @Nullable Candidate last;
    private long position;
    private int segment;

    /** On files, the time before which ticks are in the bar of the last. */
    private long turn = Long.MIN_VALUE;

    public Cleaner(String symbol, Candidates candidates, Consumer<Tick> ticks) {
        this(symbol, candidates, new RowTally.Builder(), ticks);
    }

    /** The symbols of a feed share one tally. */
    public Cleaner(String symbol, Candidates candidates, RowTally.Builder tally, Consumer<Tick> ticks) {
        this.symbol = symbol;
        this.candidates = candidates;
        this.tally = tally;
        this.ticks = ticks;
        CleanPlan plan = candidates.plan();
        standIns = new StandIns(plan.options().zero());
        repeats = new Repeats(symbol, plan);
        mixes = new Mixes(symbol, plan);
        breaks = new Breaks(plan.options().maxJump());
    }

    /** Takes the next row of the symbol's table, which the caller may then fill again. */
    public void add(Row row) {
        add(
                row.value(0),
                candidates.splitFactor(row),
                candidates.ownClose(row),
                candidates.previousClose(row),
                candidates.of(row));
    }

    /**
     * Takes the row at an index, for a search that makes bars, and returns the next index. A {@link CalmRun} after that row
     * is given as one small bar.
     *
     * @param cells is filled with rows
     */
    public int add(Table table, int index, Row cells, BarSize bars) {
        Candidate before = last;
        long positionBefore = position;
        table.copyTo(index, cells);
        add(cells);
        CalmRun runs = candidates.calmRun();
        Candidate first = last;
        int from = index + 1;
        if (!runs.isPossible()
                || first == null
                || position == positionBefore
                || first.price() <= 0
                || mixes.suspectsTurns()) {
            return from;
        }
        if (first.time() >= turn || before == null || first.offsetSeconds() != before.offsetSeconds()) {
            turn = bars.turnAfter(tick(first, null, null));
        }
        int end = runs.end(table, from, turn);
        BigDecimal volume = runs.volume(table, from, end);
        if (end - from < 2) {
            return from;
        }
        if (volume != null && volume.precision() > Decimals.MAX_DIGITS) {
            for (int each = from; each < end; each++) {
                table.copyTo(each, cells);
                add(cells);
            }
            return end;
        }
        table.copyTo(end - 1, cells);
        Candidate row = Objects.requireNonNull(candidates.of(cells));
        standIns.passCalm(table.column(1), from, end, row);
        last = row;
        position += end - from;
        ticks.accept(tick(row, CalmRun.range(table, from, end), volume == null ? null : Decimal.of(volume)));
        return end;
    }

    public void add(FeedRow row) {
        add(row.time, row.splitFactor, row.ownClose, row.previousClose, row.candidate);
    }

    private void add(long time, double factor, double close, double previousClose, @Nullable Candidate candidate) {
        if (factor > 0) {
            breaks.noteFactor(time, factor);
        }
        if (close > 0) {
            closes.add(time, close, previousClose, candidate == null);
        }
        if (candidate == null) {
            return;
        }
        if (candidate.form() == RowForm.HALTED) {
            tally.add(Count.HALTED, 1);
        } else if (candidate.form() == RowForm.UPDATE) {
            tally.add(Count.UNFINISHED, 1);
        } else {
            standIns.add(candidate, tally, afterStandIns);
        }
    }

    /** Hands on any tick that was held back, and says what became of the rows. */
    public RowTally finish() {
        standIns.finish(tally, afterStandIns);
        repeats.dropUnfinished(tally);
        repeats.finish(afterRepeats);
        return tally.build();
    }

    /** Makes a break after the last tick, whose time has turned out to be wrong. */
    public void breakHere() {
        repeats.finish(afterRepeats);
        segment++;
    }

    private void dropRepeat(Candidate row) {
        repeats.add(row, tally, afterRepeats);
    }

    private void makeTick(Candidate row) {
        Candidate before = last;
        last = row;
        Label label = mixes.change(row);
        Count cause = breaks.cause(before, row, closes.takeLargest(row.time()));
        if (row.form() == RowForm.CLOSE_ALONE) {
            tally.add(Count.CLOSE_ALONE, 1);
        }
        if (label != null) {
            cause = label.cell() == TickCell.CONTRACT ? Count.NEW_CONTRACT : Count.NEW_SOURCE;
        }
        if (before != null) {
            mixes.checkTurns(before, row);
            mixes.checkThousands(before, row);
            noteStep(before, row, cause);
        }
        position++;
        ticks.accept(tick(row, row.bar(), row.volume()));
    }

    private Tick tick(Candidate row, @Nullable Bar bar, @Nullable Decimal volume) {
        return new Tick(
                symbol,
                row.time(),
                row.timeTag(),
                row.close(),
                bar,
                volume,
                position - 1,
                segment,
                false,
                row.offsetSeconds());
    }

    private void noteStep(Candidate before, Candidate row, @Nullable Count cause) {
        if (cause != null) {
            segment++;
            tally.addBreak(cause, step(before, row));
        } else if (Math.abs(row.price() - before.price()) > NEARLY_LARGE_STEP * Math.abs(before.price())
                && (!Tag.isTime(row.timeTag()) || row.time() - before.time() >= SHORTEST_NIGHT)
                && Breaks.isOver(LARGE_STEP, before, row)) {
            tally.addLargeStep(step(before, row));
        }
    }

    private Step step(Candidate before, Candidate row) {
        return new Step(symbol, row.timeTag(), row.time(), before.close(), row.close());
    }

    @Override
    public void write(StateWriter out) {
        CleanPlan plan = candidates.plan();
        out.part("zeros", part -> standIns.write(part, plan));
        out.part("repeats", repeats::write);
        out.part("mixes", mixes::write);
        out.part("breaks", breaks::write);
        out.part("closes", closes::write);
        out.part("tick", part -> {
            part.optional(last, row -> row.write(part, plan));
            part.number(position);
            part.number(segment);
        });
    }

    @Override
    public void read(StateReader in) {
        CleanPlan plan = candidates.plan();
        in.part("zeros", part -> standIns.read(part, plan));
        in.part("repeats", repeats::read);
        in.part("mixes", mixes::read);
        in.part("breaks", breaks::read);
        in.part("closes", closes::read);
        in.part("tick", part -> {
            last = part.optional(() -> Candidate.read(part, plan));
            position = part.number();
            segment = part.count();
        });
    }
}
