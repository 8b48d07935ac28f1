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
}
