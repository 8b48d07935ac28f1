package io.tickgrep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A query on a feed gives the rows of a run on a file of the same lines. */
class SqlFeedIT {
    private static final String HEADER = "symbol,time,price,volume";
    private static final Instant OPEN = Instant.parse("2024-01-02T00:00:00Z");
    private static final String V_SHAPE = "--sql=data/queries/v-shape.sql";
    private static final String FALLS = """
            MEASURES A.ts AS since, COUNT(*) AS length, MATCH_NUMBER() AS number%s
            PATTERN (A B{2,}) DEFINE B AS price < PREV(price)""";

    @TempDir
    Path folder;

    /** Three symbols, with ties in time, a zero that is no price and a break. They end flat, so nothing is left open. */
    private static List<String> lines() {
        Random random = new Random(1);
        int[] cents = {10_000, 20_000, 5_000};
        List<String> lines = new ArrayList<>();
        for (int step = 0; step < 1000; step++) {
            for (int symbol = 0; symbol < cents.length; symbol++) {
                for (int tie = random.nextInt(5) == 0 ? 2 : 1; tie > 0; tie--) {
                    cents[symbol] += step < 900 ? 10 * (random.nextInt(7) - 3) : 0;
                    long shown =
                            step == 400 && symbol == 0 ? 0 : cents[symbol] * (step > 700 && symbol == 1 ? 100L : 1);
                    lines.add("S%d,%s,%s,%d"
                            .formatted(
                                    symbol,
                                    OPEN.plusSeconds(1200L * step),
                                    BigDecimal.valueOf(shown, 2),
                                    random.nextInt(99)));
                }
            }
        }
        return lines;
    }

    static Stream<List<String>> searches() {
        return Stream.of(
                List.of("""
                        --query=SELECT * FROM (
                          SELECT *, CAST(ts AS DATE) AS day, LAG(volume, 2) OVER (PARTITION BY symbol ORDER BY ts) AS earlier,
                            AVG(price) OVER (PARTITION BY symbol ORDER BY ts RANGE INTERVAL '0 02:00' DAY TO MINUTE PRECEDING) AS mean
                          FROM ticks WHERE volume > 5)
                        MATCH_RECOGNIZE (PARTITION BY symbol, day ORDER BY ts %s)""".formatted(FALLS.formatted(", mean AS mean, earlier AS earlier, ema(5) AS ema"))),
                List.of(
                        "--query=SELECT * FROM ticks MATCH_RECOGNIZE (PARTITION BY symbol ORDER BY ts, volume DESC %s)"
                                .formatted(FALLS.formatted(", NEXT(price, 2) AS later ALL ROWS PER MATCH")),
                        "--if=close < sma(20)",
                        "--show=rsi(14) AS rsi",
                        "--max-delay=1s"),
                List.of(
                        "--query=SELECT * FROM ticks MATCH_RECOGNIZE (PARTITION BY symbol ORDER BY ts %s)"
                                .formatted(FALLS.formatted(", high AS high, atr(3) AS atr")),
                        "--bars=1h",
                        "--show=sma(4) AS sma"),
                List.of("""
                        --query=SELECT * FROM (SELECT * FROM ticks WHERE HOUR(ts) < 14)
                        MATCH_RECOGNIZE (PARTITION BY symbol, DATE(ts) ORDER BY ts MEASURES LAST(ts) AS last_time
                          PATTERN (A+) DEFINE A AS price <> PREV(price))""", "--show=ts AS judged_at"),
                List.of("--sql=data/queries/three-rising-lows.sql", "--swing=0.3%", "--if=volume > 20"));
    }

    @ParameterizedTest
    @MethodSource("searches")
    void afterHistoryAndACrashGivesTheRowsOfAFile(List<String> search) throws Exception {
        List<String> lines = lines();
        String since = OPEN.plusSeconds(1200 * 300).toString();
        int first = lines.indexOf(
                lines.stream().filter(line -> line.contains(since)).findFirst().orElseThrow());
        int cut = first + new Random(search.hashCode()).nextInt(1500);
        List<String> expected = onFile(
                search.stream()
                        .filter(option -> !option.startsWith("--max-delay"))
                        .toList(),
                lines,
                "--since=" + since);
        assertThat(expected).hasSizeGreaterThan(10);

        Path saved = folder.resolve("saved");
        Path feed = write("feed.csv", lines.subList(first, cut + 1));
        List<String> command = Outcome.words(
                search, "--since=" + since, "--checkpoint", saved, write("history.csv", lines.subList(0, first)), feed);
        Set<String> found = new HashSet<>();
        try (LiveRun run = LiveRun.here(command)) {
            run.awaitCheckpoint(saved);
            run.kill();
            found.addAll(run.rows());
        }
        Files.write(feed, lines.subList(cut + 1, lines.size()), StandardOpenOption.APPEND);
        try (LiveRun run = LiveRun.here(command)) {
            run.await(() -> Stream.concat(found.stream(), run.rows().stream())
                            .distinct()
                            .count()
                    >= expected.size());
            run.awaitCheckpoint(saved);
            found.addAll(run.rows());
            assertThat(run.messages()).contains("Resuming");
        }
        assertThat(found).containsExactlyInAnyOrderElementsOf(expected);

        Outcome.of("--follow", "--checkpoint", saved, V_SHAPE, folder.resolve("history.csv"), feed)
                .assertRefused(2, "the checksum of the query was");
    }

    @Test
    void aMatchComesAtTheRowThatDecidesItAndOneOfHistoryNever() throws Exception {
        Path history = write(
                "history.csv", List.of("A,2024-01-02 10:00,9,1", "A,2024-01-02 10:01,8,1", "A,2024-01-02 10:02,9,1"));
        String query = "--query=SELECT * FROM ticks MATCH_RECOGNIZE (PARTITION BY symbol ORDER BY ts"
                + " MEASURES A.price AS top, MIN(price) AS low PATTERN (A B+) DEFINE B AS price < PREV(price))";
        try (LiveRun run = LiveRun.here(query, history, "-")) {
            run.send(HEADER, "A,2024-01-02 10:03,7,1", "A,2024-01-02 10:04,6,1", "A,2024-01-02 10:05,8,1");
            assertThat(run.awaitRows(1)).containsExactly("A,9,6");

            run.send("A,2024-01-02 10:04,1,1", "A,2024-01-02 10:06,5,1");
            Outcome outcome = run.finish();
            assertThat(outcome.rows()).containsExactly("A,9,6", "A,8,5");
            assertThat(outcome.messages())
                    .contains("3 rows of history", "1 row came too late", "4 rows, 1 partition, 2 matches");
        }
    }

    @Test
    void theFlinkQueryRunsAsWritten() throws Exception {
        try (LiveRun run = LiveRun.here("--sql=data/queries/flink-v-shape.sql", "--columns=symbol,rt,price,tax", "-")) {
            run.send(Files.readAllLines(Path.of("data/ticker.csv")));
            assertThat(run.awaitRows(2)).endsWith("2018-09-17T02:00:04,2018-09-17T02:00:07,2018-09-17T02:00:08");
        }
    }

    @Test
    void theTradesOfOneMessageArePutOldestFirst() throws Exception {
        try (LiveRun run = LiveRun.here(V_SHAPE, "-")) {
            run.send("{\"event\":\"subscribed\"}");
            run.await(() -> run.messages().contains("Waiting for"));
            run.send(
                    Stream.of("3,\"price\":9", "2,\"price\":7", "1,\"price\":8")
                            .map(trade -> "{\"symbol\":\"A\",\"time\":170000000" + trade + "}")
                            .collect(Collectors.joining(",", "{\"data\":[", "]}")),
                    "{\"event\":\"heartbeat\"}");
            assertThat(run.finish().rows()).singleElement().asString().endsWith(",8,7,9");
        }
    }

    @Test
    void goesFromOneTopicToAnotherWithARecordForEachRow() throws Exception {
        List<String> search = List.of("--sql=data/queries/drop-and-recovery.sql");
        List<String> expected = onFile(search, lines());
        try (Broker broker = new Broker(folder.resolve("broker"))) {
            String trades = broker.create("trades", 2);
            broker.send("trades", lines(), (number, line) -> line.charAt(1) % 2);
            try (LiveRun run = LiveRun.of(
                    search,
                    "--columns=" + HEADER,
                    "--checkpoint",
                    folder.resolve("saved"),
                    "--output",
                    broker.create("found", 1),
                    trades)) {
                run.await(() -> broker.read("found").size() >= expected.size());
                assertThat(broker.read("found")).containsExactlyInAnyOrderElementsOf(expected);
            }
        }
    }

    @Test
    void aQueryThatNeedsTheEndIsRefusedBeforeTheRunStarts() throws IOException {
        Outcome.of("--follow", "--sql=data/queries/deepest-ten.sql", write("feed.csv", lines()))
                .assertRefused(2, "deepest-ten.sql:", "cannot go with --follow", "needs the last match");
    }

    private List<String> onFile(List<String> search, List<String> lines, String... more) throws IOException {
        return Outcome.of(search, List.of(more), "--format=csv", write("whole.csv", lines))
                .rows();
    }

    private Path write(String name, List<String> lines) throws IOException {
        return Files.writeString(folder.resolve(name), HEADER + "\n" + String.join("\n", lines) + "\n");
    }
}
