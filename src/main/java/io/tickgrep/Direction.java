package io.tickgrep;

import java.util.Locale;

/** Which way a match says that the price is going. */
public enum Direction {
    /** Up. */
    BULLISH,
    /** Down. */
    BEARISH,
    /** A pattern of your own says nothing of that. */
    NONE,
    /** Either way: a candlestick that shows indecision, such as a doji. */
    NEUTRAL;

    /** As results spell it. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
