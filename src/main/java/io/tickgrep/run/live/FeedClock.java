package io.tickgrep.run.live;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * The time of a feed: that of the last tick of its slowest active partition. Unlike a watermark it can go back, so a
 * replay may take one symbol after another. It takes no {@link Leap} on the word of one tick.
 */
final class FeedClock {
    static final long UNKNOWN = Long.MIN_VALUE;

    /** A partition that has nothing unread, and has had no tick for this long, holds up no other. */
    private static final long IDLE_NANOSECONDS = TimeUnit.SECONDS.toNanos(1);

    /** A leap outruns the wall clock by at least so many nanoseconds, and by so many of the partition's usual steps. */
    private static final double LEAST_LEAP = 2e9;

    private static final int STEPS_IN_A_LEAP = 10;

    /** The usual step, until there has been one. */
    private static final long FIRST_STEP = TimeUnit.DAYS.toNanos(4);

    /** How long a leap waits for a second tick, in a feed that is not at the present time. */
    private static final long PATIENCE = TimeUnit.SECONDS.toNanos(3);

    private static final long NEAR_THE_PRESENT = TimeUnit.MINUTES.toNanos(1);

    /** A feed that is further behind than this and its delay may be a replay, whose pauses mean nothing. */
    private static final long LONGEST_LAG = TimeUnit.SECONDS.toNanos(15);

    private final long delay;
    private final long epochOfNow;
    private final Map<Integer, Partition> partitions = new HashMap<>();
    private long lastTickAt;

    private final class Partition {
        long time = UNKNOWN;

        /** The longest of the latest steps; negative until there has been one. */
        double usualStep = -1;

        @Nullable
        Leap leap;

        /** By the wall clock, as are the arguments called {@code now} and {@code seenAt}. */
        long tickedAt;

        /** How long after its last tick it was last seen to have nothing unread. */
        long quietFor;

        Partition(long now) {
            tickedAt = now;
        }

        boolean isLeap(long next, long elapsed) {
            double usual = usualStep < 0 ? FIRST_STEP : usualStep;
            return time != UNKNOWN && (double) next - time - elapsed > Math.max(LEAST_LEAP, STEPS_IN_A_LEAP * usual);
        }

        void moveTo(long next) {
            if (time != UNKNOWN) {
                double step = Math.abs((double) next - time);
                // One night must not make the next morning's wrong times look usual.
                usualStep = usualStep < 0
                        ? step
                        : Math.max(0.9 * usualStep, Math.min(step, STEPS_IN_A_LEAP * usualStep + LEAST_LEAP));
            }
            time = next;
            leap = null;
        }

        /** How far its time was from the wall clock's when its last tick came. */
        double lag() {
            return Math.abs((double) epochOfNow + tickedAt - time);
        }

        /** Where the feed keeps up with the wall clock, a leap is into the future, and is believed when its time comes. */
        boolean hasWaitedEnough() {
            return lag() < NEAR_THE_PRESENT
                    ? leap != null && epochOfNow + tickedAt + quietFor >= leap.to()
                    : quietFor > PATIENCE;
        }
    }

    /** {@code epochOfNow} is what to add to a reading of the wall clock, for nanoseconds since 1970. */
    FeedClock(Set<Integer> known, Duration delay, long now, long epochOfNow) {
        this.delay = delay.toNanos();
        this.epochOfNow = epochOfNow;
        lastTickAt = now;
        known.forEach(number -> partitions.put(number, new Partition(now)));
    }

    /** Returns the leap that the tick makes, if any. The clock takes it once the next tick agrees, or none comes. */
    @Nullable
    Leap tick(int number, long time, long now) {
        Partition partition = partition(number, now);
        Leap before = partition.leap;
        if (before != null && !before.isRefutedBy(time)) {
            partition.moveTo(before.to());
        }
        if (partition.isLeap(time, now - partition.tickedAt)) {
            partition.leap = new Leap(partition.time, time);
        } else {
            partition.moveTo(time);
        }
        partition.tickedAt = now;
        partition.quietFor = 0;
        lastTickAt = now;
        return partition.leap;
    }

    void lull(int number, long seenAt) {
        Partition partition = partition(number, seenAt);
        partition.quietFor = Math.max(0, seenAt - partition.tickedAt);
        Leap leap = partition.leap;
        if (leap != null && partition.hasWaitedEnough()) {
            partition.moveTo(leap.to());
        }
    }

    /** Whether the whole feed has been quiet for so long that no tick will come to settle a leap. */
    boolean endsDoubts() {
        return isQuiet() && partitions.values().stream().allMatch(Partition::hasWaitedEnough);
    }

    private Partition partition(int number, long now) {
        return partitions.computeIfAbsent(number, added -> new Partition(now));
    }

    /**
     * No tick before this time is still expected. It is the clock less the delay, of which a quiet spell is a part. Where
     * the feed keeps up with the wall clock, its time goes on while it is quiet, after a second for ticks on their way.
     */
    long settled() {
        long slowest = Long.MAX_VALUE;
        long fastest = UNKNOWN;
        boolean keepsUp = false;
        for (Partition partition : partitions.values()) {
            if (partition.time > fastest) {
                fastest = partition.time;
                keepsUp = partition.lag() < LONGEST_LAG + delay;
            }
            if (!isIdle(partition)) {
                slowest = Math.min(slowest, partition.time);
            }
        }
        long time = Math.min(slowest, fastest);
        long quiet = quietFor();
        if (keepsUp && time != UNKNOWN && quiet - IDLE_NANOSECONDS > delay) {
            // A tick from the future, once believed, must not take the clock further ahead.
            return Math.max(time, Math.min(time + quiet, epochOfNow + lastTickAt + quiet) - IDLE_NANOSECONDS - delay);
        }
        long wait = Math.max(0, delay - quiet);
        return time < UNKNOWN + wait ? UNKNOWN : time - wait;
    }

    /** An old lull does not count, as a backlog may have built up since, while this task or the broker was away. */
    private boolean isIdle(Partition partition) {
        return partition.quietFor >= Math.max(IDLE_NANOSECONDS, delay)
                && lastTickAt - (partition.tickedAt + partition.quietFor) < IDLE_NANOSECONDS;
    }

    /** Whether the whole feed has been quiet for the delay, so that no tick is worth holding any longer. */
    boolean isQuiet() {
        return quietFor() > delay;
    }

    private long quietFor() {
        long least = Long.MAX_VALUE;
        for (Partition partition : partitions.values()) {
            least = Math.min(least, partition.quietFor);
        }
        return least;
    }
}
