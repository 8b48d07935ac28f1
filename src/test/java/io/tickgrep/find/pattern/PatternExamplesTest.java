package io.tickgrep.find.pattern;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.tickgrep.Match;
import io.tickgrep.Tick;
import io.tickgrep.fault.BadUsage;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PatternExamplesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            12 17 19 21 25 18 15 14 24 25 19 | v-shape                           | 25 14 24
            60 55 52 58 54 57                | v-shape                           | 60 52 58; 58 54 57
            31 28 30                         | v-shape                           | 31 28 30
            60 55 55 58                      | v-shape                           | 60 55 58
            60 55 55 58                      | v-shape --flats break             | ''
            60 55 55 50 58                   | v-shape --flats break             | 55 50 58
            700000.03 700000.01 700000.02    | v-shape                           | 700000.03 700000.01 700000.02
            1.00 0.90 0.95                   | v-shape --min-drop 10%            | 1.00 0.90 0.95
            1.00 0.91 0.95                   | v-shape --min-drop 10%            | ''
            -10 -11 -9                       | v-shape --min-drop 10%            | -10 -11 -9
            10 1 -5 0                        | v-shape --min-drop 200%           | ''
            9 8 7 8 7 8                      | v-shape --min-falls 2             | 9 7 8
            9 8 7 8                          | v-shape --within 3s               | 9 7 8
            9 8 7 8                          | v-shape --within 2999ms           | ''
            1 2 3 2                          | peak                              | 1 3 2
            100 99 100 90 91 89 99 98 93     | v-shape --swing 5%                | 100 89 99
            100 99 100 90 91 89 99 98        | v-shape --swing 5%                | ''
            1 1 1 5 2 1 2 3 6                | rebound --above 4 --below 3       | 5 1 6
            7 2.5 3.5 1.5 8                  | rebound --above 4 --below 3       | 7 1.5 8
            7 8 2 2 9                        | rebound --above 4 --below 3       | 8 2 9
            7 1 1 1 1 1 8                    | rebound --above 4 --below 3       | ''
            100 98 99 95 96 98.5 99.5 100    | dip --min-drop 1%                 | 100 95 99.5
            100 95 99 94 99                  | dip --min-drop 1%                 | 100 95 99; 99 94 99
            100 99.9 100 95 99               | dip --min-drop 1%                 | 100 95 99
            100 95 98.9                      | dip                               | ''
            100 95 97.5                      | dip --recovery 50%                | 100 95 97.5
            100 97 98 95 96 98               | dip --within 3s                   | 98 95 98
            100 99 98 97 96 95 100           | dip --within 3sec                 | ''
            100 99.9 100 102 100             | dip,spike --min-drop 1%           | 99.9 102 100
            100 99.9 100 102 100             | dip,spike --min-rise 3%           | ''
            100 99.9 100 102 100             | dip,spike --min-drop 3% --min-rise 1% | 99.9 102 100
            9 8 9 8 6 7                      | v-shape,peak --min-drop 2         | 9 6 7
            9 8 9 8 6 7                      | v-shape,peak --min-falls 2        | 9 6 7
            9 8 9 8 6 7                      | dip,peak --min-drop 5             | 8 9 8
            100 102 101 105 101              | spike --min-rise 1.5              | 100 105 101
            """)
    void pricesInMatchesOut(String prices, String command, String matches) {
        assertThat(Trial.of(command, prices).prices()).isEqualTo(matches);
    }

    @Test
    void ignoredFlatsStartAtTheLastTopAndBottomAtTheFirstLow() {
        assertThat(Trial.of("v-shape --flats ignore", "60 60 57 57 55 55 58").results())
                .singleElement()
                .hasToString("{symbol=ACME, start_time=1970-01-01T00:00:01Z, bottom_time=1970-01-01T00:00:04Z,"
                        + " end_time=1970-01-01T00:00:06Z, start_price=60, bottom_price=55, end_price=58,"
                        + " falls=2, drop_pct=8.3333}");
    }

    @ParameterizedTest
    @CsvSource({
        "0 -1 1, ''",
        "-4 -5 1, 25.0000",
        "3 1 2, 66.6667",
        "3.0 1 2, 66.6667",
        "2000000 1999999 2000000, 0.0001",
        "0.000000000000000001 -999999999999999999 0, 99999999999999999900000000000000000100.0000"
    })
    void theDropIsAShareOfTheStartsMagnitude(String prices, String percent) {
        assertThat(Trial.of("v-shape", prices).results().get(0)).containsEntry("drop_pct", percent);
    }

    @ParameterizedTest
    @ValueSource(strings = {"v-shape", "v-shape --swing 1", "dip", "rebound --above 4 --below 3 --min-ticks 1"})
    void noMatchSpansABreak(String command) {
        assertThat(Trial.of(command, "9 2 9 7").prices()).isEqualTo("9 2 9");
        for (String prices : List.of("9 | 2 9 7", "9 2 | 9 7")) {
            assertThat(Trial.of(command, prices).matches()).isEmpty();
            assertThat(Trial.of(command, prices).unscreenedMatches()).isEmpty();
        }
    }

    @Test
    void eachCandidateIsCountedAgainstTheFirstRuleThatItBreaks() {
        assertThat(Trial.of("v-shape --min-drop 2 --within 2s", "9 8 9 8 9 8 7 8")
                        .rejections())
                .containsExactly("--min-drop=2", "--within=1");
    }

    @Test
    void aTickOlderThanTheLatestIsNotSearched() {
        List<Tick> ticks = new ArrayList<>(Trial.ticks("9 1 7 8"));
        Collections.swap(ticks, 1, 2);
        assertThat(Trial.of("v-shape", ticks).prices()).isEqualTo("9 7 8");
    }

    @Test
    void aFallThatIsNeverWonBackHidesDipsForOnlyAHundredTicks() {
        assertThat(Trial.of("dip", "200 " + "100 ".repeat(96) + "101 95 101 95 101")
                        .prices())
                .isEqualTo("101 95 101");
        assertThat(Trial.of("dip", "200 " + "100 ".repeat(99) + "200").prices()).isEqualTo("200 100 200");
        assertThat(Trial.of("dip", "200 " + "100 ".repeat(100) + "200").prices())
                .isEmpty();
    }

    @Test
    void aBarIsKnownAtItsLastTick() {
        Tick end = Trial.of("v-shape --bars 2s", "9 9 7 7 8 8").matches().get(0).decidedBy();
        assertThat(List.of(end.time(), end.knownTime()))
                .map(Instant::getEpochSecond)
                .containsExactly(4L, 5L);
    }

    @Test
    void aLongFallIsThreeEvents() {
        List<BigDecimal> prices = IntStream.rangeClosed(0, 100_000)
                .mapToObj(tick -> BigDecimal.valueOf(-(tick % 100_000)))
                .toList();
        Trial trial = Trial.of("v-shape", Trial.ticks(prices));
        assertThat(trial.events()).hasSize(3);
        assertThat(trial.matches()).extracting(Match::steps).containsExactly(99_999L);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            v-shape --above 3                          | --above does not apply to v-shape
            peak --min-drop 1                          | takes --flats, --min-rises, --min-rise
            v-shape --min-drop -2%                     | no minus sign
            v-shape --min-drop 0,5                     | such as 2%
            v-shape --within 5                         | such as 500ms
            v-shape --min-falls 0                      | from 1
            v-shape --swing 0                          | more than zero
            v-shape --swing 1 --min-falls 2            | do not apply with --swing
            rebound --above 4                          | needs --below
            rebound --above 3 --below 4                | must not be higher
            rebound --above 4 --below 3 --min-ticks 5  | more than --max-ticks (4)
            v-shape --within 1M                        | such as 500ms
            dip --recovery 0.8                         | such as 80%
            v-shape --forming                          | is for chart shapes
            v-shape --bars 1.5mo                       | whole months
            v-shape --bars 1d --within 3m              | write 3mo
            v-shape --bars 36h                         | whole days
            shapes --min-drop 1                        | --min-drop does not apply to shapes
            cup                                        | Choose from v-shape, peak
            """)
    void badOptionsAreRefusedByName(String command, String message) {
        assertThatThrownBy(() -> Trial.of(command, "1"))
                .isInstanceOf(BadUsage.class)
                .hasMessageContaining(message);
    }
}
