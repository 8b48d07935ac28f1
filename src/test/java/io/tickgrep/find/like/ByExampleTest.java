package io.tickgrep.find.like;

import static io.tickgrep.find.like.NaiveLikeness.walk;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.tickgrep.Decimal;
import io.tickgrep.Match;
import io.tickgrep.Tick;
import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.find.like.NaiveLikeness.Stretch;
import io.tickgrep.find.pattern.Detector;
import io.tickgrep.find.series.Rejections;
import io.tickgrep.find.series.Signal;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Prices in, likenesses out. */
class ByExampleTest {
    private static List<Tick> ticks(String symbol, List<BigDecimal> prices) {
        return IntStream.range(0, prices.size())
                .mapToObj(index -> Tick.of(symbol, Instant.ofEpochSecond(index), prices.get(index))
                        .withPosition(index))
                .toList();
    }

    private static List<BigDecimal> prices(String text) {
        return Stream.of(text.split(" ")).map(BigDecimal::new).toList();
    }

    private static Example example(List<BigDecimal> prices) {
        return Example.ofSketch(prices.stream().map(Decimal::of).toList(), prices.size());
    }

    private static ByExample search(List<List<BigDecimal>> examples, ByExample.Wanted wanted) {
        return new ByExample(examples.stream().map(ByExampleTest::example).toList(), wanted);
    }

    private static List<Match> find(ByExample search, List<Tick> ticks) {
        List<Match> matches = new ArrayList<>();
        Detector.Watch watch = search.start(new Rejections());
        ticks.forEach(tick -> watch.add(tick, matches::add));
        return matches;
    }

    private static Stretch stretch(Match match) {
        return new Stretch(
                (int) match.start().position(),
                (int) match.point("end").position(),
                (int) match.decidedBy().position(),
                match.likeness().similarity());
    }

    private static void assertAsNaive(List<List<BigDecimal>> examples, List<BigDecimal> prices, double least) {
        assertThat(find(search(examples, new ByExample.AtLeast(least)), ticks("A", prices)))
                .map(ByExampleTest::stretch)
                .isNotEmpty()
                .usingElementComparator(Comparator.comparing(
                                (Stretch each) -> each.first() + " " + each.last() + " " + each.known())
                        .thenComparing((one, other) -> Math.abs(one.similarity() - other.similarity()) < 1e-9 ? 0 : 1))
                .containsExactlyElementsOf(NaiveLikeness.matches(examples, prices, least));
    }

    @Test
    void aCopyAtAnotherLevelAndSizeIsKnownATickLater() {
        List<Match> matches = find(
                search(List.of(prices("5 1 3 1 5")), new ByExample.AtLeast(1)),
                ticks("A", prices("7 7 110 102 106 102 110 111 112")));

        assertThat(matches).map(ByExampleTest::stretch).containsExactly(new Stretch(2, 6, 7, 1));
        assertThat(matches.get(0).likeness().overlay())
                .containsExactly(new double[] {110, 102, 106, 102, 110}, within(1e-9));
    }

    @Test
    void aSketchIsStretchedByStraightLines() {
        Example stretched = LikePatterns.sketch("5,1,3,1,5", "9").get(0);

        assertThat(stretched.points())
                .isEqualTo(example(prices("5 3 1 2 3 2 1 3 5")).points());
    }

    @ParameterizedTest
    @CsvSource({"5, -1", "6, 0.5", "7, 0.8", "20, 0.6", "61, 0.3", "1000, -1", "10 20 40 80, 0.7", "30 33, -1"})
    void matchesAreThoseOfPlainLoops(String lengths, double least) {
        assertAsNaive(
                Stream.of(lengths.split(" "))
                        .map(length -> walk(1, Integer.parseInt(length), "50", 2))
                        .toList(),
                walk(2, 4000, "100", 2),
                least);
    }

    @Test
    void highPricesThatMoveLittleLoseNothing() {
        Random random = new Random(3);
        List<BigDecimal> prices = Stream.iterate(
                        new BigDecimal("1000000000"),
                        price -> price.add(BigDecimal.valueOf(random.nextInt(3) - 1, 4))
                                .stripTrailingZeros())
                .limit(5000)
                .toList();

        assertAsNaive(List.of(prices.subList(100, 160)), prices, 0);
    }

    @Test
    void aSpikeLeavesNoTraceAndAFlatWindowMatchesNothing() {
        List<BigDecimal> prices = new ArrayList<>(walk(4, 1000, "1", 9));
        prices.set(100, new BigDecimal("900000000000000"));
        Collections.fill(prices.subList(110, 400), new BigDecimal("1.10"));
        Correlation correlation = new Correlation(
                new Correlation.Weights(example(walk(5, 30, "9", 1)).points()), 0);
        List<Stretch> windows = NaiveLikeness.windows(walk(5, 30, "9", 1), prices);

        for (int index = 1; index < prices.size(); index++) {
            double similarity =
                    correlation.add(Correlation.step(Decimal.of(prices.get(index - 1)), Decimal.of(prices.get(index))));
            if (index >= 29) {
                assertThat(similarity)
                        .as("at %d", index)
                        .isCloseTo(windows.get(index - 29).similarity(), within(1e-9));
            }
        }
        assertThat(windows.get(200).similarity()).isNaN();
        assertThat(find(
                        search(List.of(walk(5, 30, "9", 1)), new ByExample.AtLeast(-1)),
                        ticks("A", prices.subList(110, 400))))
                .isEmpty();
    }

    @Test
    void nothingDriftsInAHundredMillionTicks() {
        List<BigDecimal> example = walk(6, 20, "50", 2);
        Correlation correlation =
                new Correlation(new Correlation.Weights(example(example).points()), 0);
        SplittableRandom random = new SplittableRandom(7);
        // Wild prices first, whose rounding a sliding sum would still hold when the quiet ones come.
        for (int tick = 0; tick < 100_000_000; tick++) {
            correlation.add(random.nextInt() / 1e4);
        }
        List<BigDecimal> quiet = walk(8, 200, "1000000000", 6);
        List<Stretch> windows = NaiveLikeness.windows(example, quiet);

        for (int index = 1; index < quiet.size(); index++) {
            double similarity =
                    correlation.add(Correlation.step(Decimal.of(quiet.get(index - 1)), Decimal.of(quiet.get(index))));
            if (index >= 19) {
                assertThat(similarity).isCloseTo(windows.get(index - 19).similarity(), within(1e-9));
            }
        }
    }

    @Test
    void laterPricesChangeNoMatch() {
        ByExample search = search(List.of(walk(1, 20, "50", 2), walk(1, 50, "50", 2)), new ByExample.AtLeast(0.5));
        List<Tick> ticks = ticks("A", walk(9, 600, "100", 2));
        List<Match> all = find(search, ticks);

        for (int cut = 0; cut < ticks.size(); cut += 7) {
            long seen = cut;
            assertThat(find(search, ticks.subList(0, cut)))
                    .isEqualTo(all.stream()
                            .filter(match -> match.decidedBy().position() < seen)
                            .toList());
        }
    }

    @Test
    void aStoredSearchGoesOnToTheSameBits() {
        ByExample search = search(List.of(walk(1, 7, "50", 2), walk(1, 42, "50", 2)), new ByExample.AtLeast(0.85));
        List<Tick> ticks = ticks("A", walk(10, 3000, "100", 2));
        List<Match> matches = new ArrayList<>();
        Detector.Watch watch = search.start(new Rejections());
        for (Tick tick : ticks) {
            byte[] stored = StateWriter.bytesOf(watch::write);
            watch = search.start(new Rejections());
            watch.read(new StateReader("A", stored));
            watch.add(tick, matches::add);
        }

        assertThat(matches)
                .isEqualTo(find(search, ticks))
                .extracting(Match::steps)
                .contains(7L, 42L);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 20, 150})
    void theMostSimilarAreThoseOfABoundInWhateverTasks(int count) {
        List<List<BigDecimal>> examples = List.of(walk(1, 30, "50", 2));
        ByExample candidates = search(examples, new ByExample.Best(count));
        List<List<Tick>> symbols = IntStream.range(0, 9)
                .mapToObj(symbol -> ticks("S" + symbol, walk(20 + symbol, 6000, "500", 2)))
                .toList();
        for (int tasks : List.of(1, 4)) {
            List<MostSimilar> shortlists = Stream.generate(
                            () -> candidates.newPicker().orElseThrow())
                    .limit(tasks)
                    .toList();
            for (int symbol = 0; symbol < symbols.size(); symbol++) {
                find(candidates, symbols.get(symbol)).stream()
                        .map(Signal.Found::new)
                        .forEach(shortlists.get(symbol % tasks)::add);
            }
            MostSimilar best = candidates.newPicker().orElseThrow();
            shortlists.forEach(best::addAll);
            List<Match> picks = best.picks().stream().map(Signal.Found::match).toList();
            ByExample bounded = search(
                    examples,
                    new ByExample.AtLeast(picks.get(count - 1).likeness().similarity()));

            assertThat(picks)
                    .hasSize(count)
                    .containsExactlyInAnyOrderElementsOf(symbols.stream()
                            .flatMap(ticks -> find(bounded, ticks).stream())
                            .toList());
        }
    }
}
