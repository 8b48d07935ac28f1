package io.tickgrep.find.pattern;

import io.tickgrep.clean.TickParts;
import java.io.Serializable;

/** A pattern with its options settled: a {@link PricePattern} for CEP, or a {@link Detector}. */
public interface Sought extends Serializable {
    String name();

    /** What must be read of each tick besides its time and price. */
    default TickParts parts() {
        return TickParts.NONE;
    }

    /** The most ticks from the start of a match to the one that decides it. A limit lets results be sorted sooner. */
    default long longest() {
        return Long.MAX_VALUE;
    }
}
