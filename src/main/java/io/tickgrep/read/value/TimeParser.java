package io.tickgrep.read.value;

import io.tickgrep.data.table.Tag;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/** Reads the times of one column. The result of a parse that succeeds stays until the next. */
public abstract class TimeParser {
    public static final long NO_DAY = Long.MIN_VALUE;

    static final long SECOND = 1_000_000_000L;
    static final int DAY_SECONDS = 86_400;

    /** The years 1678 to 2261, which are the whole years that a long of nanoseconds holds. */
    private static final long FIRST_SECOND = -9_214_560_000L;

    private static final long LAST_SECOND = 9_214_646_399L;

    private final @Nullable ZoneId zone;
    private long zonedMinute = Long.MIN_VALUE;
    private int zonedOffset;

    private byte tag;
    private long nanoseconds;
    private long localSecond;
    private int offset;

    TimeParser(@Nullable ZoneId zone) {
        this.zone = zone;
    }

    /** Times without an offset are taken to be in the zone, if there is one. */
    public static TimeParser of(TimeStyle style, @Nullable ZoneId zone) {
        if (style.isCalendar()) {
            return new CalendarParser(style.kind(), zone);
        }
        return style.kind() == TimeStyle.Kind.PATTERN
                ? new PatternParser(style.pattern(), zone)
                : new EpochParser(style.kind(), zone);
    }

    public static boolean isInRange(long nanoseconds) {
        return nanoseconds >= FIRST_SECOND * SECOND && nanoseconds < (LAST_SECOND + 1) * SECOND;
    }

    public abstract boolean parse(char[] text, int start, int end);

    /** As {@link #parse}, for a cell that is stored as a time. False leaves the cell to be parsed as text. */
    public boolean take(byte stored, long value, int offset) {
        long second = Math.floorDiv(value, SECOND);
        int nano = (int) (value - second * SECOND);
        return stored == Tag.LOCAL_TIME
                ? setLocal(second, nano)
                : Tag.isTime(stored) && set(stored, second + offset, nano, offset);
    }

    /** Adds a time of day, from a cell of its own, to the date that was just parsed. */
    public final boolean addClock(Clock clock) {
        return set(Math.floorDiv(localSecond, DAY_SECONDS), clock);
    }

    public final byte tag() {
        return tag;
    }

    public final long nanoseconds() {
        return nanoseconds;
    }

    /** How many seconds ahead of UTC the clock is that it was written by. */
    public final int offset() {
        return offset;
    }

    /** The time on the clock that it was written by. */
    public final long writtenNanoseconds() {
        return localSecond * SECOND + Math.floorMod(nanoseconds, SECOND);
    }

    /** The day that it is the very start of, on the clock that it was written by or else in the zone; or NO_DAY. */
    public final long dayStarted(@Nullable ZoneId region) {
        long second = localSecond;
        if (second % DAY_SECONDS != 0 && region != null && tag == Tag.INSTANT) {
            Instant instant = Instant.EPOCH.plusNanos(nanoseconds);
            second = instant.getEpochSecond()
                    + region.getRules().getOffset(instant).getTotalSeconds();
        }
        return second % DAY_SECONDS == 0 && nanoseconds % SECOND == 0 ? second / DAY_SECONDS : NO_DAY;
    }

    /** As {@link #dayStarted}, or else the day whose last second it is. */
    public final long wholeDay(@Nullable ZoneId region) {
        long day = dayStarted(region);
        return day == NO_DAY && (localSecond + 1) % DAY_SECONDS == 0 ? Math.floorDiv(localSecond, DAY_SECONDS) : day;
    }

    final boolean setDate(long day) {
        return set(Tag.DATE, day * DAY_SECONDS, 0, 0);
    }

    final boolean set(long day, Clock clock) {
        long second = day * DAY_SECONDS + clock.second();
        if (clock.hasOffset()) {
            return setInstant(second, clock.nano(), clock.offset());
        }
        ZoneId region = clock.region();
        return region == null
                ? setLocal(second, clock.nano())
                : setInstant(second, clock.nano(), offsetIn(region, second));
    }

    final boolean setLocal(long second, int nano) {
        if (zone == null) {
            return set(Tag.LOCAL_TIME, second, nano, 0);
        }
        if (Math.floorDiv(second, 60) != zonedMinute) {
            zonedMinute = Math.floorDiv(second, 60);
            zonedOffset = offsetIn(zone, second);
        }
        return setInstant(second, nano, zonedOffset);
    }

    final boolean setInstant(long second, int nano, int offset) {
        return set(Tag.INSTANT, second, nano, offset);
    }

    private boolean set(byte kind, long second, int nano, int offset) {
        tag = kind;
        localSecond = second;
        this.offset = offset;
        nanoseconds = (second - offset) * SECOND + nano;
        return second >= FIRST_SECOND && second <= LAST_SECOND;
    }

    /** Where the clocks change, this is the offset before the change. */
    private static int offsetIn(ZoneId region, long second) {
        return region.getRules()
                .getOffset(LocalDateTime.ofEpochSecond(second, 0, ZoneOffset.UTC))
                .getTotalSeconds();
    }
}
