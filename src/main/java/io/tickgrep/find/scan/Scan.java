package io.tickgrep.find.scan;

import io.tickgrep.Direction;
import io.tickgrep.clean.TickParts;
import io.tickgrep.clean.bars.BarSize;
import io.tickgrep.find.choose.Choice;
import io.tickgrep.find.pattern.Detector;
import io.tickgrep.find.pattern.PricePattern;
import io.tickgrep.find.pattern.Sought;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What one pass over the ticks looks for.
 *
 * @param title the patterns and their options, as typed
 * @param unwanted for a pattern's name, the direction whose matches are not reported
 * @param bars null to search the ticks as they are
 * @param forming whether to report the shapes that still wait at the end of the data
 * @param events whether to report each change in a shape's life, in place of its match
 * @param showsTrades whether the ticks of each open bar come before it, to be told from bars by the search
 * @param screened whether hopeless stretches are kept from CEP, which changes no match
 * @param isLive whether the ticks are a feed's, whose late ticks and last bars a step before has dealt with
 * @param showsTicks whether every tick comes out of the search too
 */
public record Scan(
        String title,
        List<? extends Sought> sought,
        Map<String, Direction> unwanted,
        @Nullable BarSize bars,
        boolean forming,
        boolean events,
        boolean showsTrades,
        Choice choice,
        boolean screened,
        boolean isLive,
        boolean showsTicks)
        implements Serializable {
    public Scan(
            String title,
            List<? extends Sought> sought,
            Map<String, Direction> unwanted,
            @Nullable BarSize bars,
            boolean forming) {
        this(title, sought, unwanted, bars, forming, false, false, Choice.ALL, true, false, false);
    }

    public Scan unscreened() {
        return new Scan(title, sought, unwanted, bars, forming, events, showsTrades, choice, false, isLive, showsTicks);
    }

    /** For a feed, which orders the ticks and makes the bars itself, and whose title has its own options too. */
    public Scan ofFinishedBars(String fullTitle) {
        return new Scan(
                fullTitle, sought, unwanted, null, forming, events, showsTrades, choice, screened, true, showsTicks);
    }

    public Scan showingTicks() {
        return new Scan(title, sought, unwanted, bars, forming, events, showsTrades, choice, screened, isLive, true);
    }

    public Scan choosing(Choice chosen) {
        return new Scan(
                title,
                sought,
                unwanted,
                bars,
                forming,
                events,
                showsTrades,
                chosen,
                screened,
                isLive,
                showsTicks || chosen.readsTicks());
    }

    /** The events tell what is forming too. */
    public Scan withEvents() {
        return new Scan(
                title + " --events",
                sought,
                unwanted,
                bars == null ? null : bars.showingTicks(),
                false,
                true,
                bars != null,
                choice,
                screened,
                isLive,
                showsTicks);
    }

    /** Whether shapes are wanted before their breakout. */
    boolean needsForming() {
        return forming || events;
    }

    /** Those that run on CEP. */
    public List<PricePattern<?>> patterns() {
        return sought.stream()
                .<PricePattern<?>>mapMulti((each, patterns) -> {
                    if (each instanceof PricePattern<?> pattern) {
                        patterns.accept(pattern);
                    }
                })
                .toList();
    }

    /** The others, joined where they can share their work. */
    public List<Detector> detectors() {
        List<Detector> detectors = new ArrayList<>();
        for (Sought each : sought) {
            if (each instanceof Detector detector) {
                int last = detectors.size() - 1;
                Optional<Detector> joined =
                        last < 0 ? Optional.empty() : detectors.get(last).joinedWith(detector);
                joined.ifPresentOrElse(both -> detectors.set(last, both), () -> detectors.add(detector));
            }
        }
        return detectors;
    }

    /** See {@link Sought#longest}. */
    public long longest() {
        return sought.stream().mapToLong(Sought::longest).max().orElse(Long.MAX_VALUE);
    }

    /** What its patterns, its bars and its choice need of each tick. */
    public TickParts parts() {
        return sought.stream().map(Sought::parts).reduce(bars == null ? choice.parts() : TickParts.ALL, TickParts::and);
    }

    /** Whether a step after CEP needs every tick. */
    boolean sendsTicks() {
        return showsTicks || patterns().stream().anyMatch(PricePattern::needsEveryTick);
    }
}
