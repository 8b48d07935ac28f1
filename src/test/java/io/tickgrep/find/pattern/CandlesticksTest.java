package io.tickgrep.find.pattern;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.tickgrep.Match;
import io.tickgrep.Tick;
import io.tickgrep.find.candle.RandomBars;
import io.tickgrep.find.catalog.Catalog;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The shapes themselves are checked against TA-Lib, in TaLibComparisonTest. */
class CandlesticksTest {
    /** Eleven bars with a body of 2 and a range of 4 lead to a close of 100. A bar is open/high/low/close. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hammer                | fall | 99/99.5/96/99.5                  | hammer bullish 11
            hammer                | rise | 97/97.5/94/97.5                  |
            hammer --trend any    | rise | 97/97.5/94/97.5                  | hammer bullish 11
            hammer                | fall | break 99/99.5/96/99.5            |
            hanging-man           | rise | 101/101.5/98/101.5               | hanging-man bearish 11
            hanging-man           | fall | 103/103.5/99/103.5               |
            doji                  | rise | 100/102/98/100.4                 | doji neutral 11
            doji                  | rise | 100/102/98/100.41                |
            doji                  | rise | 100/100/100/100                  |
            doji --trend any      | rise | 100/100/100/100                  | doji neutral 11
            doji --trend any      | rise | 100                              |
            gravestone-doji       | rise | 100/103/100/100                  | gravestone-doji bearish 11
            engulfing             | fall | 100/100/99/99 99/101/99/101      | engulfing bullish 11 12
            engulfing             | fall | 100/100/99/99 99/100/99/100      |
            engulfing             | rise | 100/101/100/101 101/101/99/99    | engulfing bearish 11 12
            bullish-engulfing     | rise | 100/101/100/101 101/101/99/99    |
            harami                | fall | 100/100/96/96 96/97/96/97        | harami bullish 11 12
            harami-cross          | fall | 100/100/96/96 96/97/95/96        | harami-cross bullish 11 12
            morning-star          | fall | 100/100/95/95 94/95/93/94 95/99/95/99 | morning-star bullish 11 12 13
            hikkake               | fall | 100/102/99.5/101 100/101/98/99 99/103/99/103 | hikkake bullish 10 11 12; hikkake bullish 10 11 12 13
            """)
    void examples(String command, String trend, String bars, String expected) {
        assertThat(Trial.of(command, ticks(trend, bars)).matches().stream()
                        .map(CandlesticksTest::spell)
                        .collect(Collectors.joining("; ")))
                .isEqualTo(expected == null ? "" : expected);
    }

    @Test
    void anEmptyResultSaysThatTheTrendWasWrong() {
        assertThat(Trial.of("hammer", ticks("rise", "97/97.5/94/97.5")).rejections())
                .containsExactly("--trend=1");
    }

    @Test
    void restoresAndCompanyChangeNothing() {
        List<Tick> ticks = RandomBars.of("ACME", 5_000, 1);
        Trial all = Trial.of("candlesticks", ticks);
        List<Match> matches = all.matches();

        assertThat(all.matchesAcrossRestores()).isEqualTo(matches);
        assertThat(Trial.of("hikkake,v-shape", ticks).matches().stream()
                        .filter(match -> match.pattern().equals("hikkake")))
                .isNotEmpty()
                .isEqualTo(matches.stream()
                        .filter(match -> match.pattern().equals("hikkake"))
                        .toList());
    }

    @Test
    void aWildBarIsForgotten() {
        List<Tick> ticks = new ArrayList<>(RandomBars.of("ACME", 2_000, 2));
        List<Match> before = Trial.of("candlesticks", ticks).matches();
        ticks.set(
                0,
                Tick.of(
                        "ACME",
                        ticks.get(0).time(),
                        BigDecimal.ONE,
                        new BigDecimal("1e17"),
                        new BigDecimal("1e-17"),
                        BigDecimal.ONE));

        assertThat(Trial.of("candlesticks", ticks).matches())
                .endsWith(before.stream()
                        .filter(match -> match.decidedBy().position() > 17)
                        .toArray(Match[]::new));
    }

    @ParameterizedTest
    @CsvSource({
        "CDL3BLACKCROWS, three-black-crows",
        "MorningStar, morning-star",
        "piercing_line, piercing",
        "rising-three-methods, three-methods"
    })
    void otherSpellings(String typed, String name) {
        assertThat(Trial.of(typed, List.of()).chosen().scan().sought())
                .extracting(Sought::name)
                .containsExactly(name);
    }

    @Test
    void theOlderGroupsStayChartShapes() {
        assertThat(Trial.of("shapes,bullish,bearish", List.of()).chosen().scan().detectors())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "hamer, Did you mean hammer?",
        "hammer --trend up, textbook or any",
        "shapes --trend any, does not apply",
        "hammer --forming, for chart shapes"
    })
    void mistakesAreRefused(String command, String message) {
        assertThatThrownBy(() -> Trial.of(command, List.of())).hasMessageContaining(message);
    }

    @Test
    void theManualGivesEachWithItsDirectionAndTrend() throws IOException {
        String manual = Files.readString(Path.of("docs/candlesticks.md"));

        Catalog.CANDLESTICKS.forEach(type -> assertThat(manual)
                .contains("| `" + type.name() + "` | " + type.summary().replaceFirst(", or bearish.*", ", or mirror")
                        + " |"));
    }

    private static String spell(Match match) {
        return match.pattern() + " " + match.direction()
                + match.points().stream().map(tick -> " " + tick.position()).collect(Collectors.joining());
    }

    private static List<Tick> ticks(String trend, String bars) {
        List<String> words = new ArrayList<>();
        int step = trend.equals("rise") ? 2 : -2;
        for (int close = 100 - 10 * step; words.size() < 11; close += step) {
            int open = close - step;
            words.add(open + "/" + (Math.max(open, close) + 1) + "/" + (Math.min(open, close) - 1) + "/" + close);
        }
        words.addAll(List.of(bars.split(" ")));
        List<Tick> ticks = new ArrayList<>();
        int segment = 0;
        for (String word : words) {
            if (word.equals("break")) {
                segment++;
                continue;
            }
            List<BigDecimal> bar =
                    Stream.of(word.split("/")).map(BigDecimal::new).toList();
            Instant time = Instant.ofEpochSecond(ticks.size());
            Tick tick = bar.size() == 1
                    ? Tick.of("ACME", time, bar.get(0))
                    : Tick.of("ACME", time, bar.get(0), bar.get(1), bar.get(2), bar.get(3));
            ticks.add(tick.withSegment(segment));
        }
        return ticks;
    }
}
