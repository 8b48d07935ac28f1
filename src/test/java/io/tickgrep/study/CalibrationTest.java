package io.tickgrep.study;

import static java.util.stream.Collectors.averagingInt;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** With {@code -Dseeds=400} it prints the figures of docs/statistics.md. */
class CalibrationTest {
    @ParameterizedTest
    @CsvSource({"1, 2500, 0, 300", "50, 750, 0, 80", "50, 750, 0.5, 80"})
    void onRandomWalksTheIntervalHoldsZeroNineteenTimesInTwenty(int symbols, int days, double shared, int seeds) {
        Map<String, Double> holding = shareHoldingZero(new Market(symbols, days, shared, 0), seeds);

        double standardError = Math.sqrt(0.95 * 0.05 / seeds);
        assertThat(holding.values()).hasSize(4).allMatch(share -> share > 0.95 - 3 * standardError);
        assertThat(holding.values().stream()
                        .mapToDouble(share -> share)
                        .average()
                        .orElseThrow())
                .isCloseTo(0.95, within(1.5 * standardError));
    }

    @Test
    void findsAPlantedEdge() {
        Market market = new Market(50, 750, 0.5, 0.01);

        assertThat(shareHoldingZero(market, 20).get("V_SHAPE 5")).isLessThan(0.1);
        // Half of all days follow some V, so the base has about half of what was planted.
        assertThat(market.edges(1).get(2).edge()).isBetween(0.002, 0.009);
    }

    @Test
    void manyMatchesInFewWeeksGiveNoInterval() {
        Edge edge = new Market(500, 100, 0.5, 0).edges(1).get(3);

        assertThat(edge.count()).isGreaterThan(1000);
        assertThat(edge.hasInterval()).isFalse();
    }

    /** By rule and horizon, of the runs that give an interval. */
    private static Map<String, Double> shareHoldingZero(Market market, int usualSeeds) {
        int seeds = Integer.getInteger("seeds", usualSeeds);
        List<Edge> tested = LongStream.range(0, seeds)
                .mapToObj(market::edges)
                .flatMap(List::stream)
                .filter(Edge::hasInterval)
                .toList();
        assertThat(tested).hasSizeGreaterThan(4 * seeds * 9 / 10);
        Map<String, Double> shares = tested.stream()
                .collect(groupingBy(
                        edge -> edge.kind().pattern() + " " + edge.horizon().label(),
                        TreeMap::new,
                        averagingInt(edge -> edge.estimate().leavesOutZero() ? 0 : 1)));
        if (seeds != usualSeeds) {
            System.out.println(market + " " + shares);
        }
        return shares;
    }
}
