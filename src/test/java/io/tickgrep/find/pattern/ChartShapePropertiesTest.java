package io.tickgrep.find.pattern;

import static org.assertj.core.api.Assertions.assertThat;

import io.tickgrep.Match;
import io.tickgrep.Swing;
import io.tickgrep.Tick;
import io.tickgrep.find.series.Reduction;
import io.tickgrep.find.series.SwingSize;
import io.tickgrep.find.series.Swings;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

/** What holds of every chart shape, on random walks of bars and of single prices. */
class ChartShapePropertiesTest {
    @Property(seed = "1", tries = 8)
    void theScreenChangesNoMatch(@ForAll("walks") List<Tick> ticks) {
        Trial trial = Trial.of("shapes --forming", ticks);
        assertThat(trial.matches()).isNotEmpty().isEqualTo(trial.unscreenedMatches());
    }

    @Property(seed = "9", tries = 4)
    void aRestoreAtEveryTickChangesNoMatch(@ForAll("walks") List<Tick> ticks) {
        for (String command : List.of("shapes,dip --forming", "v-shape,shapes --bars 3s")) {
            Trial trial = Trial.of(command, ticks);
            assertThat(trial.matchesAcrossRestores()).isNotEmpty().isEqualTo(trial.matches());
        }
    }

    @Property(seed = "2", tries = 8)
    void severalShapesInOnePassAreEachAsAlone(@ForAll("walks") List<Tick> ticks) {
        assertThat(Trial.of("shapes", ticks).matches())
                .containsExactlyInAnyOrderElementsOf(Sketches.SHAPES.keySet().stream()
                        .flatMap(shape -> Trial.of(shape, ticks).matches().stream())
                        .toList());
    }

    @Property(seed = "3", tries = 8)
    void cuttingTheInputLeavesExactlyTheMatchesConfirmedByThen(@ForAll("walks") List<Tick> ticks) {
        List<Match> all = Trial.of("shapes", ticks).matches();
        for (Match match : all.subList(0, Math.min(5, all.size()))) {
            for (long cut :
                    List.of(match.decidedBy().position(), match.decidedBy().position() + 1)) {
                assertThat(Trial.of("shapes", ticks.subList(0, (int) cut)).matches())
                        .isEqualTo(all.stream()
                                .filter(earlier -> earlier.decidedBy().position() < cut)
                                .toList());
            }
        }
    }

    @Property(seed = "4", tries = 30)
    void theUnitOfPriceChangesNoMatch(@ForAll("walks") List<Tick> ticks) {
        assertThat(places("shapes --forming", changed(ticks, price -> price.movePointRight(3))))
                .isEqualTo(places("shapes --forming", ticks));
    }

    @Property(seed = "5", tries = 15)
    void aBearishShapeIsItsBullishOneUpsideDown(@ForAll("walks") List<Tick> ticks) {
        String bullish = "double-bottom,triple-bottom,inverse-head-and-shoulders,bull-flag,bull-pennant,"
                + "ascending-triangle,rising-wedge,rectangle,symmetrical-triangle,broadening";
        String bearish = "double-top,triple-top,head-and-shoulders,bear-flag,bear-pennant,"
                + "descending-triangle,falling-wedge,rectangle,symmetrical-triangle,broadening";
        assertThat(places(bearish, changed(ticks, BigDecimal::negate)))
                .containsExactlyInAnyOrderElementsOf(places(bullish, ticks));
    }

    @Property(seed = "6", tries = 30)
    void noPriceBetweenTwoSwingPointsLiesBeyondThem(
            @ForAll("walks") List<Tick> ticks, @ForAll @IntRange(min = 1, max = 6) int ranges) {
        List<Swing> swings = new ArrayList<>();
        Reduction.Reducer<Swing> finder = new Swings(new SwingSize.Ranges(ranges, ranges), true).start();
        ticks.forEach(tick -> finder.add(tick, swings::add));
        assertThat(swings).hasSizeGreaterThan(5);
        for (int index = 1; index < swings.size(); index++) {
            Swing from = swings.get(index - 1);
            Swing to = swings.get(index);
            assertThat(to.high()).isNotEqualTo(from.high());
            for (long between = from.tick().position() + 1; between < to.tick().position(); between++) {
                Tick tick = ticks.get((int) between);
                assertThat(tick.high().exact()).isLessThanOrEqualTo(from.price().max(to.price()));
                assertThat(tick.low().exact())
                        .isGreaterThanOrEqualTo(from.price().min(to.price()));
            }
        }
    }

    private static List<String> places(String command, List<Tick> ticks) {
        return Trial.of(command, ticks).matches().stream()
                .map(match -> match.points().stream().map(Tick::position).toList() + " "
                        + match.decidedBy().position())
                .toList();
    }

    private static List<Tick> changed(List<Tick> ticks, UnaryOperator<BigDecimal> change) {
        return ticks.stream()
                .map(tick -> {
                    BigDecimal close = change.apply(tick.price());
                    BigDecimal one = change.apply(tick.high().exact());
                    BigDecimal other = change.apply(tick.low().exact());
                    return tick.bar() == null
                            ? Tick.of(tick.symbol(), tick.time(), close)
                            : Tick.of(tick.symbol(), tick.time(), close, one.max(other), one.min(other), close);
                })
                .toList();
    }

    /** Steps of a few cents make exact ties common. Now and then comes a wide one. */
    @Provide
    Arbitrary<List<Tick>> walks() {
        return Arbitraries.longs().withoutEdgeCases().map(seed -> {
            Random random = new Random(seed);
            long cents = 10_000;
            List<BigDecimal> prices = new ArrayList<>();
            while (prices.size() < 2_000) {
                cents += Math.round(random.nextGaussian() * (random.nextInt(40) == 0 ? 15 : 3));
                prices.add(BigDecimal.valueOf(cents, 2));
            }
            return random.nextBoolean() ? Sketches.bars(prices, 0.05, random) : Trial.ticks(prices);
        });
    }
}
