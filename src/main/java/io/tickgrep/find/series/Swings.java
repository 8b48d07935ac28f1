package io.tickgrep.find.series;

import io.tickgrep.Swing;

/**
 * Reduces ticks to their swing highs and lows, which alternate. Each is found without looking ahead.
 *
 * @param ofRanges true for a chart's swings: they are at the highs and lows of bars, and no price between two of them
 *     lies beyond either. Otherwise only closes and the size count.
 */
public record Swings(SwingSize size, boolean ofRanges) implements Reduction.ToSwings {
    @Override
    public String name() {
        return (ofRanges ? "swings" : "swings of closes")
                + (size instanceof SwingSize.Ranges ranges ? " " + ranges.ofBars() : "");
    }

    @Override
    public Reducer<Swing> start() {
        return new SwingFinder(this);
    }
}
