package io.tickgrep.find.pattern;

import static org.assertj.core.api.Assertions.assertThat;

import io.tickgrep.Direction;
import io.tickgrep.Match;
import io.tickgrep.Tick;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Forming shapes, events and targets on sketched prices. */
class ShapeLifeTest {
    /** A W whose second bottom is at tick 40, and whose neck is at 110. */
    private static final String W = "0:120 20:100 10:110 10:101 ";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1:102                 |
            2:103                 | forming 42 103.00
            10:111                | forming 42 103.00; confirmed 50 111.00
            10:111 12:123         | forming 42 103.00; confirmed 50 111.00; target 59 120.00
            10:111 1:130          | forming 42 103.00; confirmed 50 111.00; target 51 130.00
            10:111 12:99          | forming 42 103.00; confirmed 50 111.00; stop 61 100.00
            2:103 4:99            | forming 42 103.00; cancelled 46 99.00
            2:103 30:103          | forming 42 103.00; lapsed 60 103.00
            2:103 1:100.5 10:110.5 | forming 42 103.00; confirmed 53 110.50
            """)
    void aDoubleBottomHasItsEvents(String rest, String expected) {
        assertThat(events("double-bottom --swing 8", sketch(W + rest))).isEqualTo(expected == null ? "" : expected);
    }

    @Test
    void aShapeIsFormingLongBeforeItsLastSwingIsFull() {
        assertThat(Trial.of("double-bottom --swing 8 --forming", sketch(W + "2:103"))
                        .results())
                .singleElement()
                .satisfies(row -> assertThat(row)
                        .containsEntry("status", "forming")
                        .containsEntry("trigger_price", "110.00")
                        .containsEntry("distance_pct", "6.7961"));
    }

    /** Its upper line is at 112.79, but the last low at 109.5 needs a rise of 3.4 to be a swing point. */
    @Test
    void theTriggerOfAnEarlyShapeIsThePriceThatWillConfirmIt() {
        String flag = "0:103 12:98 8:116 4:111 3:114.5 4:109.5 4:112";
        Match forming = Trial.of("bull-flag --swing 3.4 --forming", sketch(flag))
                .matches()
                .get(0);
        assertThat(forming.breakout().trigger()).isEqualByComparingTo("112.9");
        assertThat(Trial.of("bull-flag --swing 3.4", sketch(flag + " 1:112.89")).matches())
                .isEmpty();
        assertThat(Trial.of("bull-flag --swing 3.4", sketch(flag + " 1:112.91")).matches())
                .hasSize(1);
    }

    @Test
    void anEarlyShapeBetweenTwoLinesIsListedOnlyAwayFromItsLastPoint() {
        String rectangle = "0:92 14:110 8:100 8:110 8:100 8:110 8:100 ";
        assertThat(Trial.of("rectangle --swing 8 --forming", sketch(rectangle + "3:103"))
                        .matches())
                .extracting(Match::direction)
                .containsExactly(Direction.BULLISH);
        assertThat(Trial.of("rectangle --swing 8 --forming", sketch(rectangle + "9:109"))
                        .matches())
                .extracting(Match::direction)
                .containsExactly(Direction.BULLISH, Direction.BEARISH);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            105..121 | target 51 120.00
            122..123 | target 51 122
            99..121  | stop 51 99
            """)
    void aBarReachesALevelWithItsHighOrLowAndTheStopComesFirst(String bar, String expected) {
        assertThat(events("double-bottom --swing 8", followed(W + "10:111", bar)))
                .endsWith("; " + expected);
    }

    @Test
    void aBreakEndsEveryShape() {
        assertThat(events("double-bottom --swing 8", followed(W + "2:103", "| 50 51")))
                .endsWith("; lapsed 43 50");
        assertThat(events("double-bottom --swing 8", followed(W + "10:111", "| 50 51")))
                .endsWith("; lapsed 51 50");
    }

    /** Each bar has three trades. Bar 43 pokes through the neck twice, and bar 44 closes through it. */
    @Test
    void aTriggerIsCrossedOnceInEachBar() {
        String trades = Sketches.prices(W + "2:103", 1, 0, new Random(1)).stream()
                .map(price -> (price + " ").repeat(3))
                .collect(Collectors.joining());
        assertThat(events(
                        "double-bottom --swing 8 --bars 3s", Trial.ticks(trades + "110.5 110.6 109 110 110.1 111 112")))
                .isEqualTo("forming 42 103.00; crossed 43 110.5; crossed 44 110.1; confirmed 44 111");
    }

    @ParameterizedTest
    @CsvSource({"0:0.5 1:0.5 19:30 10:14 10:30 17:13, 6.533333", "0:-29 20:10 10:-10 10:10 11:-12, -30.00"})
    void onlyASpreadHasATargetBelowZero(String corners, String target) {
        assertThat(Trial.of("double-top --swing 8", sketch(corners)).results())
                .singleElement()
                .satisfies(row -> assertThat(row).containsEntry("target_price", target));
    }

    @Test
    void oneShapeAloneHasItsTrigger() {
        assertThat(Trial.of("double-bottom", sketch(W + "10:111")).results().get(0))
                .containsEntry("trigger_price", "110.00");
    }

    private static List<Tick> sketch(String corners) {
        return Trial.ticks(Sketches.prices(corners, 1, 0, new Random(1)));
    }

    private static List<Tick> followed(String corners, String prices) {
        return Trial.ticks(
                sketch(corners).stream().map(tick -> tick.price() + " ").collect(Collectors.joining()) + prices);
    }

    private static String events(String command, List<Tick> ticks) {
        return Trial.of(command + " --events", ticks).matches().stream()
                .map(Match::event)
                .map(event -> event.kind() + " " + event.tick().position() + " " + event.price())
                .collect(Collectors.joining("; "));
    }
}
