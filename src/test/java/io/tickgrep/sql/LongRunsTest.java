package io.tickgrep.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Table;
import io.tickgrep.fault.Refusal;
import io.tickgrep.sql.match.Findings;
import io.tickgrep.sql.match.Span;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Work is counted in the search's steps, so that no test depends on the clock. */
class LongRunsTest {
    private static final int ROWS = 100_000;
    private static final int MILLION = 1_000_000;
    private static final String PREV_V = "DOWN AS price < PREV(price), UP AS price > PREV(price)";
    private static final String FLINK_V = "DOWN AS (LAST(DOWN.price, 1) IS NULL AND price < STRT.price)"
            + " OR price < LAST(DOWN.price, 1), UP AS price > LAST(DOWN.price, 1)";

    /** Counts the result rows, and keeps the last. */
    private static final class Outcome implements Findings {
        private int rows;
        private Row last = new Row(0);
        private long steps;

        @Override
        public void row(Row result) {
            rows++;
            last = result;
        }

        @Override
        public void match(Span span) {}
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            # style; last tick's rise; window in seconds; rows in the match
            prev;   -1;       0;      0
            prev;    1;       0; 100000
            prev;   -1;    5000;      0
            prev;    1;    5000;   5000
            prev;    1;      10;     10
            prev;    1; 9000000; 100000
            flink;  -1;       0;      0
            flink;   1;       0;      0
            flink;   2;       0; 100000
            flink;  -1;    5000;      0
            flink;   1;    5000;      0
            flink;   2;    5000;   5000
            flink;   1; 9000000;      0
            """)
    void aLongFallTakesLinearWork(String style, int rise, int window, int matched) {
        String within = window == 0 ? "" : " WITHIN INTERVAL '" + window + "' SECOND";
        Outcome outcome = run(
                "MEASURES COUNT(*) AS length PATTERN (STRT DOWN+ UP)" + within + " DEFINE "
                        + (style.equals("prev") ? PREV_V : FLINK_V),
                ROWS,
                row -> row < ROWS - 1 ? -row : 1 - row + rise);

        assertThat(outcome.last.spell()).isEqualTo(matched == 0 ? List.of() : List.of("ACME", "" + matched));
        assertThat(outcome.steps).isLessThan(300L * ROWS);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            (A+ B+);                                A AS price = PREV(price), B AS price > PREV(price)
            ((A+)+ B);                              B AS price > PREV(price)
            ((A+)+ B) WITHIN INTERVAL '1' HOUR;     B AS price > PREV(price)
            (A+ B+) WITHIN INTERVAL '1' HOUR;       B AS price > LAST(A.price)
            ((A* | C*)* B);                         B AS price > PREV(price)
            ((A | C)+? B);                          B AS PREV(CLASSIFIER()) = 'B' AND price > 0
            (A+ B+);                                A AS price = FIRST(price), B AS price > A.price
            (S A+ B);                               B AS price > S.price
            (A+ C+ B);                              B AS price > MAX(A.price)
            (A+ B);                                 B AS price > LAST(A.price, 12)
            (A+ B);                                 B AS COUNT(A.*) > 3 AND price > PREV(price)
            (A+ B);                                 B AS SUM(A.price) / 2 > 3 AND price / PREV(price) > 1
            """)
    void equalRowsWithNoMatchTakeLinearWork(String pattern, String definitions) {
        Outcome outcome = run("PATTERN " + pattern + " DEFINE " + definitions, ROWS, row -> 7);

        assertThat(outcome.rows).isZero();
        assertThat(outcome.steps).isLessThan(500L * ROWS);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            (A B+ C);                          B AS price < A.price, C AS price >= A.price
            (A B*? C) WITHIN INTERVAL '1' DAY; C AS price <= 0.95 * A.price
            (A B* C);                          C AS (price - FIRST(price)) / FIRST(price) > 0.5 OR price < A.price / 2
            (A B+ C);                          B AS price BETWEEN 0 AND A.price, C AS price > 2 * A.price
            """)
    void aWaitForALevelIsJumpedOver(String pattern, String definitions) {
        Outcome outcome = run(
                "PATTERN " + pattern + " DEFINE " + definitions, ROWS, row -> 100 * MILLION - 3 * row + 10 * (row % 7));

        assertThat(outcome.steps).isLessThan(300L * ROWS);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            ticks;                                               (A B{0,5000} C) DEFINE C AS price > 2 * A.price
            (SELECT *, AVG(price) OVER (PARTITION BY symbol) AS mean FROM ticks); (A) DEFINE A AS price > mean
            """)
    void anInterruptStopsTheWork(String from, String pattern) {
        QueryPlan plan = Input.ofPrices("1")
                .plan("SELECT * FROM " + from + " MATCH_RECOGNIZE (PARTITION BY symbol ORDER BY ts PATTERN " + pattern
                        + ")");
        Input level = Input.ofPrices("7 ".repeat(100));

        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> level.run(plan, new Outcome())).isInstanceOf(CancellationException.class);
        } finally {
            Thread.interrupted();
        }
    }

    @Test
    void aMillionRowsMakeOneMatchWithRunningAggregates() {
        String clauses = """
                MEASURES RUNNING SUM(price) AS total, FINAL MAX(A.price) AS high, LAST(A.price, 500000) AS middle
                ALL ROWS PER MATCH PATTERN (A+) DEFINE A AS SUM(A.price) >= MIN(price) AND FIRST(price) = 0""";
        Outcome outcome = run(clauses, MILLION, row -> row);

        assertThat(outcome.rows).isEqualTo(MILLION);
        assertThat(outcome.last.spell()).containsSequence("499999500000", "999999", "499999");
    }

    @Test
    void anExponentialQueryStopsAtTheBudget() {
        String query = "PATTERN (S (A | B)+ C) DEFINE S AS price >= 9, C AS SUM(A.price * A.price * A.price) / 3 = -1";

        assertThatThrownBy(() -> run(query, 200, row -> row))
                .isExactlyInstanceOf(Refusal.class)
                .hasMessageStartingWith(
                        "partition \"ACME\", row 10 (1970-01-01T00:00:09): the search used up its budget"
                                + " of 200,0");
    }

    @Test
    void aLongLookFromEachStartIsNotTakenForAnExponentialSearch() {
        // The terms that are never reached still count, which makes a short search cost many steps.
        String query = "AFTER MATCH SKIP TO NEXT ROW PATTERN (A B+) DEFINE B AS price <> A.price"
                + " OR A.price / price < 0".repeat(15);
        Outcome outcome = run(query, 2_000, row -> row);

        assertThat(outcome.rows).isEqualTo(1_999);
        assertThat(outcome.steps).isGreaterThan(600_000_000);
    }

    @Test
    void stepsDoNotDependOnEarlierPartitions() {
        QueryPlan plan = plan("PATTERN ((A | B)+ C) DEFINE C AS SUM(A.price) < 0");
        RowMatcher fresh = plan.newMatcher();
        RowMatcher used = plan.newMatcher();
        used.match(table(plan, 60, row -> row), new Outcome());
        long before = used.steps();

        fresh.match(table(plan, 30, row -> row % 7), new Outcome());
        used.match(table(plan, 30, row -> row % 7), new Outcome());

        assertThat(used.steps() - before).isEqualTo(fresh.steps());
    }

    private static Outcome run(String clauses, int rows, IntUnaryOperator price) {
        QueryPlan plan = plan(clauses);
        RowMatcher matcher = plan.newMatcher();
        Outcome outcome = new Outcome();
        matcher.match(table(plan, rows, price), outcome);
        outcome.steps = matcher.steps();
        return outcome;
    }

    private static QueryPlan plan(String clauses) {
        return Input.of("symbol,time,price\nACME,2024-03-04,1")
                .plan("SELECT * FROM ticks MATCH_RECOGNIZE (PARTITION BY symbol ORDER BY ts " + clauses + ")");
    }

    private static Table table(QueryPlan plan, int rows, IntUnaryOperator price) {
        assertThat(plan.rowFields()).extracting(use -> use.field().name()).containsExactly("time", "price");
        return Input.series(rows, price);
    }
}
