package io.tickgrep.clean.bars;

import static io.tickgrep.clean.bars.TimeSpan.DAY;

import io.tickgrep.Tick;
import io.tickgrep.data.table.Tag;
import java.io.Serializable;
import java.time.Instant;
import java.time.ZoneId;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * The hours of a day of trading, both ends included, and the clock that tells them. A session belongs to the day on
 * which it ends. Its methods take and give times on that clock.
 *
 * @param zone null to go by the offset that each tick was written with
 * @param open in nanoseconds since midnight
 * @param length from the open to the close, under a day
 */
public record Session(@Nullable ZoneId zone, long open, long length) implements Serializable {
    public static Session allDay(@Nullable ZoneId zone) {
        return new Session(zone, 0, DAY - 1);
    }

    /** It spans midnight if it closes before it opens. */
    public static Session between(long open, long close, @Nullable ZoneId zone) {
        return new Session(zone, open % DAY, Math.min(close < open ? close + DAY - open : close - open, DAY - 1));
    }

    boolean includes(long time) {
        return Math.floorMod(time - open, DAY) <= length;
    }

    /** How far this clock is ahead at a time, for times that are written as this tick's is. */
    public long shiftAt(long time, Tick like) {
        return like.timeTag() == Tag.INSTANT ? offsetAt(time, like.offsetSeconds()) : 0;
    }

    /** The same for an instant that was written with this offset. */
    public long offsetAt(long time, int writtenSeconds) {
        return TimeUnit.SECONDS.toNanos(
                zone == null
                        ? writtenSeconds
                        : zone.getRules()
                                .getOffset(Instant.EPOCH.plusNanos(time))
                                .getTotalSeconds());
    }

    /** The day of trading that a time is in, where it is written as this tick's is. */
    public long dayOf(long time, Tick like) {
        return like.timeTag() == Tag.DATE ? Math.floorDiv(time, DAY) : dayOf(time + shiftAt(time, like));
    }

    /** How long before midnight its day begins. */
    public long beforeMidnight() {
        return Math.max(0, -openOf(0));
    }

    /** The day, since 1970, of the session that a time is in, or else of the next. */
    long dayOf(long time) {
        return Math.floorDiv(time - endOf(0), DAY) + 1;
    }

    long openOf(long day) {
        // One that closes at midnight has no part in the next day.
        return TimeSpan.midnight(day) + (open + length > DAY ? open - DAY : open);
    }

    /** The first time after the close. */
    long endOf(long day) {
        return openOf(day) + length + 1;
    }
}
