package io.tickgrep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.tickgrep.Patterns;
import io.tickgrep.TickFiles;
import io.tickgrep.TickGrep;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.flink.api.common.RuntimeExecutionMode;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** --if, --show, --since, --last and watchlists, for patterns and queries. */
class ChoiceIT extends OnMiniCluster {
    private static final String V =
            "--query=SELECT * FROM ticks MATCH_RECOGNIZE (PARTITION BY symbol ORDER BY ts MEASURES C.ts AS end_time"
                    + " AFTER MATCH SKIP TO C PATTERN (A B+ C) DEFINE B AS price < PREV(price), C AS price > PREV(price))";

    @TempDir
    Path folder;

    /** Vs end on the 3rd, the 5th and the 7th. */
    private Path days() throws IOException {
        return Files.writeString(folder.resolve("A.csv"), """
                date,close,volume
                2024-01-01,10,1
                2024-01-02,8,1
                2024-01-03,9,5
                2024-01-04,7,1
                2024-01-05,14,2
                2024-01-06,11,1
                2024-01-07,12,3
                """);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--pattern=v-shape", V})
    void aConditionChoosesAtTheTickThatMadeAMatchKnown(String finder) throws IOException {
        Outcome outcome = Outcome.of(
                finder,
                "--if=close > sma(4) and end_time = ts",
                "--show=sma(4) AS mean, volume * mean AS worth",
                "--sort=worth:desc",
                "--format=csv",
                days());

        assertThat(outcome.rows())
                .map(row -> row.replaceAll(".*,(.*,.*)", "$1"))
                .containsExactly("11,33", "9.5,19.0");
        assertThat(outcome.messages())
                .contains("--if dropped 1 match at which an indicator had no value yet", "2 matches in");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--pattern=v-shape", V, V + "\n--bars=1d"})
    void sinceAndLastKeepTheHistoryAsContext(String finder) throws IOException {
        List<String> words = List.of(finder.split("\n"));

        assertThat(Outcome.of(words, "--since=2024-01-05", "--if=sma(5) > 0", "--format=csv", days())
                        .rows())
                .hasSize(2);
        assertThat(Outcome.of(words, "--last=2d", "--format=csv", days()).rows())
                .singleElement()
                .asString()
                .contains("2024-01-07");
        assertThat(Outcome.of(words, "--since=2025", days()).succeeded().messages())
                .contains("3 matches", "--since");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--pattern=v-shape", V})
    void statisticsCountTheChosenAgainstTheSameTime(String finder) throws IOException {
        assertThat(Outcome.of(
                                finder,
                                "--since=2024-01-05",
                                "--if=volume = 2",
                                "--forward=1",
                                "--stats",
                                "--format=csv",
                                days())
                        .rows())
                .singleElement()
                .asString()
                .contains(",1,1,-21.4286,-21.4286,0.0000,-6.1688,");
    }

    @Test
    void anyIsAScreener() throws IOException {
        assertThat(Outcome.of("--pattern=any", "--last=1d", "--if=close > prev(1)", "--format=csv", days())
                        .succeeded()
                        .results())
                .isEqualTo("symbol,time,price\nA,2024-01-07,12\n");
    }

    @Test
    void aDayIsOneDailyBarWhateverTheHourOfItsLastTrade() throws IOException {
        Path trades = Files.writeString(folder.resolve("B.csv"), """
                time,price
                2024-01-02T10:00:00-05:00,1
                2024-01-02T19:59:59-05:00,2
                2024-01-03T10:00:00-05:00,3
                2024-01-03T19:59:58-05:00,4
                """);

        assertThat(Outcome.of("--pattern=any", "--bars=1d", "--last=1d", "--show=open", "--format=csv", trades)
                        .rows())
                .containsExactly("B,2024-01-03,4,3,2024-01-04T00:59:58Z");
        assertThat(Outcome.of("--pattern=any", "--since=2024-01-03", "--if=hour(ts) = 19", "--format=csv", trades)
                        .rows())
                .containsExactly("B,2024-01-04T00:59:58Z,4");
    }

    @Test
    void aConditionChangesNoMatch() {
        String all = "--pattern=v-shape,dip,shapes";
        List<String> kept = Outcome.of(all, "--if=coalesce(rvol(9) > 1, false)", "--format=csv", "data/stocks")
                .rows();
        List<String> others = Outcome.of(all, "--if=not coalesce(rvol(9) > 1, false)", "--format=csv", "data/stocks")
                .rows();

        assertThat(kept).isNotEmpty();
        assertThat(Stream.concat(kept.stream(), others.stream()))
                .containsExactlyInAnyOrderElementsOf(
                        Outcome.of(all, "--format=csv", "data/stocks").rows());
    }

    @Test
    void aFeedGivesTheRowsOfAFile() throws Exception {
        List<String> choice = List.of("--if=close > sma(4)", "--show=rsi(2) AS rsi", "--since=2024-01-02");
        try (LiveRun run = LiveRun.of(choice, "-")) {
            run.send(Files.readAllLines(days()).stream()
                    .map(line -> (line.startsWith("date") ? "symbol," : "A,") + line)
                    .toList());
            Outcome outcome = run.finish();

            assertThat(outcome.rows())
                    .hasSize(2)
                    .isEqualTo(Outcome.of(choice, "--format=csv", days()).rows());
            assertThat(outcome.messages()).contains("--if dropped 1 match");
        }
    }

    @Test
    void theLibraryChoosesAndShows() throws Exception {
        StreamExecutionEnvironment environment =
                StreamExecutionEnvironment.getExecutionEnvironment().setRuntimeMode(RuntimeExecutionMode.BATCH);

        assertThat(TickGrep.find(
                                TickFiles.read(environment, days().toString()),
                                Patterns.vShape()
                                        .when("drop_pct > 21 and close > sma(4)")
                                        .show("sma(4) AS mean"))
                        .rebalance()
                        .map(match -> match.shown().get("mean"))
                        .executeAndCollect(9))
                .containsExactlyInAnyOrder("9.5", "11");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --if=close > open              | add --bars
            --if=forward_pct > 0           | hindsight
            --if=close                     | a condition is needed
            --if=sma(drop_pct, 2) > 0      | no row has a column "drop_pct"
            --show=close AS falls          | has a column "falls" already
            --since=yesterday              | --since
            """)
    void whatCannotWorkIsRefused(String option, String message) throws IOException {
        Outcome.of(option, "--forward=1", days()).assertRefused(2, message);
    }

    @Test
    void aVolumeThatIsNotThereIsRefused() {
        Outcome.of("--if=rvol(2) > 1", "data/testdata.txt").assertRefused(2, "no column of volumes");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ELM\nPINE\n",
                "\uFEFF# mine\r\nELM, PINE # both\r\n\r\n",
                "My list\nName;Ticker\n\"Elm; Inc\";ELM\nPine;\"PINE\""
            })
    void aWatchlistIsReadAsPeopleSaveIt(String text) throws IOException {
        Path list = Files.writeString(folder.resolve("watch.txt"), text);

        assertThat(Outcome.of("--pattern=any", "--last=1d", "--symbols=@" + list, "--format=csv", "data/stocks")
                        .rows())
                .map(row -> row.split(",")[0])
                .containsExactly("ELM", "PINE");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --bars=1d --max-jump=50% | symbol                   | 8 20
            --zone=UTC               | symbol, CAST(ts AS DATE) | 8 30 20 20
            """)
    void aMatchThatOnlyAnEndDecidesIsJudgedThere(String options, String partition, String closes) throws IOException {
        Path prices = Files.writeString(
                folder.resolve("A.csv"), "date,close\n2024-01-01,10\n2024-01-02,8\n2024-01-03,30\n2024-01-04,20\n");
        String query = "--query=SELECT size FROM ticks MATCH_RECOGNIZE (PARTITION BY " + partition
                + " ORDER BY ts MEASURES COUNT(*) AS size PATTERN (A+))";

        assertThat(Outcome.of(query, List.of(options.split(" ")), "--show=close", "--format=csv", prices)
                        .rows())
                .map(row -> row.split(",")[1])
                .containsExactly(closes.split(" "));
    }
}
