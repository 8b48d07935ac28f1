package io.tickgrep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PipelineIT extends OnMiniCluster {
    @TempDir
    Path folder;

    @Test
    void findsTheVInTheSample() {
        Outcome outcome = Outcome.of("--input", "data/ticker.csv").succeeded();
        assertThat(outcome.results()).isEqualTo(Outcome.TICKER_TABLE);
        assertThat(outcome.messages()).contains("11 ticks, 1 symbol, 1 match in ");
    }

    @Test
    void findsTheReboundByPositionInTheSampleWithoutTimes() {
        assertThat(Outcome.of("--pattern=rebound", "--above=4", "--below=3", "--format=jsonl", "data/testdata.txt")
                        .results())
                .isEqualTo("{\"symbol\":\"0000001\",\"start_time\":4,\"bottom_time\":6,\"end_time\":9,"
                        + "\"start_price\":5,\"bottom_price\":1,\"end_price\":6,\"low_ticks\":4}\n");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 4})
    void shuffledRowsInSeveralFilesGiveWhatAPlainLoopFinds(int parallelism) throws IOException {
        Walks walks = Walks.of(parallelism, 40, 8000 / parallelism / parallelism);
        List<String> lines = walks.lines();
        Collections.shuffle(lines, new Random(parallelism));
        Walks.write(folder.resolve("a.csv"), lines.subList(0, 1000));
        Walks.write(folder.resolve("b.csv"), lines.subList(1000, lines.size()));
        List<String> options = Outcome.words("--format=csv", "--parallelism", parallelism, folder);

        assertThat(Walks.firstSevenColumns(Outcome.of(options).rows())).isEqualTo(walks.vShapes());
        assertThat(Outcome.of("--sql=data/queries/v-shape.sql", options).rows()).isEqualTo(walks.vShapes());
    }

    @Test
    void equalTimesKeepTheOrderInWhichFilesAreGiven() throws IOException {
        Path high = Walks.write(folder.resolve("z.csv"), List.of("A,1969-07-20 20:17:40.000000001,9"));
        Path low = Walks.write(folder.resolve("y.csv"), List.of("A,1969-07-20 20:17:40.000000001,-7"));
        Path rise = Walks.write(folder.resolve("x.csv"), List.of("A,1969-07-20 20:17:40.000000001,8"));
        String time = "1969-07-20T20:17:40.000000001,";
        assertThat(Outcome.of("--format=csv", high, "--input", low, rise).rows())
                .containsExactly("A," + time.repeat(3) + "9,-7,8,1,177.7778");
    }

    @Test
    void shapesReturnsAndReportsAreTheSameAtAnyParallelism() throws IOException {
        Path report = folder.resolve("report.html");
        List<String> options =
                Outcome.words("--pattern=double-top", "--forward=20", "--report", report, "data/sample.csv");
        Outcome alone = Outcome.of("--parallelism=1", options).succeeded();
        String page = Files.readString(report);
        Outcome shared = Outcome.of("--parallelism=3", options).succeeded();

        assertThat(shared.results()).isEqualTo(alone.results()).contains("confirmed_time", "forward_pct", "ALDER");
        assertThat(shared.messages().lines().filter(line -> line.startsWith("Return")))
                .hasSize(1)
                .allMatch(alone.messages()::contains);
        assertThat(report).hasContent(page.replace("--parallelism=1", "--parallelism=3"));
    }

    @Test
    void theSummarySetsForwardReturnsBesideTheBaseRate() throws IOException {
        Path file = Files.writeString(folder.resolve("a.txt"), """
                symbol,time,price
                A,2024-01-01,100
                A,2024-01-02,50
                A,2024-01-03,100
                A,2024-01-04,110
                A,2024-01-05,110
                """);
        assertThat(Outcome.of("--forward=1", file).succeeded().messages())
                .contains("count 1, mean +10.0000%, median +10.0000%, rises 100.0%; after any bar +15.0000%");
    }

    @Test
    void noMatchSaysWhatWasTried() {
        Outcome outcome = Outcome.of("--min-drop=50%", "data/ticker.csv").succeeded();
        assertThat(outcome.results()).isEmpty();
        assertThat(outcome.messages())
                .contains("Nothing matches v-shape --min-drop 50%", "removed by --min-drop: 1", "0 matches");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--pattern=peak", "--sql=data/queries/v-shape.sql"})
    void emptyInputIsNoError(String search) throws IOException {
        Path empty = Files.createFile(folder.resolve("empty.csv"));
        Path headerOnly = Walks.write(folder.resolve("header.csv"), List.of());
        for (Path file : List.of(empty, headerOnly)) {
            Outcome outcome = Outcome.of(search, file).succeeded();
            assertThat(outcome.results()).isEmpty();
            assertThat(outcome.messages()).contains(file.getFileName().toString(), "0 matches");
        }
    }

    @Test
    void aBadRowStopsTheJobAndLeavesAnOlderOutputAlone() throws IOException {
        List<String> lines = Walks.of(1, 5, 20_000).lines();
        lines.set(77_775, "A0,1700000000,1O1");
        Path input = Walks.write(folder.resolve("ticks.csv"), lines);
        Path output = Files.writeString(folder.resolve("found.csv"), "older");

        Outcome.of("--output", output, input).assertRefused(1, "ticks.csv:77777", "price", "1O1");
        assertThat(output).hasContent("older");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("ticks.csv", "found.csv");
    }

    @Test
    void inputAndOutputMayBeUris() throws IOException {
        Walks walks = Walks.of(1, 2, 50);
        Path input = walks.write(folder.resolve("ticks.csv"));
        Path output = folder.resolve("found.csv");
        assertThat(Outcome.of("--output=test://" + output, "test://" + input)
                        .succeeded()
                        .results())
                .isEmpty();
        List<String> lines = Files.readAllLines(output);
        assertThat(Walks.firstSevenColumns(lines.subList(1, lines.size()))).isEqualTo(walks.vShapes());
    }

    @Test
    void aQueryNeedsNoColumnAndNoPartition() {
        String query = "SELECT * FROM t MATCH_RECOGNIZE (MEASURES COUNT(*) AS n PATTERN (A{4}) DEFINE A AS TRUE)";
        assertThat(Outcome.of("--format=csv", "--query", query, "data/ticker.csv")
                        .rows())
                .containsExactly("4", "4");
    }

    /** So many take turns that their rows travel in bundles, and ties must still keep the order of the file. */
    @ParameterizedTest
    @ValueSource(strings = {"--pattern=v-shape", "--sql=data/queries/v-shape.sql"})
    void veryManySymbolsKeepTheirOrder(String finder) throws IOException {
        List<String> lines = new ArrayList<>();
        for (int price : List.of(5, 3, 4)) {
            IntStream.range(0, 40_000).forEach(symbol -> lines.add("S" + symbol + ",2024-01-02 10:00:00," + price));
        }

        assertThat(Outcome.of(
                                finder,
                                "--last=1d",
                                "--parallelism=1",
                                "--format=csv",
                                Walks.write(folder.resolve("ticks.csv"), lines))
                        .rows())
                .hasSize(40_000)
                .allMatch(row -> row.contains(",5,3,4"));
    }
}
