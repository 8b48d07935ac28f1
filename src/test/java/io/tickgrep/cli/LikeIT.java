package io.tickgrep.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.tickgrep.Match;
import io.tickgrep.Patterns;
import io.tickgrep.Tick;
import io.tickgrep.TickFiles;
import io.tickgrep.TickGrep;
import io.tickgrep.find.like.NaiveLikeness;
import io.tickgrep.find.like.NaiveLikeness.Stretch;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.flink.api.common.RuntimeExecutionMode;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.ExecutionOptions;
import org.apache.flink.configuration.PipelineOptions;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** --like on files, on a feed and in the library. */
class LikeIT extends OnMiniCluster {
    private static final LocalDate FIRST_DAY = LocalDate.of(2020, 1, 1);
    private static final Path STOCKS = Path.of("../shared/history/stocks");

    @TempDir
    Path folder;

    private static List<String> days(String symbol, List<?> prices) {
        return IntStream.range(0, prices.size())
                .mapToObj(day -> symbol + "," + FIRST_DAY.plusDays(day) + "," + prices.get(day))
                .toList();
    }

    private Path write(String name, String... series) throws IOException {
        return Walks.write(
                folder.resolve(name),
                Stream.of(series)
                        .map(text -> List.of(text.split(" ")))
                        .flatMap(words -> days(words.get(0), words.subList(1, words.size())).stream())
                        .toList());
    }

    /** A ends on a W, B had one, and C ends on one that is nearly the same. */
    private Path planted() throws IOException {
        return write(
                "planted.csv",
                "A 10 11 12 13 14 15 11 13 11 15",
                "B 20 21 30 22 26 22 30 31 32 33",
                "C 40 41 42 43 44 45 41 43 41 44");
    }

    private Path walks(int symbols, int ticks) throws IOException {
        return Walks.write(
                folder.resolve("walks.csv"),
                IntStream.range(0, symbols)
                        .boxed()
                        .flatMap(symbol -> days("S" + symbol, NaiveLikeness.walk(symbol, ticks, "1000", 2)).stream())
                        .toList());
    }

    private static List<String> rows(Object... arguments) {
        return Outcome.of(Outcome.words(arguments), "--format=csv").rows();
    }

    private static List<Map<String, String>> table(Outcome outcome) {
        List<String> names = List.of(
                outcome.succeeded().results().lines().findFirst().orElseThrow().split(","));
        return outcome.rows().stream()
                .map(row -> row.split(",", -1))
                .map(cells -> IntStream.range(0, cells.length)
                        .boxed()
                        .collect(Collectors.toMap(names::get, column -> cells[column])))
                .toList();
    }

    @Test
    void aSymbolFindsItsLikeButNotItself() throws IOException {
        Outcome outcome = Outcome.of(
                "--like=A",
                "--length=5",
                "--min-similarity=0.95",
                "--forming",
                "--forward=1",
                "--format=csv",
                planted());

        assertThat(outcome.succeeded().results()).isEqualTo("""
                symbol,start_time,end_time,confirmed_time,start_price,end_price,similarity,status,forward_pct
                B,2020-01-03,2020-01-07,2020-01-08,30,30,1.000000,confirmed,3.2258
                C,2020-01-06,2020-01-10,,45,44,0.978280,forming,
                """);
        assertThat(outcome.messages()).contains("The example is the 5 ", " of A from 2020-01-06 to 2020-01-10.");
    }

    @Test
    void everyKindOfExampleFindsTheSame() throws IOException {
        Path input = planted();
        Path bare = Files.writeString(folder.resolve("bare.txt"), "5\r\n1\r\n3\r\n1\r\n5\r\n");
        Path other = Files.writeString(folder.resolve("other.csv"), "Close\n5\n1\n3\n1\n5\n");
        for (List<?> words : List.of(
                List.of("--like=5, 1, 3, 1, 5", "--length=5"),
                List.of("--like=A:2020-01-06..2020-01-10", "--to=2020-01-09", "--symbols=B"),
                List.of("--like=A:..2020-01", "--length=5"),
                List.of("--like", bare),
                List.of("--like", other, "--price-column=price"))) {
            assertThat(rows(words, "--limit=1", input))
                    .as("%s", words)
                    .containsExactly("B,2020-01-03,2020-01-07,2020-01-08,30,30,1.000000");
        }
    }

    @Test
    void aFileThatWasCutFromTheInputDoesNotFindItself() throws IOException {
        Path cut = Files.writeString(
                folder.resolve("cut.csv"),
                "date,close\n2020-01-03,30\n2020-01-04,22\n2020-01-05,26\n2020-01-06,22\n2020-01-07,30\n");

        assertThat(Outcome.of("--like", cut, "--min-similarity=0.99", planted())
                        .succeeded()
                        .messages())
                .contains("being the example itself: 1", "0 matches");
    }

    @Test
    void theExampleIsOrderedAndMadeIntoBarsAsTheSearchIs() throws IOException {
        List<String> lines = new ArrayList<>();
        int[] closes = {15, 11, 13, 11, 15, 16, 17, 18, 25, 21, 23, 21, 25, 26, 27};
        for (int minute = 0; minute < closes.length; minute++) {
            lines.add(0, "X:Y,2024-01-02T10:%02d:59+02:00,%d".formatted(minute, closes[minute]));
            lines.add("X:Y,2024-01-02T10:%02d:10+02:00,%d".formatted(minute, 10 + minute % 3));
        }

        assertThat(rows(
                        "--like=X:Y:2024-01-02 10:00..2024-01-02 10:04",
                        "--bars=1m",
                        "--limit=1",
                        Walks.write(folder.resolve("trades.csv"), lines)))
                .containsExactly(
                        "X:Y,2024-01-02T08:08:00Z,2024-01-02T08:12:00Z,2024-01-02T08:13:00Z,25,25,1.000000,2024-01-02T08:13:59Z");
    }

    @Test
    void anExampleIsFoundWhereverItsRowsLieInALargeFile() throws IOException {
        List<String> lines = new ArrayList<>();
        for (int row = 0; row < 80_000; row++) {
            lines.add("F," + FIRST_DAY.plusDays(row) + ",7," + "x".repeat(200));
        }
        List<String> example = days("A", List.of("5,", "1,", "3,", "1,", "5,"));
        for (int day = 0; day < example.size(); day++) {
            // A page that was copied may leave a space of no width in a symbol.
            lines.add(30_000 + 4_999 * day, example.get(day).replace("A", day == 4 ? "A\u200bB" : "AB"));
        }
        lines.add(0, "symbol,date,close,note");

        assertThat(Outcome.of("--like=AB:2020..", Files.write(folder.resolve("large.csv"), lines))
                        .succeeded()
                        .messages())
                .contains("of AB from 2020-01-01 to 2020-01-05");
    }

    @Test
    void noMatchAndNoExampleSpansABreak() throws IOException {
        Path input = write("split.csv", "A 10 10 50 10 30 10 50 51 52");

        assertThat(rows("--like=5,1,3,1,5", "--length=5", "--min-similarity=1", input))
                .hasSize(1);
        assertThat(Outcome.of("--like=5,1,3,1,5", "--length=5", "--max-jump=40%", input)
                        .succeeded()
                        .messages())
                .contains("A match takes 6 ", "0 matches");
        Outcome.of("--like=A", "--length=5", "--max-jump=40%", input).assertRefused(1, "has a break at 2020-01-06");
    }

    @Test
    void statisticsAndTradesAreAboutTheChosenAlone() throws IOException {
        List<?> search = List.of(
                "--like=S0",
                "--length=20,40",
                "--if=close > sma(30)",
                "--since=2021",
                "--forward=5",
                "--format=csv",
                walks(9, 1500));
        Outcome outcome = Outcome.of(search, "--show=close > sma(30) AS above");
        List<Map<String, String>> best = table(outcome);
        double[] returns = best.stream()
                .map(row -> row.get("forward_pct"))
                .filter(cell -> !cell.isEmpty())
                .mapToDouble(Double::parseDouble)
                .toArray();
        Map<String, String> statistics = table(Outcome.of(search, "--stats")).get(0);

        assertThat(best)
                .hasSize(20)
                .allMatch(row -> row.get("above").equals("true")
                        && row.get("confirmed_time").compareTo("2021") > 0);
        assertThat(best).map(row -> row.get("similarity")).isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(outcome.messages()).contains("9 symbols, 20 matches").doesNotContain("cut the result");
        assertThat(statistics).containsEntry("count", Integer.toString(returns.length));
        assertThat(Double.parseDouble(statistics.get("mean_pct")))
                .isCloseTo(Arrays.stream(returns).average().orElseThrow(), within(1e-4));
        assertThat(table(Outcome.of(search, "--limit=3", "--trades", "--side=long", "--hold=2", "--parallelism=1")))
                .hasSize(3)
                .allMatch(row -> row.get("entry_time").compareTo(row.get("confirmed_time")) >= 0);
    }

    /** The example is a rise, so to pick windows by what came after them would show in their returns. */
    @ParameterizedTest
    @ValueSource(strings = {"--limit=2500", "--min-similarity=0.6"})
    void randomWalksHaveNoEdge(String wanted) throws IOException {
        List<Map<String, String>> edges = table(Outcome.of(
                "--like=1,2,3,4,5",
                "--length=30",
                wanted,
                "--forward=1,5,10",
                "--stats",
                "--format=csv",
                walks(40, 4000)));

        assertThat(edges).hasSize(3).allSatisfy(edge -> {
            assertThat(Integer.parseInt(edge.get("count"))).isGreaterThan(2000);
            assertThat(0.0)
                    .isBetween(
                            Double.parseDouble(edge.get("edge_low_pct")),
                            Double.parseDouble(edge.get("edge_high_pct")));
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --like=3,3,3,3,3                  | 2 | is flat
            --like=5,1,5                      | 2 | at least 5 points
            --like=5,1,x,1,5                  | 2 | a sketch of numbers
            --like=A:2020-01-01..2020-01-04   | 2 | at least 5 points
            --like=D                          | 1 | no symbol of the input
            --like=A                          | 1 | has only 10
            --like=A:2021..2022               | 1 | run from 2020-01-01 to 2020-01-10
            --like=A:then..now                | 2 | SYMBOL:FROM..TO
            --like=A --length=4               | 2 | from 5 to 10000
            --like=A --min-similarity=90      | 2 | from -1 to 1
            --like=A --pattern=dip            | 2 | only one of
            --like=A --min-drop=1%            | 2 | does not apply to --like
            --like=A --follow                 | 2 | needs a bound
            --length=20                       | 2 | Add --like
            """)
    void aMistakeIsNamed(String words, int exitCode, String message) throws IOException {
        Outcome.of(List.of(words.split(" ")), planted()).assertRefused(exitCode, message);
    }

    @Test
    void anExampleFileHoldsOneSymbolAndIsNotOverwritten() throws IOException {
        Outcome.of("--like", planted(), planted()).assertRefused(1, "holds 3 symbols");
        Path example = write("example.csv", "A 5 1 3 1 5");
        Outcome.of("--like", example, "--output", example, planted()).assertRefused(2, "would overwrite it");
    }

    @Test
    void aResumedFeedKeepsItsExampleAndItsWindows() throws Exception {
        Path history = write("history.csv", "A 15 11 13 11 15");
        List<String> lines =
                days("B", List.of(30, 22, 26, 22, 30, 31, 32, 33, 34, 35, 36, 37, 38, 40, 32, 36, 32, 40, 41, 42));
        Path feed = Walks.write(folder.resolve("feed.csv"), lines.subList(0, 16));
        Path saved = folder.resolve("saved");
        List<?> command =
                List.of("--like=A", "--length=5", "--min-similarity=0.99", "--checkpoint", saved, history, feed);
        try (LiveRun run = LiveRun.of(command)) {
            assertThat(run.awaitRows(1)).containsExactly("B,2020-01-01,2020-01-05,2020-01-06,30,30,1.000000");
            run.awaitCheckpoint(saved);
        }
        write("history.csv", "A 15 11 13 11 15 16 17 18");
        Files.write(feed, lines.subList(16, 20), StandardOpenOption.APPEND);
        try (LiveRun run = LiveRun.of(command)) {
            assertThat(run.awaitRows(1)).containsExactly("B,2020-01-14,2020-01-18,2020-01-19,40,40,1.000000");
            assertThat(run.messages()).contains("Resuming", "of A from 2020-01-01 to 2020-01-05");
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"BATCH", "STREAMING"})
    void theLibraryTakesASketchOrTicks(RuntimeExecutionMode mode) throws Exception {
        List<Tick> example = IntStream.range(0, 5)
                .mapToObj(day -> Tick.of(
                        "Z",
                        Instant.ofEpochSecond(day),
                        BigDecimal.valueOf(List.of(5, 1, 3, 1, 5).get(day))))
                .toList();
        StreamExecutionEnvironment environment = StreamExecutionEnvironment.getExecutionEnvironment(
                new Configuration().set(ExecutionOptions.RUNTIME_MODE, mode).set(PipelineOptions.GENERIC_TYPES, false));
        DataStream<Tick> ticks = TickFiles.read(environment, planted().toString());
        List<Match> matches = TickGrep.find(
                        ticks, Patterns.like("5,1,3,1,5").length(5).minSimilarity(0.99))
                .union(TickGrep.find(ticks, Patterns.like(example).minSimilarity(0.99)))
                .executeAndCollect(9);

        assertThat(matches).hasSize(2).allSatisfy(match -> {
            assertThat(match.start().toString()).isEqualTo("B 2020-01-03 30");
            assertThat(match.likeness().overlay()).containsExactly(new double[] {30, 22, 26, 22, 30}, within(1e-9));
        });
        assertThatIllegalArgumentException()
                .isThrownBy(() -> TickGrep.find(ticks, Patterns.like(example)))
                .withMessageContaining("minSimilarity");
    }

    @ParameterizedTest
    @ValueSource(strings = {"AAPL", "BAC", "CVX"})
    void realStocksGiveNearlyWhatHindsightPicks(String symbol) throws IOException {
        assumeTrue(Files.isDirectory(STOCKS), "there are no real files");
        Map<String, List<Map<String, String>>> bars =
                table(Outcome.of("--pattern=any", "--format=csv", STOCKS)).stream()
                        .collect(Collectors.groupingBy(row -> row.get("symbol")));
        Function<String, List<BigDecimal>> closes = name -> bars.get(name).stream()
                .map(row -> new BigDecimal(row.get("price")))
                .toList();
        int own = bars.get(symbol).size() - 60;
        List<BigDecimal> example = closes.apply(symbol).subList(own, own + 60);
        List<Map.Entry<String, Stretch>> windows = bars.keySet().stream()
                .flatMap(name -> NaiveLikeness.windows(example, closes.apply(name)).stream()
                        .map(window -> Map.entry(name, window)))
                .filter(window -> window.getValue().similarity() > 0
                        && !(window.getKey().equals(symbol) && window.getValue().last() >= own))
                .sorted(Comparator.comparingDouble(window -> -window.getValue().similarity()))
                .toList();
        List<Map.Entry<String, Stretch>> picks = new ArrayList<>();
        for (Map.Entry<String, Stretch> window : windows) {
            if (picks.size() < 20
                    && picks.stream()
                            .noneMatch(pick -> pick.getKey().equals(window.getKey())
                                    && pick.getValue().crowds(window.getValue()))) {
                picks.add(window);
            }
        }
        List<Map<String, String>> ours = table(Outcome.of("--like", symbol, "--format=csv", STOCKS));

        assertThat(picks)
                .filteredOn(pick -> ours.stream()
                        .anyMatch(row -> row.get("symbol").equals(pick.getKey())
                                && row.get("start_time")
                                                .compareTo(bars.get(pick.getKey())
                                                        .get(pick.getValue().last())
                                                        .get("time"))
                                        <= 0
                                && row.get("end_time")
                                                .compareTo(bars.get(pick.getKey())
                                                        .get(pick.getValue().first())
                                                        .get("time"))
                                        >= 0))
                .hasSizeGreaterThanOrEqualTo(16);
    }
}
