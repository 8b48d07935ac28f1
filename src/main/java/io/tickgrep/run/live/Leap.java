package io.tickgrep.run.live;

/** A step of a feed's time that is far longer than its usual ones. The next ticks show whether the time was wrong. */
record Leap(long from, long to) {
    /** Whether a later tick carries on from before the leap, rather than from after it. */
    boolean isRefutedBy(long time) {
        return time < from / 2 + to / 2;
    }
}
