package io.tickgrep.clean.bars;

import static io.tickgrep.clean.bars.TimeSpan.DAY;

import io.tickgrep.Tick;
import io.tickgrep.data.table.Tag;
import java.io.Serializable;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.zone.ZoneOffsetTransition;

/**
 * How ticks are grouped into bars.
 *
 * @param length under a day, whole days or months
 * @param showsTicks whether each tick is given too, once it is in its bar; see {@link Bars#isFinished}
 */
public record BarSize(TimeSpan length, Session session, boolean showsTicks) implements Serializable {
    private static final long SECOND = 1_000_000_000L;
    private static final Session DATES = Session.allDay(null);

    /** Bars of several days count from a Monday, so that weeks start on one. */
    private static final long FIRST_DAY = LocalDate.of(2000, 1, 3).toEpochDay();

    /**
     * The place of one bar.
     *
     * @param stamp its start, as a tick's time with the tag {@code timeTag}
     * @param end no tick before this time is in a later bar. It is the bar's end, or a change of the clocks.
     */
    record Slot(long stamp, byte timeTag, long end) {}

    /** A stretch of time on the session's clock. */
    record Range(long start, long end) {}

    public BarSize(TimeSpan length, Session session) {
        this(length, session, false);
    }

    public BarSize showingTicks() {
        return new BarSize(length, session, true);
    }

    /** A date has no hours. */
    Session sessionOf(Tick tick) {
        return tick.timeTag() == Tag.DATE ? DATES : session;
    }

    /** The ticks after this one and before the time given are in its bar and on its day, if they have its offset. */
    public long turnAfter(Tick tick) {
        long time = tick.epochNanoseconds();
        long shift = session.shiftAt(time, tick);
        return sessionOf(tick).includes(time + shift) ? turnIn(slotAt(time, tick), tick, shift) : time;
    }

    long turnIn(Slot slot, Tick tick, long shift) {
        Session hours = sessionOf(tick);
        return Math.min(slot.end(), hours.endOf(hours.dayOf(tick.epochNanoseconds() + shift)) - shift);
    }

    /** The bar that a time is in. Between two sessions, it is the bar of the next open. */
    Slot slotAt(long time, Tick like) {
        long shift = session.shiftAt(time, like);
        Range range = rangeAt(time + shift, sessionOf(like));
        long end = range.end - shift;
        ZoneId zone = like.timeTag() == Tag.INSTANT ? session.zone() : null;
        ZoneOffsetTransition next = zone == null ? null : zone.getRules().nextTransition(instant(time));
        if (next != null && next.toEpochSecond() <= Math.floorDiv(end - 1, SECOND)) {
            end = next.toEpochSecond() * SECOND;
        }
        if (!length.isUnderADay() || like.timeTag() == Tag.DATE) {
            return new Slot(TimeSpan.midnight(sessionOf(like).dayOf(range.start)), Tag.DATE, end);
        }
        long stamp = range.start - shift;
        ZoneOffsetTransition change = zone == null ? null : zone.getRules().previousTransition(instant(time + 1));
        if (change != null && change.toEpochSecond() > Math.floorDiv(stamp, SECOND)) {
            // The clocks changed since the bar's start. It goes on if it was open then, and otherwise starts there.
            long before = change.toEpochSecond() * SECOND - 1;
            boolean wasOpen =
                    rangeAt(before + session.shiftAt(before, like), session).equals(range);
            stamp = wasOpen ? slotAt(before, like).stamp : before + 1;
        }
        return new Slot(stamp, like.timeTag(), end);
    }

    Range rangeAt(long time, Session hours) {
        long day = hours.dayOf(time);
        if (length.months() > 0) {
            LocalDate date = LocalDate.ofEpochDay(day);
            LocalDate first = date.withDayOfMonth(1)
                    .minusMonths((12L * date.getYear() + date.getMonthValue() - 1) % length.months());
            return ofDays(first.toEpochDay(), first.plusMonths(length.months()).toEpochDay(), hours);
        }
        long step = length.nanoseconds();
        if (step >= DAY) {
            long first = firstOf(step / DAY, day);
            return ofDays(first, first + step / DAY, hours);
        }
        // A tick at the very close is in the last bar, and makes none of its own.
        long open = hours.openOf(day);
        long sinceOpen = Math.max(0, Math.min(time - open, hours.length() - 1));
        long start = sinceOpen - sinceOpen % step;
        return new Range(open + start, start + step < hours.length() ? open + start + step : hours.endOf(day));
    }

    /** The first day of the run of so many that a day is in. */
    static long firstOf(long days, long day) {
        return day - Math.floorMod(day - FIRST_DAY, days);
    }

    private static Range ofDays(long first, long next, Session hours) {
        return new Range(hours.openOf(first), hours.endOf(next - 1));
    }

    private static Instant instant(long time) {
        return Instant.EPOCH.plusNanos(time);
    }
}
