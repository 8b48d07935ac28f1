package io.tickgrep.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.data.table.Table;
import io.tickgrep.fault.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@link Input#run} also takes every query of the other tests a row at a time, with a restore at a random row. */
class RunningQueryTest {
    private static final int ROWS = 100_000;

    private static String query(String clauses) {
        return "SELECT * FROM ticks MATCH_RECOGNIZE (PARTITION BY symbol ORDER BY ts " + clauses + ")";
    }

    @Test
    void everyCaseThatTrinoAnsweredCanTakeItsRowsOneByOne() throws IOException {
        Input ticks = Input.of(Files.readString(TrinoCase.TICKS));
        Random random = new Random(1);
        for (TrinoCase sample : TrinoCase.all()) {
            QueryPlan plan = ticks.plan(sample.query());
            if (sample.error() == null) {
                assertThat(TrinoCase.byValue(ticks.runInPieces(plan, 1, random)))
                        .as(sample.query())
                        .containsExactlyInAnyOrderElementsOf(sample.expectedRows());
            } else {
                assertThatThrownBy(() -> ticks.runInPieces(plan, 1, random))
                        .hasMessageContaining(sample.expectedMessage());
            }
        }
    }

    /** The rows are a second apart, and are numbered from 1. */
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            9 8 7 8 9;   PATTERN (A B+ C) DEFINE B AS price < PREV(price), C AS price > PREV(price);  4
            9 8 7 8 9;   PATTERN (A B+) DEFINE B AS price < PREV(price);                              4
            9 8 7 8 9;   PATTERN (A B+?) DEFINE B AS price < PREV(price);                             2
            9 8 7 6 9;   PATTERN (A B{1,2}) DEFINE B AS price < PREV(price);                          3
            9 8 7 6 5;   PATTERN (A B+) WITHIN INTERVAL '3' SECOND DEFINE A AS price = 9;             4
            9 8 7 6 5;   PATTERN (A B) DEFINE A AS price = 9 AND NEXT(price) = 8;                     2
            9 8 7 6 5;   PATTERN (A) DEFINE A AS price = 9 AND NEXT(price, 2) = 7;                    3
            9 8 7 6 5;   , NEXT(price, 3) AS later PATTERN (A) DEFINE A AS price = 9;                 4
            9 8 7 6 5;   PATTERN (A B B C | A) DEFINE A AS price = 9, C AS price = 0;                 4
            """)
    void aMatchComesAsSoonAsNoLaterRowCouldChangeIt(String prices, String clauses, int decidedBy) {
        Input input = Input.ofPrices(prices);
        QueryPlan plan = input.plan(query("MEASURES COUNT(*) AS length " + clauses));
        Table table = input.tables(plan).get(0);
        RunningQuery running = plan.newMatcher().start();
        Input.Collected results = new Input.Collected();
        int given = 0;
        for (; results.rows.isEmpty(); given++) {
            running.add(table.piece(given, given + 1), results);
        }
        assertThat(given).isEqualTo(decidedBy);
        assertThat(results.seen).containsExactly(decidedBy - 1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            1;    PATTERN (A B+ C) DEFINE B AS price < PREV(price), C AS price > PREV(price)
            1;    PATTERN ((A+)+ B) DEFINE B AS price > PREV(price)
            1;    PATTERN (A B+ C) DEFINE B AS price < A.price, C AS price >= A.price
            1;    PATTERN (A B+ C) DEFINE B AS price < AVG(B.price) + 1, C AS NEXT(price) > price
            1000; PATTERN (A B+ C) WITHIN INTERVAL '1' HOUR DEFINE B AS price < PREV(price), C AS price > PREV(price)
            """)
    void aLongFallTakesLinearWork(int rowsInAPiece, String clauses) {
        Input input = Input.ofPrices("1");
        QueryPlan plan = input.plan(query("MEASURES COUNT(*) AS length " + clauses));
        RowMatcher matcher = plan.newMatcher();
        RunningQuery running = matcher.start();
        Table fall = Input.series(ROWS, row -> -row);
        for (int row = 0; row < ROWS; row += rowsInAPiece) {
            running.add(fall.piece(row, row + rowsInAPiece), new Input.Collected());
        }
        assertThat(matcher.steps()).isLessThan(300L * ROWS);
    }

    @Test
    void whatIsStoredGoesByTheOpenMatchAndOneThatStaysOpenNamesWithin() {
        QueryPlan plan = Input.ofPrices("1")
                .plan(
                        query(
                                "MEASURES COUNT(*) AS length PATTERN (A B+ C) DEFINE B AS price < A.price, C AS price >= A.price"));
        RunningQuery running = plan.newMatcher(1000).start();
        Table prices = Input.series(ROWS, row -> row < 50_000 ? row % 10 : row == 50_000 ? 9 : -1);
        running.add(prices.piece(0, 50_000), new Input.Collected());
        assertThat(StateWriter.bytesOf(running::write)).hasSizeLessThan(200);

        running.add(prices.piece(50_000, 51_000), new Input.Collected());
        assertThatThrownBy(() -> running.add(prices.piece(51_000, 51_001), new Input.Collected()))
                .isExactlyInstanceOf(Refusal.class)
                .hasMessageContainingAll("partition \"ACME\", row 50001", "1,000 rows", "WITHIN");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            ticks;                                              ORDER BY price PATTERN (A));            must begin with a column of times
            ticks;                                              ORDER BY ts DESC PATTERN (A));          have no DESC
            ticks;                                              ORDER BY ts PATTERN (A $));             $ needs the end of the data
            ticks;                                              ORDER BY ts PATTERN (A)) LIMIT 3;       needs the last match
            ticks;                                              ORDER BY ts PATTERN (A)) ORDER BY 1;    needs the last match
            (SELECT *, LEAD(price) OVER (ORDER BY ts) x FROM t); ORDER BY ts PATTERN (A));              use NEXT
            (SELECT *, MAX(price) OVER () x FROM t);            ORDER BY ts PATTERN (A));               the last row of its partition
            (SELECT *, SUM(n) OVER (RANGE CURRENT ROW) x FROM t); ORDER BY ts PATTERN (A));             the last row of its partition
            (SELECT *, LAG(n) OVER (ORDER BY price) x FROM t);  ORDER BY ts PATTERN (A));               the same column of times
            """)
    void whatAFeedCannotGiveIsNamed(String from, String rest, String reason) {
        assertThat(Input.ofPrices("1")
                        .plan("SELECT 1 FROM " + from + " MATCH_RECOGNIZE (" + rest)
                        .streaming()
                        .feedObstacle())
                .contains("query.sql:1:", "cannot go with --follow", reason);
    }

    @Test
    void theNextDayEndsADaysPartition() {
        Input input = Input.of("symbol,time,price\nA,2024-03-04 15:00,9\nA,2024-03-04 16:00,8\nA,2024-03-05 09:00,7");
        QueryPlan plan =
                input.plan("SELECT length FROM ticks MATCH_RECOGNIZE (PARTITION BY symbol, DATE_TRUNC('day', ts)"
                        + " ORDER BY ts MEASURES COUNT(*) AS length PATTERN (A+))");
        Input.Collected results = new Input.Collected();
        plan.newMatcher().start().add(input.tables(plan).get(0), results);
        assertThat(results.rows).containsExactly("2");
        assertThat(results.seen).containsExactly(2);
    }

    @Test
    void theNumberOfAMatchMayBeAggregated() {
        assertThat(Input.ofPrices("1 2 3 4 5 6 7")
                        .run(query(
                                "MEASURES SUM(MATCH_NUMBER()) AS total, MAX(A.price * MATCH_NUMBER) AS most PATTERN (A+)"
                                        + " DEFINE A AS SUM(MATCH_NUMBER()) <= 4")))
                .containsExactly("ACME,4,4", "ACME,4,12", "ACME,3,21");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '~', textBlock = """
            '0 01:00:00' DAY TO SECOND;          PT1H
            '2 3:04:05.25' DAY(2) TO SECOND(3);  PT51H4M5.25S
            '-1 06' DAY TO HOUR;                 -PT30H
            '90:30' MINUTE TO SECOND;            PT1H30M30S
            """)
    void anIntervalMayHaveSeveralUnits(String interval, String length) {
        assertThat(Input.ofPrices("1").run(query("MEASURES INTERVAL " + interval + " AS length PATTERN (A)")))
                .containsExactly("ACME," + length);
    }
}
