package io.tickgrep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.io.EndianUtils;
import org.apache.parquet.format.Util;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A finder together with a later step. */
class PairsIT extends OnMiniCluster {
    @TempDir
    Path folder;

    private Path days(int... prices) throws IOException {
        return Walks.write(
                folder.resolve("days.csv"),
                IntStream.range(0, prices.length)
                        .mapToObj(day -> "A," + LocalDate.of(2020, 1, 1).plusDays(day) + "," + prices[day])
                        .toList());
    }

    @Test
    void whatMovesAgainstTheExampleIsNotAmongTheMostSimilar() throws IOException {
        Path falling = days(90, 85, 70, 68, 60, 55, 50, 45, 40, 22, 21, 10, 9, 2, 1);
        assertThat(Outcome.of("--like=1,2,3,4,5", "--length=5", "--format=csv", falling)
                        .rows())
                .isEmpty();
        assertThat(Outcome.of("--like=5,4,3,2,1", "--length=5", "--format=csv", falling)
                        .rows())
                .isNotEmpty();
    }

    @Test
    void parquetColumnsWithNoValueKeepTheirTypes() throws IOException {
        Path prices = days(1, 2, 3);
        String shown = "--show=rsi(14) AS rsi, close > sma(9) AS up, prev(ts, 9) AS earlier";
        assertThat(parquetTypes("--pattern=any", shown, "--trades", "--hold=1", "--if=close > 5", prices))
                .contains(
                        "rsi DOUBLE",
                        "up BOOLEAN",
                        "earlier INT64",
                        "outcome BYTE_ARRAY",
                        "bars_held INT64",
                        "r DOUBLE");
        String query = "--query=SELECT * FROM t MATCH_RECOGNIZE (ORDER BY ts MEASURES A.price AS top"
                + " PATTERN (A) DEFINE A AS price > 5)";
        assertThat(parquetTypes(query, "--show=rsi(14) AS rsi", prices)).containsExactly("top DOUBLE", "rsi DOUBLE");
    }

    private List<String> parquetTypes(Object... arguments) throws IOException {
        Path file = folder.resolve("found.parquet");
        Outcome.of(List.of(arguments), "--output", file).succeeded();
        byte[] bytes = Files.readAllBytes(file);
        int length = EndianUtils.readSwappedInteger(bytes, bytes.length - 8);
        return Util.readFileMetaData(new ByteArrayInputStream(bytes, bytes.length - 8 - length, length))
                .getSchema()
                .stream()
                .skip(1)
                .map(column -> column.getName() + " " + column.getType())
                .toList();
    }

    @Test
    void aFeedCountsEventsAsEvents() throws Exception {
        try (LiveRun run = LiveRun.of("--pattern=shapes", "--events", "-")) {
            run.send(Files.readAllLines(days(1, 2, 3)));
            assertThat(run.finish().succeeded().messages()).contains("1 symbol, 0 events");
        }
    }

    @Test
    void aQueryIsChosenByTheClockThatTheFileWrote() throws Exception {
        List<String> lines = List.of(
                "time,price,qty",
                "2024-05-13 18:30:00-04:00,10,1",
                "2024-05-13 19:30:00-04:00,20,1",
                "2024-05-13 20:30:00-04:00,30,1",
                "2024-05-13 21:30:00-04:00,40,1",
                "2024-05-13 22:30:00-04:00,50,1");
        Path file = Files.write(folder.resolve("evening.csv"), lines);
        List<String> search = List.of(
                "--query=SELECT * FROM t MATCH_RECOGNIZE (ORDER BY ts MEASURES A.price AS p"
                        + " PATTERN (A) DEFINE A AS price < 50)",
                "--since=2024-05-13 20:00",
                "--show=hour(ts) AS h, vwap() AS v");
        List<String> expected = List.of("30,20,20", "40,21,25");
        assertThat(Outcome.of(search, "--format=csv", file).rows()).isEqualTo(expected);
        assertThat(Outcome.of(search, "--format=csv", "--bars=1h", file).rows()).isEqualTo(expected);
        try (LiveRun run = LiveRun.of(search, "-")) {
            run.send(lines);
            assertThat(run.finish().rows()).isEqualTo(expected);
        }
    }

    @Test
    void aWatchlistMayBeAPipe() throws Exception {
        Path prices = days(1, 2);
        try (LiveRun run = new LiveRun(
                LiveRun.command(List.of(), "--pattern=any", "--symbols=@/dev/stdin", "--format=csv", prices))) {
            run.send("A", "B");
            assertThat(run.finish().rows()).containsExactly("A,2020-01-01,1", "A,2020-01-02,2");
        }
    }
}
