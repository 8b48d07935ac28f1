package io.tickgrep.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** With {@code -Dseeds=200} it prints the figures of docs/trades.md. */
class TradeCalibrationTest {
    private static final Path STOCKS = Path.of("../shared/history/stocks");
    private static final Study NO_RETURNS = new Study(List.of(), false, false, true);

    @ParameterizedTest
    @CsvSource({
        "0, 0.05, 0.1, 0",
        "0.002, 0.05, 0.1, 0",
        "0.002, 0.01, 0.01, 0",
        "0.002, 0.2, 0.02, 0",
        "-0.001, 0, 0, 10"
    })
    void onRandomWalksTheIntervalHoldsZero(double drift, double stop, double target, int hold) {
        Study study = NO_RETURNS.trading(Exchange.rules(stop, target, hold));

        assertHoldsZero(
                List.of("walks", drift, stop, target, hold),
                40,
                seed -> Exchange.ofWalks(seed, 10, 1000, day -> drift)
                        .study(study, 0)
                        .tradeEdges());
    }

    @ParameterizedTest
    @CsvSource({"0.05, 0.1, 0", "0.01, 0.01, 0", "0.2, 0.02, 0", "0, 0, 10"})
    void onRealBarsInShuffledOrderTheIntervalHoldsZero(double stop, double target, int hold) throws IOException {
        assumeTrue(Files.isDirectory(STOCKS), "the real files are not here");
        Exchange real = Exchange.read(STOCKS);
        Study study = NO_RETURNS.trading(Exchange.rules(stop, target, hold));

        assertHoldsZero(
                List.of("shuffled", stop, target, hold),
                8,
                seed -> real.shuffled(seed).study(study, 0).tradeEdges());
    }

    @Test
    void aRisingPeriodAndAFallingOneAreNoEdge() {
        Study study =
                new Study(List.of(Horizon.ofTicks(5)), false, false, true).trading(Exchange.rules(0.03, 0.06, 20));

        assertHoldsZero(List.of("two periods"), 40, seed -> {
            Statistics statistics = Exchange.ofWalks(seed, 10, 1000, day -> day < 700 ? 0.002 : -0.003)
                    .study(study, 700);
            return Stream.<Tested>concat(statistics.edges().stream(), statistics.tradeEdges().stream())
                    .toList();
        });
    }

    @Test
    void findsAPlantedEdge() {
        Study study = NO_RETURNS.trading(Exchange.rules(0.05, 0.1, 5));
        int seeds = Integer.getInteger("seeds", 10);

        long found = LongStream.range(0, seeds)
                .mapToObj(seed -> Exchange.ofWalks(seed, 10, 1000, day -> 0)
                        .planting(0.015)
                        .study(study, 0))
                .filter(statistics -> statistics.tradeEdges().get(1).verdict() == Verdict.WORKED)
                .count();

        print("planted: " + found + " of " + seeds);
        assertThat(found).isGreaterThanOrEqualTo(seeds * 8L / 10);
    }

    /** The target is half as far as the stop, so it comes first two times in three, and more often with the drift. */
    @Test
    void chanceReachesTheTargetAsOftenAsAPatternWithNoEdge() {
        Study study = new Study(List.of(Horizon.ofTicks(1)), true, false, true);

        List<Edge> edges =
                Exchange.ofWalks(1, 10, 10_000, day -> 0.0005).study(study, 0).edges();

        assertThat(edges)
                .allSatisfy(edge -> assertThat(edge.targetChance()).isCloseTo(edge.targetFirst(), within(0.03)));
        assertThat(edges.get(1).targetChance()).isGreaterThan(edges.get(0).targetChance() + 0.05);
    }

    private static void assertHoldsZero(List<Object> name, int usualSeeds, LongFunction<List<? extends Tested>> run) {
        int seeds = Integer.getInteger("seeds", usualSeeds);
        List<List<? extends Tested>> runs =
                LongStream.range(0, seeds).mapToObj(run).toList();
        List<Tested> rows = runs.stream()
                .<Tested>flatMap(List::stream)
                .filter(Tested::hasInterval)
                .toList();
        double holding =
                rows.stream().filter(row -> !row.estimate().leavesOutZero()).count() / (double) rows.size();
        long passing = runs.stream()
                .filter(each -> each.stream().anyMatch(Tested::differsFromChance))
                .count();

        print(name + ": " + holding + " of " + rows.size() + " intervals hold 0; a row passes in " + passing + " runs");
        assertThat(rows).hasSizeGreaterThan(seeds * runs.get(0).size() * 3 / 4);
        assertThat(holding).isCloseTo(0.95, within(0.02 + 3 * Math.sqrt(0.95 * 0.05 / rows.size())));
    }

    private static void print(String line) {
        if (System.getProperty("seeds") != null) {
            System.out.println(line);
        }
    }
}
