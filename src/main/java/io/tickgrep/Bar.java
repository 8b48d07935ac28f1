package io.tickgrep;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * The rest of a {@link Tick} that is a bar. The tick's price is the close, and lies from the low to the high.
 *
 * @param lastTick null unless a search made the bar; see {@link Tick#knownTime}
 */
public record Bar(
        Decimal open, Decimal high, Decimal low, @Nullable LastTick lastTick) implements Serializable {

    /** The time of the last tick in a bar, in the two parts that a {@link Tick} has it in. */
    public record LastTick(long epochNanoseconds, byte timeTag) implements Serializable {}

    /** A bar whose ticks are not known. */
    public Bar(Decimal open, Decimal high, Decimal low) {
        this(open, high, low, null);
    }
}
