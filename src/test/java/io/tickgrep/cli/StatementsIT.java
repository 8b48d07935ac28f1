package io.tickgrep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

/** The parts of a query that the job carries out: bars, swing points, breaks, and the order and limit of results. */
class StatementsIT extends OnMiniCluster {
    private static final String EVERY_ROW = "--query=SELECT * FROM ticks"
            + " MATCH_RECOGNIZE (PARTITION BY symbol ORDER BY ts ALL ROWS PER MATCH PATTERN (A))";

    private static final Map<String, List<String>> UNFINISHED = Map.of(
            "1w America/New_York", List.of("A,2025-01-06,98.08,98.08,98.08,98.08,800"),
            "1w Asia/Tokyo",
                    List.of("A,2025-01-06,98.47,98.47,98.08,98.08,1300", "B,2024-12-23,20.18,20.18,20.18,20.18,1700"));

    @TempDir
    Path folder;

    @ParameterizedTest(name = "{0} in {1}")
    @CsvFileSource(resources = "/sql/duckdb/bars.txt", delimiterString = "=>", maxCharsPerColumn = 10_000)
    void barsAreThoseOfDuckDb(String size, String zone, String bars) {
        List<String> expected = new ArrayList<>(List.of(bars.split(" ")));
        // DuckDB also gives the last bars that are unfinished.
        expected.removeAll(UNFINISHED.getOrDefault(size + " " + zone, List.of()));
        assertThat(rows(EVERY_ROW, "--bars", size, "--zone", zone, "src/test/resources/sql/duckdb/trades.csv"))
                .map(row -> row.substring(0, row.lastIndexOf(',')))
                .isEqualTo(expected);
    }

    @Test
    void aSwingPointSaysWhenItBecameKnown() throws IOException {
        assertThat(rows(EVERY_ROW, "--swing=3", days("20 22 25 24 21 20 22 23 22")))
                .containsExactly(
                        "A,2024-01-01,20,low,2024-01-03",
                        "A,2024-01-03,25,high,2024-01-05",
                        "A,2024-01-06,20,low,2024-01-08");
    }

    @Test
    void noBarWindowOrMatchSpansABreak() throws IOException {
        String query =
                "--query=SELECT * FROM (SELECT *, MAX(high) OVER (PARTITION BY symbol ORDER BY ts) AS most FROM bars)"
                        + " MATCH_RECOGNIZE (PARTITION BY symbol ORDER BY ts"
                        + " MEASURES MATCH_NUMBER() AS number, COUNT(*) AS weeks, MIN(low) AS least, LAST(most) AS most PATTERN (A+))";
        Path split = days("100 101 102 50 51 52 53 54");

        assertThat(rows(query, "--bars=1w", "--max-jump=40%", split)).containsExactly("A,1,1,100,102", "A,2,1,50,53");
        Outcome.of(EVERY_ROW, "--max-jump=40%", split).assertRefused(2, "--max-jump", "--bars");
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            --pattern=v-shape,                 10
            --pattern=v-shape,                 0
            --sql=data/queries/v-shape.sql,    1000000
            """)
    void sortsAnyResultAndKeepsTheUsualOrderAmongTies(String search, int limit) throws IOException {
        Walks walks = Walks.of(1, 30, 300);
        Comparator<String> deepestFirst = Comparator.comparing(row -> new BigDecimal(row.split(",")[5]));
        Comparator<String> bySymbol = Comparator.comparing(row -> row.split(",")[0]);

        List<String> found = rows(
                search, "--sort=bottom_price,symbol:desc", "--limit", limit, walks.write(folder.resolve("walks.csv")));

        assertThat(Walks.firstSevenColumns(found))
                .isEqualTo(walks.vShapes().stream()
                        .sorted(deepestFirst.thenComparing(bySymbol.reversed()))
                        .limit(limit)
                        .toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            ORDER BY change;                                      -10.5 -2 0.25 9 10 none
            ORDER BY change DESC;                                 10 9 0.25 -2 -10.5 none
            ORDER BY change DESC NULLS FIRST LIMIT 2;             none 10
            ORDER BY ABS(change) OFFSET 1 FETCH FIRST 2 ROWS ONLY; -2 9
            LIMIT 2 OFFSET 1;                                     9 -2
            """)
    void aQueryOrdersAndCutsItsOwnResult(String clauses, String changes) throws IOException {
        String query = "--query=SELECT COALESCE(CAST(change AS VARCHAR), 'none') AS shown FROM ticks MATCH_RECOGNIZE"
                + " (ORDER BY ts MEASURES price - PREV(price) AS change PATTERN (A)) " + clauses;

        assertThat(rows(query, days("100 109 107 117 106.5 106.75")))
                .map(row -> row.replace("'", ""))
                .containsExactly(changes.split(" "));
    }

    private static List<String> rows(Object... arguments) {
        return Outcome.of("--format=csv", Outcome.words(arguments)).rows();
    }

    /** A price a day, from Monday 1 January 2024. */
    private Path days(String prices) throws IOException {
        String[] each = prices.split(" ");
        return Walks.write(
                folder.resolve("days.csv"),
                IntStream.range(0, each.length)
                        .mapToObj(day -> "A,2024-01-0" + (day + 1) + "," + each[day])
                        .toList());
    }
}
