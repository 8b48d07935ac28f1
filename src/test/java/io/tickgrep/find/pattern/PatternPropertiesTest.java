package io.tickgrep.find.pattern;

import static org.assertj.core.api.Assertions.assertThat;

import io.tickgrep.Decimal;
import io.tickgrep.Match;
import io.tickgrep.find.catalog.OptionValues;
import io.tickgrep.find.pattern.Naive.Found;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;

class PatternPropertiesTest {
    @Property(seed = "1", tries = 400)
    void vShapesAreTheSameScreenedUnscreenedAndNaive(
            @ForAll("shortWalks") List<BigDecimal> prices,
            @ForAll boolean peak,
            @ForAll boolean ignoreFlats,
            @ForAll @IntRange(min = 1, max = 3) int minSteps,
            @ForAll("amounts") String minMove,
            @ForAll @IntRange(min = 2, max = 12) int seconds) {
        Trial trial = trial(
                (peak ? "peak --min-rises %d --min-rise %s" : "v-shape --min-falls %d --min-drop %s")
                                .formatted(minSteps, minMove)
                        + " --within " + seconds + "s --flats " + (ignoreFlats ? "ignore" : "break"),
                prices);
        assertSameEveryWay(trial, naive(prices, peak).vShapes(ignoreFlats, minSteps, minMove, seconds));
    }

    @Property(seed = "8", tries = 60)
    void vShapesWithNoBoundsAreTheSameOnCepAloneAndAmongManySymbols(
            @ForAll("shortWalks") List<BigDecimal> prices, @ForAll boolean peak, @ForAll boolean ignoreFlats) {
        Trial trial = trial((peak ? "peak" : "v-shape") + " --flats " + (ignoreFlats ? "ignore" : "break"), prices);
        List<Found> expected = naive(prices, peak).vShapes(ignoreFlats, 1, "0", 1000);

        assertSameEveryWay(trial, expected);
        assertThat(Found.of(trial.crowdedMatches())).isEqualTo(expected);
    }

    @Property(seed = "2", tries = 400)
    void reboundsAreTheSameScreenedUnscreenedAndNaive(
            @ForAll("shortWalks") List<BigDecimal> prices,
            @ForAll @IntRange(max = 2) int gap,
            @ForAll @IntRange(min = 1, max = 3) int minTicks,
            @ForAll @IntRange(max = 4) int moreTicks) {
        BigDecimal above = prices.get(prices.size() / 2);
        BigDecimal below = above.subtract(BigDecimal.valueOf(5L * gap, 1));
        int maxTicks = minTicks + moreTicks;
        Trial trial = trial(
                "rebound --above %s --below %s --min-ticks %d --max-ticks %d"
                        .formatted(above, below, minTicks, maxTicks),
                prices);
        assertSameEveryWay(trial, new Naive(prices).rebounds(above, below, minTicks, maxTicks));
    }

    @Property(seed = "3", tries = 200)
    void vShapesOnSwingsAreAsNaive(
            @ForAll("longWalks") List<BigDecimal> prices, @ForAll boolean peak, @ForAll("swings") String swing) {
        assertSameEveryWay(
                trial((peak ? "peak" : "v-shape") + " --swing " + swing, prices),
                naive(prices, peak).swingVShapes(swing));
    }

    @Property(seed = "4", tries = 500)
    void dipsAreAsNaive(
            @ForAll("longWalks") List<BigDecimal> prices,
            @ForAll boolean spike,
            @ForAll("amounts") String minMove,
            @ForAll @IntRange(min = 10, max = 120) int recovery,
            @ForAll @IntRange(min = 2, max = 40) int seconds) {
        boolean hasWindow = seconds < 30;
        String command = (spike ? "spike --min-rise " : "dip --min-drop ") + minMove + " --recovery " + recovery + "%"
                + (hasWindow ? " --within " + seconds + "s" : "");
        assertSameEveryWay(
                trial(command, prices), naive(prices, spike).dips(minMove, recovery, hasWindow ? seconds : 100));
    }

    @Property(seed = "6", tries = 60)
    void cuttingTheInputLeavesExactlyTheMatchesConfirmedByThen(
            @ForAll("longWalks") List<BigDecimal> prices, @ForAll("commands") String command) {
        List<Match> all = trial(command, prices).matches();
        List<Integer> cuts = new ArrayList<>(List.of(1, prices.size() / 3, prices.size() / 2));
        all.stream().limit(4).forEach(match -> cuts.addAll(List.of(knownAt(match), knownAt(match) + 1)));
        for (int cut : cuts) {
            assertThat(trial(command, prices.subList(0, cut)).matches())
                    .isEqualTo(
                            all.stream().filter(match -> knownAt(match) < cut).toList());
        }
    }

    @Property(seed = "7")
    void distancesAreExactAtTheBound(
            @ForAll @IntRange(min = -999_999_999, max = 999_999_999) int digits,
            @ForAll @IntRange(max = 12) int scale,
            @ForAll @IntRange(min = -1, max = 1) int miss) {
        BigDecimal from = BigDecimal.valueOf(digits, scale);
        BigDecimal to =
                from.subtract(from.abs().multiply(new BigDecimal("0.07"))).add(BigDecimal.valueOf(miss, scale + 8));
        assertThat(OptionValues.amount("7%").compareDistance(Decimal.of(from), Decimal.of(to)))
                .isEqualTo(new Naive(List.of(from, to)).excess(0, 1, "7%"));
    }

    private static Trial trial(String command, List<BigDecimal> prices) {
        return Trial.of(command, Trial.ticks(prices));
    }

    private static int knownAt(Match match) {
        return (int) match.decidedBy().position();
    }

    private static void assertSameEveryWay(Trial trial, List<Found> expected) {
        assertThat(Found.of(trial.matches())).isEqualTo(expected);
        assertThat(Found.of(trial.unscreenedMatches())).isEqualTo(expected);
        assertThat(Found.of(trial.matchesAcrossRestores())).isEqualTo(expected);
        Statistics.collect(!expected.isEmpty());
        Statistics.coverage(checker -> checker.check(true).percentage(share -> share > 20));
    }

    private static Naive naive(List<BigDecimal> prices, boolean upsideDown) {
        return upsideDown ? new Naive(prices).upsideDown() : new Naive(prices);
    }

    @Provide
    Arbitrary<List<BigDecimal>> shortWalks() {
        return walks(60);
    }

    @Provide
    Arbitrary<List<BigDecimal>> longWalks() {
        return walks(400);
    }

    @Provide
    Arbitrary<String> amounts() {
        return Arbitraries.of("0", "0.5", "1", "5%", "10%");
    }

    @Provide
    Arbitrary<String> swings() {
        return Arbitraries.of("0.5", "1", "2", "10%", "25%");
    }

    @Provide
    Arbitrary<String> commands() {
        return Arbitraries.of("v-shape", "peak --swing 1", "v-shape --swing 2atr", "dip --min-drop 1 --within 20s");
    }

    /** Steps of a half, so that repeats, zeros and exact bounds are common, in prices of mixed scale. */
    private static Arbitrary<List<BigDecimal>> walks(int length) {
        return Arbitraries.longs().map(seed -> {
            Random random = new Random(seed);
            long tenths = 5L * (random.nextInt(40) - 10);
            List<BigDecimal> prices = new ArrayList<>();
            while (prices.size() < length) {
                tenths += 5L * (random.nextInt(5) - 2);
                prices.add(BigDecimal.valueOf(tenths, 1).setScale(1 + random.nextInt(3)));
            }
            return prices;
        });
    }
}
