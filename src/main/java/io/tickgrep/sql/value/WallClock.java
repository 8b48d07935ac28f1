package io.tickgrep.sql.value;

import io.tickgrep.data.table.Tag;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The clock of one zone, which says how times with a zone and times without one relate. One thread uses it. */
public final class WallClock {
    private static final long SECOND = 1_000_000_000L;

    private ZoneRules rules;
    private final boolean isFixed;
    private int followedSeconds;

    // Times come in order, so the offset last looked up nearly always holds for the next.
    private long fromSecond;
    private long untilSecond;
    private long offset;

    /** With no zone, it is that of each row in turn; see {@link #follow}. */
    public WallClock(@Nullable ZoneId zone) {
        rules = Objects.requireNonNullElse(zone, ZoneOffset.UTC).getRules();
        isFixed = zone != null;
    }

    public boolean isUtc() {
        return isFixed && rules.equals(ZoneOffset.UTC.getRules());
    }

    /** Takes the offset that a row's time was written with, unless it has a zone. */
    public void follow(int offsetSeconds) {
        if (!isFixed && offsetSeconds != followedSeconds) {
            followedSeconds = offsetSeconds;
            rules = ZoneOffset.ofTotalSeconds(offsetSeconds).getRules();
            fromSecond = 0;
            untilSecond = 0;
        }
    }

    /** What this clock shows at the time, in nanoseconds since its 1970. */
    public long local(Value time) {
        if (time.tag() != Tag.INSTANT) {
            return time.bits();
        }
        long second = Math.floorDiv(time.bits(), SECOND);
        if (second < fromSecond || second >= untilSecond) {
            Instant instant = Instant.ofEpochSecond(second);
            ZoneOffsetTransition previous = rules.previousTransition(instant.plusNanos(1));
            ZoneOffsetTransition next = rules.nextTransition(instant);
            fromSecond = previous == null ? Long.MIN_VALUE : previous.toEpochSecond();
            untilSecond = next == null ? Long.MAX_VALUE : next.toEpochSecond();
            offset = rules.getOffset(instant).getTotalSeconds() * SECOND;
        }
        return time.bits() + offset;
    }

    public LocalDateTime dateTime(Value time) {
        return dateTime(local(time));
    }

    /** The same time, able to meet an instant in a comparison or a difference. */
    public Value place(Value time, Value result) {
        return time.tag() == Tag.INSTANT ? time : result.set(time).setOffset(offsetAtLocal(time.bits()));
    }

    /** AT TIME ZONE: an instant becomes what this clock shows, and a time on this clock becomes an instant. */
    public Value convert(Value time, Value result) {
        return time.tag() == Tag.INSTANT
                ? result.set(Tag.LOCAL_TIME, local(time))
                : result.set(Tag.INSTANT, time.bits() - offsetAtLocal(time.bits()));
    }

    public Value toDate(Value time, Value result) {
        long local = local(time);
        return result.set(Tag.DATE, local - Math.floorMod(local, Times.DAY));
    }

    private long offsetAtLocal(long local) {
        long second = Math.floorDiv(local, SECOND);
        long margin = Times.DAY / SECOND;
        // An hour that the clocks repeat is its first occurrence, as it is in the input.
        return second - margin > fromSecond && second + margin < untilSecond
                ? offset
                : remember(rules.getOffset(dateTime(local)).getTotalSeconds() * SECOND, local);
    }

    private long remember(long found, long local) {
        local(new Value().set(Tag.INSTANT, local - found));
        return found;
    }

    private static LocalDateTime dateTime(long local) {
        return LocalDateTime.ofEpochSecond(
                Math.floorDiv(local, SECOND), (int) Math.floorMod(local, SECOND), ZoneOffset.UTC);
    }

    /** The start of the day, hour or other unit that holds the time, in the time's own form. Weeks start on Monday. */
    public Value truncate(Value time, CalendarUnit unit, Value result) {
        long local = local(time);
        long start = unit.start(local);
        if (time.tag() != Tag.INSTANT) {
            return result.set(time.tag(), start);
        }
        // Within a day the offset is kept, so that the two hours which a clock calls 01:00 stay apart.
        return result.set(
                Tag.INSTANT, unit.isWithinDay() ? time.bits() - (local - start) : start - offsetAtLocal(start));
    }

    /** How many units start after the first time, up to the second. */
    public long boundaries(Value from, Value to, CalendarUnit unit) {
        if (!unit.isWithinDay()) {
            return unit.number(local(to)) - unit.number(local(from));
        }
        long shift = to.tag() == Tag.INSTANT || from.tag() == Tag.INSTANT ? offsetOf(to) - offsetOf(from) : 0;
        return unit.number(local(to) - shift) - unit.number(local(from));
    }

    private long offsetOf(Value time) {
        return time.tag() == Tag.INSTANT ? local(time) - time.bits() : offsetAtLocal(time.bits());
    }
}
