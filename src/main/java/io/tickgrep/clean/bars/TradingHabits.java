package io.tickgrep.clean.bars;

import static io.tickgrep.clean.bars.TimeSpan.DAY;

import io.tickgrep.Tick;
import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.data.stored.Stored;
import io.tickgrep.data.table.Tag;
import java.time.Duration;
import java.util.List;

/**
 * When one symbol's ticks usually come, as its latest bars, days and weeks show it. That tells whether its last bar is
 * plainly unfinished, with no calendar of any exchange.
 */
final class TradingHabits implements Stored {
    private static final long HOUR = Duration.ofHours(1).toNanos();

    /** To lack one part in so many of a bar is not plain. For a day that is about seven minutes. */
    private static final int PARTS = 200;

    /** From a bar's last tick to the next bar's first, within one day. */
    private final RecentLengths waits = new RecentLengths();

    /** From one day with ticks to the next. */
    private final RecentLengths daySteps = new RecentLengths();

    /** From a day's last tick to the end of the day, and the same for a week. */
    private final RecentLengths dayRests = new RecentLengths();

    private final RecentLengths weekRests = new RecentLengths();

    /** Takes two ticks in a row, of which the second is in another bar or on another day. */
    void add(Tick last, Tick next, BarSize size) {
        Session session = size.sessionOf(last);
        long time = onClock(last, size);
        long day = session.dayOf(time);
        long nextDay = size.sessionOf(next).dayOf(onClock(next, size));
        if (nextDay <= day) {
            waits.add(next.epochNanoseconds() - last.epochNanoseconds());
            return;
        }
        daySteps.add(TimeSpan.midnight(nextDay - day));
        dayRests.add(session.endOf(day) - time);
        if (nextDay > sundayOf(day)) {
            weekRests.add(session.endOf(sundayOf(day)) - time);
        }
    }

    /** Whether a later tick would usually have come in this tick's bar. */
    boolean expectMoreAfter(Tick last, BarSize size) {
        boolean isShort = size.length().isUnderADay();
        if (daySteps.isEmpty() && (!isShort || waits.isEmpty())) {
            return false;
        }
        Session session = size.sessionOf(last);
        long time = onClock(last, size);
        long day = session.dayOf(time);
        long end = size.rangeAt(time, session).end();
        long slack = size.length().meanLength() / PARTS;
        if (isShort && waits.allows(end - time - slack - 1)) {
            return false;
        }
        if (isShort && waits.isEmpty() && end <= session.endOf(day) - dayRests.median()) {
            // Each day had one bar, and this is not the one that the days ended in.
            return false;
        }
        // Rows may be a week or a month apart, and months differ in length.
        long step = daySteps.median() + daySteps.median() / 10;
        boolean isLastDay = end - session.endOf(day) + DAY <= Math.max(DAY, step);
        boolean isLastWeek = end <= session.endOf(sundayOf(day));
        // A market's hours move by one against a clock that has no summer time.
        boolean mayHaveMoved = last.timeTag() == Tag.INSTANT && session.zone() == null && last.offsetSeconds() == 0;
        return !(isLastDay && isUsual(session.endOf(day) - time, dayRests, slack, mayHaveMoved))
                && !(isLastWeek && isUsual(session.endOf(sundayOf(day)) - time, weekRests, slack, mayHaveMoved));
    }

    private static boolean isUsual(long rest, RecentLengths rests, long slack, boolean mayHaveMoved) {
        // One that trades until midnight has no close to move.
        boolean hasMoved = mayHaveMoved && rests.median() > HOUR && rest - HOUR >= rests.median() - slack;
        return rests.allows(rest - slack - (hasMoved ? HOUR : 0));
    }

    private static long onClock(Tick tick, BarSize size) {
        return tick.epochNanoseconds() + size.session().shiftAt(tick.epochNanoseconds(), tick);
    }

    private static long sundayOf(long day) {
        return BarSize.firstOf(7, day) + 6;
    }

    @Override
    public void write(StateWriter out) {
        List.of(waits, daySteps, dayRests, weekRests).forEach(lengths -> lengths.write(out));
    }

    @Override
    public void read(StateReader in) {
        List.of(waits, daySteps, dayRests, weekRests).forEach(lengths -> lengths.read(in));
    }
}
