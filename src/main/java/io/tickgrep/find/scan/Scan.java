package io.tickgrep.find.scan;

import io.tickgrep.Direction;
import io.tickgrep.clean.TickParts;
import io.tickgrep.clean.bars.BarSize;
import io.tickgrep.find.pattern.PricePattern;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What one pass over the ticks looks for.
 *
 * @param title the patterns and their options, as typed
 * @param unwanted for a pattern's name, the direction whose matches are not reported
 * @param bars null to search the ticks as they are
 * @param forming whether to report the shapes that still wait at the end of the data
 * @param screened whether hopeless stretches are kept from CEP, which changes no match
 * @param isLive whether the ticks are a feed's, whose late ticks and last bars a step before has dealt with
 * @param showsTicks whether every tick comes out of the search too
 */
public record Scan(
        String title,
        List<PricePattern<?>> patterns,
        Map<String, Direction> unwanted,
        @Nullable BarSize bars,
        boolean forming,
        boolean screened,
        boolean isLive,
        boolean showsTicks)
        implements Serializable {

    public Scan unscreened() {
        return new Scan(title, patterns, unwanted, bars, forming, false, isLive, showsTicks);
    }

    /** For a feed, which orders the ticks and makes the bars itself, and whose title has its own options too. */
    public Scan ofFinishedBars(String fullTitle) {
        return new Scan(fullTitle, patterns, unwanted, null, forming, screened, true, showsTicks);
    }

    public Scan showingTicks() {
        return new Scan(title, patterns, unwanted, bars, forming, screened, isLive, true);
    }

    /** What its patterns and its bars need of each tick. */
    public TickParts parts() {
        return patterns.stream()
                .map(PricePattern::parts)
                .reduce(bars == null ? TickParts.NONE : TickParts.ALL, TickParts::and);
    }

    /** Whether a step after CEP needs every tick. */
    boolean sendsTicks() {
        return showsTicks || patterns.stream().anyMatch(PricePattern::needsEveryTick);
    }
}
