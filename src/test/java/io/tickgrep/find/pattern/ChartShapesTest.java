package io.tickgrep.find.pattern;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ChartShapesTest {
    private static final int PLANTINGS = 12;

    static Set<String> shapes() {
        return Sketches.SHAPES.keySet();
    }

    @Test
    void everyShapeHasASketch() {
        assertThat(Trial.of("shapes", "1").chosen().scan().patterns())
                .extracting(PricePattern::name)
                .containsExactlyInAnyOrderElementsOf(shapes());
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void aTextbookShapeIsFoundOnce(String shape) {
        assertThat(sketched(shape, Sketches.SHAPES.get(shape)).matches()).hasSize(1);
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void aTextbookShapeIsFoundInNoiseAtEverySize(String shape) {
        Random random = new Random(1);
        for (double stretch : List.of(1.0, 2.5, 6.0)) {
            long found = IntStream.range(0, PLANTINGS)
                    .mapToObj(planting -> Sketches.planted(shape, stretch, 0.3, planting % 2 == 0, random))
                    .filter(ticks -> Trial.of(shape, ticks).matches().stream()
                            .anyMatch(match -> 2 * match.decidedBy().position() > Sketches.LEAD_IN + ticks.size()))
                    .count();
            assertThat(found).as("at %s times the size", stretch).isGreaterThanOrEqualTo(PLANTINGS * 3 / 4);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            double-bottom      | 0:108 20:100 10:110 10:100.5 14:114          | a trend before it
            double-bottom      | 0:120 20:100 10:110 10:104 14:114            | level lows or highs (--tolerance)
            double-bottom      | 0:120 8:100 3:110 3:100 4:114                | enough ticks
            double-bottom      | 0:120 20:100 10:110 10:100 5:105 30:105 5:114 | a breakout in time
            double-bottom      | 0:120 20:100 10:110 10:100 5:106 3:96 14:114 | no close beyond the stop
            head-and-shoulders | 0:88 16:106 7:100 11:106.5 11:100 7:106 11:95 | a head that stands out
            head-and-shoulders | 0:88 16:104.5 7:100 11:112 11:100 7:109.5 11:95 | level shoulders (--tolerance)
            bull-flag          | 0:109 12:108 8:116 4:111 3:114.5 4:109.5 7:120 | a tall pole
            bull-pennant       | 0:99 12:98 8:116 4:111 3:114.5 4:109.5 7:120 | the slopes of its lines
            rising-wedge       | 0:88 12:106 8:96 12:109 8:99 12:112 8:102 5:107 12:90 | lines that converge or part
            cup-and-handle     | 0:96 16:115 24:100 24:115 7:110 10:120       | a round cup
            """)
    void aNearMissIsNoMatchAndItsRuleIsNamed(String shape, String corners, String rule) {
        Trial trial = sketched(shape, corners);
        assertThat(trial.matches()).isEmpty();
        assertThat(trial.rejections()).anyMatch(count -> count.startsWith(rule + "="));
    }

    @Test
    void aDoubleBottomIsConfirmedAtTheFirstCloseOverItsNeck() {
        assertThat(sketched("double-bottom", "0:120 20:100 10:110 10:101 13:114")
                        .results())
                .singleElement()
                .satisfies(row -> assertThat(row)
                        .containsEntry("first_bottom_price", "100.00")
                        .containsEntry("neck_price", "110.00")
                        .containsEntry("second_bottom_price", "101.00")
                        .containsEntry("confirmed_price", "111.00")
                        .containsEntry("target_price", "120.00")
                        .containsEntry("stop_price", "100.00"));
    }

    @Test
    void aShapeIsFormingUntilItsBreakout() {
        assertThat(sketched("bullish --forming", "0:120 20:100 10:110 10:101 6:107")
                        .results())
                .singleElement()
                .satisfies(row -> assertThat(row)
                        .containsEntry("pattern", "double-bottom")
                        .containsEntry("status", "forming")
                        .containsEntry("confirmed_time", "")
                        .containsEntry("trigger_price", "110.00")
                        .containsEntry("distance_pct", "2.8037"));
        assertThat(sketched("bearish --forming", "0:120 20:100 10:110 10:101 6:107")
                        .matches())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"bullish, 14:116, 1", "bearish, 14:116, 0", "bullish, 4:106 12:94, 0", "bearish, 4:106 12:94, 1"})
    void aRectangleTakesTheDirectionOfItsBreakout(String group, String breakout, int count) {
        assertThat(sketched(group, "0:104 14:110 8:100 8:110 8:100 8:110 8:100 " + breakout)
                        .matches())
                .filteredOn(match -> match.pattern().equals("rectangle"))
                .hasSize(count);
    }

    @Test
    void aFixedSwingAndToleranceReplaceTheDefaults() {
        String prices = "120 100 110 103.5 112";
        assertThat(Trial.of("double-bottom --swing 5% --tolerance 4%", prices).prices())
                .isEqualTo("100 110 103.5");
        assertThat(Trial.of("double-bottom --swing 5% --tolerance 3%", prices).prices())
                .isEmpty();
    }

    @Test
    void noShapeSpansABreak() {
        assertThat(Trial.of("double-bottom --swing 5%", "120 100 110 100 106 112")
                        .matches())
                .hasSize(1);
        assertThat(Trial.of("double-bottom --swing 5%", "120 100 110 100 106 | 112")
                        .matches())
                .isEmpty();
    }

    private static Trial sketched(String command, String corners) {
        return Trial.of(command, Trial.ticks(Sketches.prices(corners, 1, 0, new Random(1))));
    }
}
