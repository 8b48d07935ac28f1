package io.tickgrep.study;

import io.tickgrep.Tick;
import org.jspecify.annotations.Nullable;

/** The average true range of 14 ticks, as {@code atr(14)} has it in an expression. */
final class TrueRanges {
    private static final int LENGTH = 14;

    private @Nullable Tick last;
    private int count;
    private double mean;

    void add(Tick tick) {
        if (last == null || last.segment() != tick.segment()) {
            count = 0;
            mean = 0;
        } else {
            double close = last.close().approximate();
            double range = Math.max(tick.high().approximate(), close)
                    - Math.min(tick.low().approximate(), close);
            count = Math.min(count + 1, LENGTH);
            mean += (range - mean) / count;
        }
        last = tick;
    }

    /** NaN until there are enough ticks. */
    double value() {
        return count < LENGTH ? Double.NaN : mean;
    }
}
