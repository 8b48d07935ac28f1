package io.tickgrep.clean.bars;

import java.io.Serializable;
import java.time.Duration;
import java.time.LocalDate;

/** A length of time: whole months of the calendar, or else a fixed length. One of the two is zero. */
public record TimeSpan(int months, long nanoseconds) implements Serializable {
    static final long DAY = Duration.ofDays(1).toNanos();

    /** The last midnight that a long of nanoseconds holds, with room for an offset. */
    private static final long LAST_DAY = Long.MAX_VALUE / DAY - 2;

    private static final long MEAN_MONTH = Duration.ofSeconds(2_629_746).toNanos();

    public static TimeSpan of(Duration length) {
        return new TimeSpan(0, length.toNanos());
    }

    public static TimeSpan ofMonths(int months) {
        return new TimeSpan(months, 0);
    }

    /** In nanoseconds, with each month of the mean length. */
    public long meanLength() {
        return months * MEAN_MONTH + nanoseconds;
    }

    public boolean isUnderADay() {
        return meanLength() < DAY;
    }

    /** Negative, zero or positive as less than this, just this or more lies between a time and a later one. */
    public int compareElapsed(long from, long to) {
        // Unsigned, as two times can be further apart than a signed long holds.
        if (months == 0) {
            return Long.compareUnsigned(to - from, nanoseconds);
        }
        // Most times are too near to need the calendar.
        return Long.compareUnsigned(to - from, 27 * DAY * months) < 0 ? -1 : Long.compare(to, monthsAfter(from));
    }

    /** From a day that the later month lacks, this is that month's end. So a later start never ends earlier. */
    private long monthsAfter(long time) {
        LocalDate day = dateOf(time);
        LocalDate later = day.plusMonths(months);
        return midnight(later.toEpochDay())
                + (later.getDayOfMonth() < day.getDayOfMonth() ? DAY - 1 : Math.floorMod(time, DAY));
    }

    /** The time this long before another, or the earliest that there is. */
    public long before(long time) {
        return months == 0
                ? Math.max(time, Long.MIN_VALUE + nanoseconds) - nanoseconds
                : midnight(dateOf(time).minusMonths(months).toEpochDay()) + Math.floorMod(time, DAY);
    }

    private static LocalDate dateOf(long time) {
        return LocalDate.ofEpochDay(Math.floorDiv(time, DAY));
    }

    /** Of a day since 1970, or of the nearest day that a tick can have. */
    static long midnight(long day) {
        return Math.max(-LAST_DAY, Math.min(day, LAST_DAY)) * DAY;
    }
}
