package io.tickgrep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code --forward} and {@code --stats}, from a file to the results. */
class ForwardIT {
    private static final String CSV = "--format=csv";
    private static final String V_QUERY = "--sql=data/queries/v-shape.sql";
    private static final String STATISTICS =
            "pattern,direction,horizon,count,mean_pct,median_pct,rises_pct,base_mean_pct,edge_pct,edge_low_pct,edge_high_pct";
    /** Newest first, with a V that ends on the 3rd in each symbol. */
    private static final String TWO_SYMBOLS = """
            symbol,date,price
            B,2024-01-05,30
            A,2024-01-05,120
            B,2024-01-04,25
            A,2024-01-04,110
            B,2024-01-03,20
            A,2024-01-03,100
            B,2024-01-02,10
            A,2024-01-02,90
            B,2024-01-01,20
            A,2024-01-01,100
            """;

    @TempDir
    Path folder;

    @Test
    void eachHorizonHasItsColumnForAPatternAndAQueryAlike() throws IOException {
        Path file = Walks.of(1, 3, 400).write(folder.resolve("walks.csv"));

        Outcome pattern = Outcome.of(CSV, "--forward=1,7,7s", file);
        Outcome query = Outcome.of(CSV, "--forward=1,7,7s", V_QUERY, file);

        assertThat(pattern.results()).contains("drop_pct,forward_1_pct,forward_7_pct,forward_7s_pct\n");
        assertThat(lastCells(pattern, 3)).hasSizeGreaterThan(100).isEqualTo(lastCells(query, 3));
        assertThat(lastCells(pattern, 2)).allMatch(cells -> cells.matches("(.*),\\1"));
    }

    @Test
    void everyPatternIsFollowedFromTheTickThatConfirmedIt() throws IOException {
        Map<String, List<String[]>> ticks = new HashMap<>();
        Files.readAllLines(Path.of("data/sample.csv")).stream()
                .map(line -> line.split(","))
                .forEach(cells -> ticks.computeIfAbsent(cells[0], symbol -> new ArrayList<>())
                        .add(cells));

        Outcome outcome = Outcome.of(CSV, "--pattern=shapes,v-shape,peak", "--forward=3", "data/sample.csv");

        int known = List.of(outcome.results().split("[,\n]")).indexOf("confirmed_time");
        assertThat(outcome.rows()).hasSizeGreaterThan(1000).allSatisfy(row -> {
            String[] cells = row.split(",", -1);
            List<String[]> series = ticks.get(cells[0]);
            String time = cells[known].replace('T', ' ');
            int at = (int)
                    series.stream().takeWhile(tick -> !tick[1].equals(time)).count();
            assertThat(cells[cells.length - 1])
                    .isEqualTo(at + 3 < series.size() ? percent(series.get(at)[2], series.get(at + 3)[2]) : "");
        });
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = ';', textBlock = """
            its last row;            ticks;  ORDER BY ts;      (X) DEFINE X AS price < PREV(price);       11.1111 100.0000
            a row that it looked at; ticks;  ORDER BY ts;      (X) DEFINE X AS price < PREV(price) AND price < NEXT(price); 10.0000 25.0000
            the row that ended it;   ticks;  ORDER BY ts;      (X+) DEFINE X AS price < PREV(price);      10.0000 25.0000
            a window's last row;     (SELECT *, LEAD(price, 2) OVER (PARTITION BY symbol ORDER BY ts) AS later FROM ticks); ORDER BY ts; (X) DEFINE X AS price < PREV(price) AND later > 0; 9.0909 20.0000
            the further window;      (SELECT *, LEAD(price, 2, 0) OVER (PARTITION BY symbol ORDER BY ts) AS later, LEAD(price) OVER (PARTITION BY symbol ORDER BY ts) AS soon FROM ticks); ORDER BY ts; (X) DEFINE X AS price < PREV(price) AND later > soon; 9.0909 20.0000
            a window of a window;    (SELECT *, LEAD(price) OVER (PARTITION BY symbol ORDER BY ts) AS soon, LEAD(soon) OVER (PARTITION BY symbol ORDER BY ts) AS later FROM ticks); ORDER BY ts; (X) DEFINE X AS price < PREV(price) AND later > 0; 9.0909 20.0000
            the row after a window's partition; (SELECT *, MIN(price) OVER (PARTITION BY symbol, DAY(ts) < 3) AS low FROM ticks); ORDER BY ts; (X) DEFINE X AS price < PREV(price) AND price = low; 10.0000 25.0000
            its own symbol's row;    (SELECT *, LAG(price, 2) OVER (ORDER BY ts, symbol) AS before FROM ticks); ORDER BY ts; (X) DEFINE X AS price < before; 11.1111 100.0000
            """)
    void aQueryIsFollowedFrom(String name, String from, String order, String pattern, String returns)
            throws IOException {
        String query = "SELECT * FROM %s MATCH_RECOGNIZE (PARTITION BY symbol %s MEASURES COUNT(*) AS n PATTERN %s)"
                .formatted(from, order, pattern);

        Outcome outcome = Outcome.of(CSV, "--forward=1", "--query", query, write(TWO_SYMBOLS));

        assertThat(lastCells(outcome, 1)).containsExactly(returns.split(" "));
    }

    @Test
    void aMatchThatDependsOnTheLastTickHasNoReturn() throws IOException {
        String query =
                "SELECT * FROM ticks MATCH_RECOGNIZE (PARTITION BY symbol ORDER BY ts PATTERN (X) DEFINE X AS price = MIN(price) OVER ())";
        Outcome outcome = Outcome.of(CSV, "--forward=1", "--stats", "--query", query, write(TWO_SYMBOLS));

        assertThat(outcome.rows()).containsExactly("query,,1,0,,,,,,,");
        assertThat(outcome.messages()).contains("after query: none, as the data ends");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            ticks; ORDER BY ts DESC; --parallelism=1
            ticks; ORDER BY price; --parallelism=1
            ticks; ORDER BY ts, price; --parallelism=1
            ticks; ORDER BY -price; --parallelism=1
            ticks; ORDER BY price; --bars=1d
            (SELECT *, ROW_NUMBER() OVER (PARTITION BY symbol ORDER BY price) AS place FROM ticks); ORDER BY ts; --parallelism=1
            (SELECT *, ROW_NUMBER() OVER (PARTITION BY symbol ORDER BY DAY(ts) > 3, price) AS place FROM ticks); ORDER BY ts; --parallelism=1
            """)
    void aQueryInAnotherOrderThanTimeHasNoReturns(String from, String order, String option) throws IOException {
        String query =
                "SELECT * FROM %s MATCH_RECOGNIZE (PARTITION BY symbol %s MEASURES COUNT(*) AS n PATTERN (X) DEFINE X AS %s > 0)"
                        .formatted(from, order, from.equals("ticks") ? "price" : "place");
        List<String> command = Outcome.words(option, "--query", query, write(TWO_SYMBOLS));

        assertThat(Outcome.of(command).rows()).isNotEmpty();
        Outcome.of("--forward=1", command).assertRefused(2, "could pick with hindsight");
    }

    @Test
    void eachRowOfAMatchHasItsReturnAndOtherRowsHaveNone() throws IOException {
        String query = """
                SELECT ts FROM ticks MATCH_RECOGNIZE (PARTITION BY symbol ORDER BY ts MEASURES COUNT(*) AS n
                ALL ROWS PER MATCH WITH UNMATCHED ROWS PATTERN (X Y) DEFINE X AS price < PREV(price))""";

        Outcome outcome = Outcome.of(CSV, "--forward=1", "--symbols=A", "--query", query, write(TWO_SYMBOLS));

        assertThat(lastCells(outcome, 1)).containsExactly("", "10.0000", "10.0000", "", "");
    }

    @Test
    void aQuerysOrderAndLimitKeepTheReturns() throws IOException {
        String query = """
                SELECT symbol FROM ticks MATCH_RECOGNIZE (PARTITION BY symbol ORDER BY ts MEASURES X.price AS low
                PATTERN (X) DEFINE X AS price < PREV(price)) ORDER BY low""";
        Path file = write(TWO_SYMBOLS);

        assertThat(Outcome.of(CSV, "--forward=1,2d", "--query", query, file).results())
                .isEqualTo("symbol,forward_1_pct,forward_2d_pct\nB,100.0000,150.0000\nA,11.1111,22.2222\n");
        assertThat(Outcome.of(CSV, "--forward=1", "--sort=forward_pct", "--limit=1", "--query", query, file)
                        .rows())
                .containsExactly("A,11.1111");
        Outcome limited = Outcome.of(CSV, "--forward=1", "--stats", "--query", query + " LIMIT 1", file);
        assertThat(limited.rows()).singleElement().asString().startsWith("query,,1,2,55.5556,");
        assertThat(limited.messages()).contains("The statistics count every match");
    }

    @Test
    void aQueryOnSwingPointsIsFollowedFromTheTickThatConfirmedTheLast() throws IOException {
        String query = "SELECT * FROM ticks MATCH_RECOGNIZE (ORDER BY ts MEASURES L.price AS low PATTERN (L)"
                + " DEFINE L AS kind = 'low')";

        Outcome outcome = Outcome.of(CSV, "--forward=1", "--swing=5%", "--query", query, write(TWO_SYMBOLS));

        assertThat(outcome.rows()).containsExactly("90,10.0000", "10,25.0000");
    }

    /** The V ends on the 3rd. The 5th has no price, and the 8th a split. */
    @ParameterizedTest
    @ValueSource(strings = {"--pattern=v-shape", V_QUERY, V_QUERY + " --bars=1d"})
    void noReturnSpansASplitOrEndsAtAStandIn(String search) throws IOException {
        Path file = write("""
                Date,Close,Adj Close
                2024-01-01,100,25
                2024-01-02,96,24
                2024-01-03,100,25
                2024-01-04,104,26
                2024-01-05,0,0
                2024-01-06,108,27
                2024-01-08,28,28
                2024-01-09,28,28
                """);

        Outcome outcome = Outcome.of(CSV, "--forward=2,3", List.of(search.split(" ")), file);

        assertThat(lastCells(outcome, 2)).first().isEqualTo("8.0000,");
        assertThat(outcome.messages()).containsPattern("after any (tick|bar) \\+5.4444%");
    }

    @Test
    void theStatisticsComeInEveryFormatAndCanBeSorted() throws IOException {
        List<String> options = Outcome.words("--forward=1,2", "--stats", write(TWO_SYMBOLS));

        assertThat(Outcome.of(CSV, options).results().lines())
                .containsExactly(
                        STATISTICS,
                        "v-shape,bullish,1,2,17.5000,17.5000,100.0000,14.4003,3.0997,,",
                        "v-shape,bullish,2,2,35.0000,35.0000,100.0000,40.3704,-5.3704,,");
        assertThat(Outcome.of("--format=jsonl", "--sort=edge_pct", "--limit=1", options)
                        .results()
                        .lines())
                .singleElement()
                .asString()
                .contains("\"horizon\":\"2\",\"count\":2,", "\"edge_pct\":-5.3704,\"edge_low_pct\":null");
        Outcome table = Outcome.of("--format=table", options);
        assertThat(table.results()).startsWith("pattern  direction  horizon  count  mean_pct");
        assertThat(table.messages())
                .contains("too few", "10 bars, 2 symbols, 2 matches")
                .doesNotContain("Too few");
    }

    @Test
    void theStatisticsOfShapesAreTheSameAtAnyParallelism() {
        List<String> options = List.of(CSV, "--pattern=shapes,v-shape", "--forward=5,3h", "--stats", "data/sample.csv");

        Outcome alone = Outcome.of("--parallelism=1", options).succeeded();

        assertThat(alone.results())
                .startsWith(STATISTICS + ",target_first_pct,target_chance_pct\n")
                .isEqualTo(Outcome.of("--parallelism=3", options).results());
        assertThat(alone.messages())
                .containsPattern("Of \\d+ edges tested, .* can be told from chance, allowing for their number");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            --stats;           --stats needs --forward
            --forward=0;       --forward takes numbers of ticks from 1, or times
            --forward=5,;      --forward takes numbers of ticks from 1, or times
            --forward=-5m;     --forward takes numbers of ticks from 1, or times
            --forward=99999999999999d; --forward takes numbers of ticks from 1, or times
            """)
    void refusesWhatIsNoHorizon(String option, String message) {
        Outcome.of(option, "data/ticker.csv").assertRefused(2, message);
    }

    @Test
    void refusesAQueryThatHasAForwardColumnAlready() {
        String query = "SELECT * FROM ticks MATCH_RECOGNIZE (MEASURES price AS forward_pct PATTERN (X))";

        Outcome.of("--forward=1", "--query", query, "data/ticker.csv").assertRefused(2, "which the query has too");
    }

    private Path write(String text) throws IOException {
        return Files.writeString(folder.resolve("prices.csv"), text);
    }

    private static List<String> lastCells(Outcome outcome, int count) {
        return outcome.rows().stream()
                .map(row -> List.of(row.split(",", -1)))
                .map(cells -> String.join(",", cells.subList(cells.size() - count, cells.size())))
                .toList();
    }

    private static String percent(String from, String to) {
        return new BigDecimal(to)
                .subtract(new BigDecimal(from))
                .movePointRight(2)
                .divide(new BigDecimal(from), 4, RoundingMode.HALF_UP)
                .toPlainString();
    }
}
