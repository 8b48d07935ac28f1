package io.tickgrep.run.live;

import io.tickgrep.Tick;
import io.tickgrep.clean.Candidates;
import io.tickgrep.clean.CleanOptions;
import io.tickgrep.clean.Cleaner;
import io.tickgrep.clean.FeedRow;
import io.tickgrep.clean.bars.BarSize;
import io.tickgrep.clean.bars.Bars;
import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.data.stored.Stored;
import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Spelling;
import io.tickgrep.data.table.Table;
import io.tickgrep.data.table.Tag;
import io.tickgrep.fault.Cancellation;
import io.tickgrep.fault.Misfit;
import io.tickgrep.fault.SafeText;
import io.tickgrep.read.FeedPlan;
import io.tickgrep.sql.value.Value;
import java.util.Comparator;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Makes one symbol's ticks, or bars, of its history and then of the feed's rows, which it may hold to put in order. The
 * rows of a query are put in order alike, and are passed on as they are.
 */
final class SymbolOrder implements Stored {
    /** A tick that is further ahead than this was stamped wrongly, even if the feed's clock saw no leap. */
    private static final long FAR_AHEAD = TimeUnit.DAYS.toNanos(30);

    private static final Comparator<Held> IN_ORDER =
            Comparator.<Held>comparingLong(held -> held.row.time()).thenComparingLong(held -> held.arrival);

    private final String symbol;
    private final Shared shared;
    private final @Nullable Cleaner cleaner;
    private final @Nullable Bars bars;

    /** The rows that wait out the delay, or wait because their time is in doubt. */
    private final PriorityQueue<Held> held = new PriorityQueue<>(1, IN_ORDER);

    private long arrivals;

    /** The last row that leapt, until the next tells whether it was right. */
    private @Nullable Held doubted;

    /** The time of the last row that was passed on, and of the one before that time. */
    private long latest = Long.MIN_VALUE;

    private long beforeLatest = Long.MIN_VALUE;
    private byte latestTag = Tag.NULL;
    private boolean isLatestInDoubt;

    /** The end of the last bar that the clock closed. */
    private long closedUntil = Long.MIN_VALUE;

    /** The time of the last row of history, and how many rows have it. */
    private long historyEnd = Long.MIN_VALUE;

    private long historyTies;

    /** Whether the feed began before the history's end, and so repeats the rows of that time too. */
    private boolean overlapsHistory;

    private boolean isInHistory;

    /**
     * What the symbols of one task share.
     *
     * @param holdsRows whether there is a delay
     */
    record Shared(
            FeedPlan plan,
            @Nullable BarSize bars,
            boolean holdsRows,
            OrderReport report,
            Consumer<Tick> ticks,
            Consumer<OrderedRow> rows) {}

    /** What is thought of a row's time. Checkpoints hold the names. */
    enum Doubt {
        NONE,
        /** It leapt. */
        OPEN,
        /** It leapt, and its symbol carried on from before it. */
        REFUTED
    }

    /** Rows of one time keep the order in which they came. */
    private static final class Held {
        final FeedRow row;
        final long arrival;
        final long leaptFrom;
        Doubt doubt;

        Held(FeedRow row, long arrival, long leaptFrom, Doubt doubt) {
            this.row = row;
            this.arrival = arrival;
            this.leaptFrom = leaptFrom;
            this.doubt = doubt;
        }
    }

    SymbolOrder(String symbol, Shared shared) {
        this.symbol = symbol;
        this.shared = shared;
        Candidates candidates = shared.plan.candidates();
        cleaner = candidates == null ? null : new Cleaner(symbol, candidates, shared.report.rows, this::takeCleaned);
        bars = shared.bars == null ? null : new Bars(shared.bars);
    }

    void addHistory(Table table) {
        isInHistory = true;
        Row cells = new Row(table.width() + table.key().width());
        for (int cell = 0; cell < table.key().width(); cell++) {
            new Value().set(table.key(), cell).copyTo(cells, table.width() + cell);
        }
        for (int index = 0; index < table.size(); index++) {
            table.copyTo(index, cells);
            FeedRow row = take(cells);
            if (row != null) {
                clean(row, false);
                historyTies = row.time() == historyEnd ? historyTies + 1 : 1;
                historyEnd = row.time();
            }
            Cancellation.check();
        }
        beforeLatest = historyEnd;
        isInHistory = false;
    }

    /** {@code leaptFrom} is {@link FeedClock#UNKNOWN} for a row that made no leap. */
    void add(Row cells, long leaptFrom) {
        FeedRow row = take(cells);
        if (row == null) {
            return;
        }
        settleDoubt(row);
        if (leaptFrom != FeedClock.UNKNOWN) {
            doubted = new Held(row, arrivals++, leaptFrom, Doubt.OPEN);
            held.add(doubted);
        } else if (shared.holdsRows) {
            held.add(new Held(row, arrivals++, leaptFrom, Doubt.NONE));
        } else {
            release(row.time(), Doubt.NONE, row.time());
            pass(row, false);
        }
    }

    /** Null for a row of a query that has no time, and so no place. */
    private @Nullable FeedRow take(Row cells) {
        long position = Math.max(0, latest) + 1;
        Candidates candidates = shared.plan.candidates();
        if (candidates != null) {
            if (cells.tag(0) == Tag.POSITION) {
                cells.set(0, Tag.POSITION, position);
            }
            return new FeedRow(cells, candidates);
        }
        Row copy = cells.copy(cells.width());
        for (int cell = 0; cell < copy.width(); cell++) {
            if (copy.tag(cell) == Tag.POSITION) {
                copy.setInteger(cell, position);
            }
        }
        int time = shared.plan.timeColumn();
        if (time >= 0 && copy.tag(time) == Tag.NULL) {
            shared.report.misfit(new Misfit(
                    "a row of " + SafeText.quote(symbol) + " has no time, so it has no place in the order."));
            return null;
        }
        return time >= 0 && Tag.isTime(copy.tag(time))
                ? new FeedRow(copy.value(time), copy.tag(time), copy)
                : new FeedRow(position, Tag.POSITION, copy);
    }

    private void settleDoubt(FeedRow next) {
        Held leapt = doubted;
        if (leapt == null || next.time() < latest) {
            return;
        }
        doubted = null;
        leapt.doubt = new Leap(leapt.leaptFrom, leapt.row.time()).isRefutedBy(next.time()) ? Doubt.REFUTED : Doubt.NONE;
        if (leapt.doubt == Doubt.REFUTED) {
            shared.report.ahead(
                    symbol, leapt.row.when(), next.when(), "The other waits until the feed comes to its time.");
        }
    }

    /** Passes on the rows up to a time. One in more doubt than is allowed waits until the feed has come to it. */
    void release(long until, Doubt allowed, long feedTime) {
        while (!held.isEmpty()
                && firstHeld() <= until
                && (held.element().doubt.compareTo(allowed) <= 0 || firstHeld() <= feedTime)) {
            Held next = held.remove();
            doubted = next.equals(doubted) ? null : doubted;
            // It stays in doubt if only a silence let it through.
            pass(next.row, next.doubt == Doubt.OPEN && allowed != Doubt.NONE);
        }
    }

    long firstHeld() {
        return held.isEmpty() ? Long.MAX_VALUE : held.element().row.time();
    }

    /** The time from which {@link #closeBar} may give the open bar. */
    long barEnd() {
        // A bar that may yet be replaced is with the cleaner, so the clock cannot know that a larger one is whole.
        Candidates candidates = shared.plan.candidates();
        boolean mayBeReplaced =
                candidates != null && candidates.plan().options().duplicates() == CleanOptions.Duplicates.LAST;
        return bars == null || mayBeReplaced ? Long.MAX_VALUE : bars.end();
    }

    boolean hasOpenBar() {
        return bars != null && bars.end() != Long.MAX_VALUE;
    }

    void closeBar(long feedTime) {
        long end = barEnd();
        Objects.requireNonNull(bars).advance(feedTime, bar -> {
            closedUntil = end;
            shared.ticks.accept(bar);
        });
    }

    void finish() {
        release(Long.MAX_VALUE, Doubt.REFUTED, Long.MAX_VALUE);
        if (cleaner != null) {
            cleaner.finish();
        }
        if (bars != null && bars.finish(shared.ticks) != null) {
            shared.report.unfinishedBars++;
            bars.discard();
        }
    }

    private void pass(FeedRow row, boolean isInDoubt) {
        try {
            requireOneClock(row.timeTag());
            if (wasInHistory(row.time())) {
                shared.report.known++;
            } else if (row.time() >= latest) {
                clean(row, isInDoubt);
            } else if (refutesLatest(row.time())) {
                forgetLatest(row);
                clean(row, isInDoubt);
            } else {
                shared.report.late(symbol, row.when(), "one at " + Spelling.of(latestTag, latest), latest - row.time());
            }
        } catch (Misfit misfit) {
            shared.report.misfit(misfit);
        }
    }

    private void clean(FeedRow row, boolean isInDoubt) {
        if (cleaner != null) {
            cleaner.add(row);
        } else {
            shared.report.history += isInHistory ? 1 : 0;
            shared.report.ticks += isInHistory ? 0 : 1;
            shared.rows.accept(new OrderedRow(symbol, row.cells(), isInHistory));
        }
        beforeLatest = row.time() > latest ? latest : beforeLatest;
        latest = row.time();
        latestTag = row.timeTag();
        isLatestInDoubt = isInDoubt;
    }

    private boolean refutesLatest(long time) {
        return time >= beforeLatest
                && (isLatestInDoubt || (double) latest - time > FAR_AHEAD)
                && (beforeLatest == Long.MIN_VALUE || new Leap(beforeLatest, latest).isRefutedBy(time));
    }

    /** The wrong tick has been searched, and that cannot be undone. A break keeps it out of every later match. */
    private void forgetLatest(FeedRow next) {
        shared.report.ahead(symbol, Spelling.of(latestTag, latest), next.when(), "No later match spans the other.");
        if (cleaner != null) {
            cleaner.breakHere();
        } else {
            shared.rows.accept(OrderedRow.breakIn(symbol));
        }
        if (bars != null) {
            bars.discard();
        }
        latest = beforeLatest;
        closedUntil = Long.MIN_VALUE;
    }

    /** Whether the history had this row of the feed. */
    private boolean wasInHistory(long time) {
        if (latest != historyEnd || time > historyEnd) {
            return false;
        }
        overlapsHistory |= time < historyEnd;
        return time < historyEnd || (overlapsHistory && historyTies-- > 0);
    }

    private void requireOneClock(byte tag) {
        if (latestTag == tag || latestTag == Tag.NULL) {
            return;
        }
        if (latestTag == Tag.POSITION || tag == Tag.POSITION) {
            throw new Misfit(SafeText.quote(symbol)
                    + " has rows with a time and rows without one, which cannot be put in order.");
        }
        if (latestTag != Tag.DATE && tag != Tag.DATE) {
            throw new Misfit(SafeText.quote(symbol)
                    + " has times with a zone and times without one. Give the zone of the latter with --zone.");
        }
    }

    private void takeCleaned(Tick tick) {
        if (isInHistory) {
            shared.report.history++;
            send(tick.asHistory());
        } else if (tick.epochNanoseconds() < closedUntil) {
            shared.report.late(
                    symbol,
                    Spelling.of(tick.timeTag(), tick.epochNanoseconds()),
                    "the feed's clock had closed its bar",
                    shared.report.feedTime - tick.epochNanoseconds());
        } else {
            shared.report.ticks++;
            send(tick);
        }
    }

    private void send(Tick tick) {
        if (bars == null) {
            shared.ticks.accept(tick);
        } else {
            bars.add(tick, shared.ticks);
        }
    }

    @Override
    public void write(StateWriter out) {
        out.time(latest);
        out.time(beforeLatest);
        out.small(latestTag);
        out.flag(isLatestInDoubt);
        out.time(closedUntil);
        out.time(historyEnd);
        out.number(historyTies);
        out.flag(overlapsHistory);
        out.number(arrivals);
        out.list(held, each -> {
            each.row.write(out, shared.plan.candidates());
            out.number(each.arrival);
            out.number(each.leaptFrom);
            out.text(each.doubt.name());
        });
        if (cleaner != null) {
            cleaner.write(out);
        }
        if (bars != null) {
            out.part("bars", bars::write);
        }
    }

    @Override
    public void read(StateReader in) {
        latest = in.time();
        beforeLatest = in.time();
        latestTag = in.small();
        isLatestInDoubt = in.flag();
        closedUntil = in.time();
        historyEnd = in.time();
        historyTies = in.number();
        overlapsHistory = in.flag();
        arrivals = in.number();
        held.addAll(in.list(() -> new Held(
                FeedRow.read(in, shared.plan.candidates()), in.number(), in.number(), Doubt.valueOf(in.text()))));
        doubted =
                held.stream().filter(each -> each.doubt == Doubt.OPEN).findAny().orElse(null);
        if (cleaner != null) {
            cleaner.read(in);
        }
        if (bars != null) {
            in.part("bars", bars::read);
        }
    }
}
