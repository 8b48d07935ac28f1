package io.tickgrep.find.catalog;

import static io.tickgrep.find.catalog.PatternOption.ABOVE;
import static io.tickgrep.find.catalog.PatternOption.BELOW;
import static io.tickgrep.find.catalog.PatternOption.FLATS;
import static io.tickgrep.find.catalog.PatternOption.MAX_TICKS;
import static io.tickgrep.find.catalog.PatternOption.MIN_DROP;
import static io.tickgrep.find.catalog.PatternOption.MIN_FALLS;
import static io.tickgrep.find.catalog.PatternOption.MIN_RISE;
import static io.tickgrep.find.catalog.PatternOption.MIN_RISES;
import static io.tickgrep.find.catalog.PatternOption.MIN_TICKS;
import static io.tickgrep.find.catalog.PatternOption.RECOVERY;
import static io.tickgrep.find.catalog.PatternOption.SWING;
import static io.tickgrep.find.catalog.PatternOption.WITHIN;

import io.tickgrep.clean.bars.TimeSpan;
import io.tickgrep.fault.BadUsage;
import io.tickgrep.find.catalog.PatternType.Settled;
import io.tickgrep.find.columns.Measure;
import io.tickgrep.find.columns.ResultLayout;
import io.tickgrep.find.pattern.AnyTick;
import io.tickgrep.find.pattern.Bounds;
import io.tickgrep.find.pattern.PricePattern;
import io.tickgrep.find.pattern.SwingV;
import io.tickgrep.find.pattern.Trough;
import io.tickgrep.find.pattern.VShape;
import io.tickgrep.find.series.Amount;
import io.tickgrep.find.series.Retracements;
import io.tickgrep.find.series.Side;
import io.tickgrep.find.series.SwingSize;
import io.tickgrep.find.series.Swings;
import io.tickgrep.find.series.Turns;
import io.tickgrep.find.series.Zones;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** The patterns that end at a tick and need no breakout. */
final class TickPatterns {
    private static final String V_SKETCH = """
            *
             \\   *
              \\ /
               *
            """;
    private static final String DIP_SKETCH = """
            *
             \\/\\     *
                \\ /\\/
                 *
            """;
    private static final String REBOUND_SKETCH = """
            *       *
            -\\-----/- above
            --\\---/-- below
               * *
            """;

    static final List<PatternType> ALL = List.of(
            vShape("v-shape", "A start, one or more falling ticks, then a rise. The default.", Side.BOTTOM),
            vShape("peak", "A start, one or more rising ticks, then a fall.", Side.TOP),
            dip("dip", "A fall from a high, with any wiggles, that is mostly won back.", Side.BOTTOM),
            dip("spike", "A rise from a low, with any wiggles, that is mostly given back.", Side.TOP),
            new PatternType(
                    "rebound",
                    "Above one level, a few ticks at or below another, then above the first again.",
                    REBOUND_SKETCH,
                    List.of(ABOVE, BELOW, MIN_TICKS, MAX_TICKS),
                    Set.of(),
                    TickPatterns::rebound),
            new PatternType(
                    "any",
                    "Every tick, to be chosen among with --if.",
                    "",
                    List.of(),
                    Set.of(),
                    given -> new Settled(
                            new AnyTick(given.pattern()),
                            new ResultLayout(List.of(), List.of(Measure.TIME, Measure.PRICE), true))));

    private static final Map<String, String> MIRRORS =
            Map.of("v-shape", "peak", "peak", "v-shape", "dip", "spike", "spike", "dip");

    private TickPatterns() {}

    /** What the summary says of a limit that the user did not set. */
    static List<String> remarks(List<String> patterns, Map<String, String> options) {
        List<String> limited =
                patterns.stream().filter(List.of("dip", "spike")::contains).toList();
        return limited.isEmpty() || options.containsKey(WITHIN.name())
                ? List.of()
                : List.of("With no --within, a " + String.join(" or ", limited) + " takes at most "
                        + Retracements.DEFAULT_TICKS
                        + (options.containsKey(PatternOption.BARS.name()) ? " bars." : " ticks."));
    }

    private static PatternType vShape(String name, String summary, Side side) {
        return new PatternType(
                name,
                summary,
                side.choose(V_SKETCH, PatternType.upsideDown(V_SKETCH)),
                List.of(FLATS, minSteps(side), minMove(side), WITHIN, SWING),
                Set.of(),
                given -> vShape(side, given));
    }

    private static Settled vShape(Side side, GivenOptions given) {
        PatternOption<Integer> minSteps = bound(TickPatterns::minSteps, side, given);
        int steps = given.find(minSteps).orElse(1);
        Bounds bounds = bounds(side, given);
        List<Measure> measures = new ArrayList<>(List.of(side.choose(Measure.FALLS, Measure.RISES), move(side)));
        SwingSize swing = given.find(SWING).orElse(null);
        if (swing == null) {
            Turns turns = new Turns(given.find(FLATS).orElse(true));
            Bounds all = steps == 1 ? bounds : bounds.minSteps(minSteps.name(), steps);
            return settled(new VShape(given.pattern(), side, turns, all), side, measures);
        }
        if (steps > 1 || given.find(FLATS).isPresent()) {
            throw new BadUsage("--flats and " + minSteps.name()
                    + " do not apply with --swing: from one swing point to the next is always one step.");
        }
        measures.addAll(List.of(Measure.CONFIRMED_TIME, Measure.CONFIRMED_PRICE));
        return settled(new SwingV(given.pattern(), side, new Swings(swing, false), bounds), side, measures);
    }

    private static PatternType dip(String name, String summary, Side side) {
        return new PatternType(
                name,
                summary,
                side.choose(DIP_SKETCH, PatternType.upsideDown(DIP_SKETCH)),
                List.of(minMove(side), RECOVERY, WITHIN),
                Set.of(),
                given -> dip(side, given));
    }

    private static Settled dip(Side side, GivenOptions given) {
        Amount recovery = given.find(RECOVERY).orElse(RECOVERY.parse("80%"));
        TimeSpan window = given.find(WITHIN).orElse(null);
        Amount depth = given.find(bound(TickPatterns::minMove, side, given)).orElse(null);
        Retracements falls = new Retracements(side, depth, recovery, window);
        Bounds bounds =
                bounds(side, given).recovery(window == null ? "--recovery" : "--recovery in --within", recovery);
        return settled(
                new SwingV(given.pattern(), side, falls, bounds), side, List.of(move(side), Measure.RECOVERY_PCT));
    }

    private static Settled rebound(GivenOptions given) {
        Zones zones = new Zones(given.require(ABOVE), given.require(BELOW));
        int least = given.find(MIN_TICKS).orElse(2);
        int most = given.find(MAX_TICKS).orElse(4);
        if (zones.below().compareTo(zones.above()) > 0) {
            throw new BadUsage("--below must not be higher than --above, or a tick could be both high and low.");
        }
        if (least > most) {
            throw new BadUsage("--min-ticks (" + least + ") is more than --max-ticks (" + most + ").");
        }
        Bounds bounds = Bounds.NONE
                .minSteps(BELOW.name(), 1)
                .minSteps(MIN_TICKS.name(), least)
                .maxSteps(MAX_TICKS.name(), most);
        return settled(
                new VShape(given.pattern(), Side.BOTTOM, zones, bounds), Side.BOTTOM, List.of(Measure.LOW_TICKS));
    }

    private static Bounds bounds(Side side, GivenOptions given) {
        PatternOption<Amount> minMove = bound(TickPatterns::minMove, side, given);
        Bounds deep = given.find(minMove)
                .map(move -> Bounds.NONE.minMove(minMove.name(), move))
                .orElse(Bounds.NONE);
        return given.find(WITHIN).map(time -> deep.within(WITHIN.name(), time)).orElse(deep);
    }

    /** A pattern with no bound of its own takes that of its mirror, if both are searched for. */
    private static <T> PatternOption<T> bound(Function<Side, PatternOption<T>> options, Side side, GivenOptions given) {
        boolean borrows =
                given.find(options.apply(side)).isEmpty() && given.patterns().contains(MIRRORS.get(given.pattern()));
        return options.apply(borrows ? side.choose(Side.TOP, Side.BOTTOM) : side);
    }

    private static Settled settled(PricePattern<?> pattern, Side side, List<Measure> measures) {
        return new Settled(pattern, new ResultLayout(Trough.names(side), measures, true));
    }

    private static PatternOption<Integer> minSteps(Side side) {
        return side.choose(MIN_FALLS, MIN_RISES);
    }

    private static PatternOption<Amount> minMove(Side side) {
        return side.choose(MIN_DROP, MIN_RISE);
    }

    private static Measure move(Side side) {
        return side.choose(Measure.DROP_PCT, Measure.RISE_PCT);
    }
}
