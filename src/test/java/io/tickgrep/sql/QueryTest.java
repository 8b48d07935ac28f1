package io.tickgrep.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.tickgrep.data.table.Field;
import io.tickgrep.data.table.FieldType;
import io.tickgrep.data.table.FieldUse;
import io.tickgrep.data.table.SortKey;
import io.tickgrep.fault.Refusal;
import java.time.ZoneOffset;
import java.util.List;
import org.apache.commons.lang3.SerializationUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The clauses of a query, and what its plan asks of the job. */
class QueryTest {
    private static final Input TICKS = Input.ofPrices("5 4 3 6 2 7");
    private static final String V_SHAPE = " PATTERN (S D+ U) DEFINE D AS price < PREV(price), U AS price > PREV(price)";
    private static final List<Field> VENDOR_FIELDS = List.of(
            new Field("<TICKER>", List.of("TICKER", "symbol"), FieldType.TEXT, true),
            new Field("<OPEN>", List.of("OPEN"), FieldType.NUMBER, true),
            new Field("<CLOSE>", List.of("CLOSE", "price"), FieldType.NUMBER, true),
            new Field("<VOL>", List.of("VOL"), FieldType.NUMBER, true),
            new Field("ts", List.of(), FieldType.TIME, false));

    @Test
    void asksOnlyForTheFieldsItUses() {
        String query = """
                SELECT * FROM t MATCH_RECOGNIZE (PARTITION BY symbol ORDER BY ts DESC NULLS FIRST
                  MEASURES FIRST(open) AS shown, LAST(close) AS tested PATTERN (A)) WHERE tested > 1""";
        QueryPlan plan = Query.parse(query, "query").plan(VENDOR_FIELDS, ZoneOffset.UTC);

        assertThat(plan.partitionFields()).containsExactly(new FieldUse(VENDOR_FIELDS.get(0), false));
        assertThat(plan.rowFields())
                .containsExactly(
                        new FieldUse(VENDOR_FIELDS.get(4), true),
                        new FieldUse(VENDOR_FIELDS.get(1), false),
                        new FieldUse(VENDOR_FIELDS.get(2), true));
        assertThat(plan.order()).containsExactly(new SortKey(0, true, true));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            *;                       ONE ROW;  symbol,m
            mr.*;                    ALL ROWS; symbol,ts,m,<OPEN>,<CLOSE>,<VOL>
            MR.M AS x, m + 1, m y;   ONE ROW;  x,m + 1,y
            Price, "<VOL>", `open`;  ALL ROWS; Price,<VOL>,open
            """)
    void namesItsColumns(String select, String rows, String names) {
        String query = "SELECT " + select + " FROM db.t MATCH_RECOGNIZE (PARTITION BY symbol ORDER BY ts MEASURES 1 m "
                + rows + " PER MATCH PATTERN (A)) AS mr;";

        assertThat(Query.parse(query, "query")
                        .plan(VENDOR_FIELDS, ZoneOffset.UTC)
                        .resultColumns())
                .containsExactly(names.split(","));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "time",
                "date",
                "timestamp",
                "open",
                "close",
                "last",
                "first",
                "value",
                "count",
                "day",
                "order",
                "end",
                "interval",
                "final",
                "row",
                "match",
                "pattern",
                "limit",
                "group",
                "left",
                "prev",
                "цена",
                "終値"
            })
    void takesCommonWordsAsNames(String word) {
        String query = "select # from t match_recognize (order by # desc measures #.# as #, last(#) as b"
                + " after match skip to last # pattern (x #) define # as # < prev(#.#)) where # > 0";

        assertThat(Input.of(word + "\n1\n2").run(query.replace("#", word))).containsExactly("1");
    }

    @Test
    void prefersTheExactCaseOfAName() {
        Input input = Input.of("Px,PX\n1,2");
        String query = "SELECT %s FROM t MATCH_RECOGNIZE (ALL ROWS PER MATCH PATTERN (A))";

        assertThat(input.run(query.formatted("PX, Px"))).containsExactly("2,1");
        assertThatThrownBy(() -> input.run(query.formatted("px"))).hasMessageContaining("several columns called");
    }

    @Test
    void passesOnACellOfAnotherType() {
        assertThat(Input.of("n,note\n1,5\n2,n/a")
                        .run("SELECT * FROM t MATCH_RECOGNIZE (MEASURES A.note m PATTERN (A))"))
                .containsExactly("5", "n/a");
    }

    @Test
    void survivesSerialization() {
        QueryPlan plan = TICKS.plan(query("*", "MEASURES S.n AS s, U.n AS u" + V_SHAPE, ""));
        Input.Collected results = new Input.Collected();

        TICKS.run(SerializationUtils.roundtrip(plan), results);

        assertThat(results.rows).containsExactly("ACME,1,4");
    }

    @Test
    void reportsASpanForEachMatchThatGaveARow() {
        Input.Collected results = new Input.Collected();

        TICKS.run(TICKS.plan(query("n", "ALL ROWS PER MATCH AFTER MATCH SKIP TO U" + V_SHAPE, "WHERE n < 3")), results);

        assertThat(results.rows).containsExactly("1", "2");
        assertThat(results.spans).containsExactly("0..3 [S0, D2, U3]");
    }

    @Test
    void thinsTheKeyPointsOfALongMatch() {
        Input input = Input.ofPrices("1 ".repeat(500));
        Input.Collected results = new Input.Collected();

        input.run(input.plan(query("*", "PATTERN ((A B)+)", "")), results);

        assertThat(results.spans.get(0)).startsWith("0..499 [A0, ").endsWith(", B499]");
        assertThat(results.spans.get(0).split(",")).hasSize(36);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            ORDER BY ts PATTERN (A+) WITHIN INTERVAL '4' SECOND;                                 1-4 5-6
            ORDER BY ts PATTERN (A+) WITHIN INTERVAL '3.001' SECOND;                             1-4 5-6
            ORDER BY ts DESC PATTERN (A+) WITHIN INTERVAL '4' SECOND;                            6-3 2-1
            ORDER BY ts PATTERN (A B*? C) WITHIN INTERVAL '3' SECOND DEFINE C AS price > A.price; 2-4 5-6
            ORDER BY ts PATTERN (^ A B*) WITHIN INTERVAL '2' SECOND DEFINE B AS 1 / (n - 3) < 9; 1-2
            """)
    void withinExcludesItsBound(String clauses, String spans) {
        String query = "SELECT * FROM t MATCH_RECOGNIZE ("
                + clauses.replace("PATTERN", "MEASURES FIRST(n) || '-' || LAST(n) AS span PATTERN") + ")";

        assertThat(TICKS.run(query)).containsExactly(spans.split(" "));
    }

    @Test
    void aFailingConditionNamesTheRowUnderTest() {
        assertThatThrownBy(() -> TICKS.run(query("*", "PATTERN (A+) DEFINE A AS 1 / (price - 3) > 0", "")))
                .isExactlyInstanceOf(Refusal.class)
                .hasMessageStartingWith("partition \"ACME\", row 3 (2024-03-04T09:00:02): division by zero");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            # prices 5 4 3 6 2 7; the last row, from 0, that each match needed; 6 is the end of the data
            t; PATTERN (S D+ U) DEFINE D AS price < PREV(price), U AS price > PREV(price);      3
            t; PATTERN (S D+) DEFINE D AS price < PREV(price);                                  3 5
            t; PATTERN (S U+) DEFINE U AS price > PREV(price);                                  4 6
            t; PATTERN (A) DEFINE A AS NEXT(price, 2) > 5;                                      3 5
            t; PATTERN (A $);                                                                   6
            t; PATTERN (A B+) WITHIN INTERVAL '3' SECOND;                                       3 6
            t; PATTERN (A B*? C) DEFINE C AS price = A.price + 3 AND A.price > 2;               6
            t; AFTER MATCH SKIP TO NEXT ROW PATTERN (A B*? C) DEFINE C AS price = A.price * 2;  3
            (SELECT * FROM t WHERE n > 2);                            PATTERN (A B);            3 5
            (SELECT *, LAG(n) OVER (ORDER BY ts) x FROM t);           PATTERN (A B C);          2 5
            (SELECT *, LEAD(n) OVER (ORDER BY ts) x FROM t);          PATTERN (A B);            2 4 6
            (SELECT *, AVG(n) OVER () x FROM t);                      PATTERN (A B C);          6 6
            """)
    void tellsTheLastRowThatAMatchNeeded(String from, String clauses, String rows) {
        Input.Collected results = new Input.Collected();

        TICKS.run(TICKS.plan("SELECT 1 FROM " + from + " MATCH_RECOGNIZE (ORDER BY ts " + clauses + ")"), results);

        assertThat(results.seen).map(String::valueOf).containsExactly(rows.split(" "));
    }

    private static String query(String select, String clauses, String tail) {
        return "SELECT " + select + " FROM t MATCH_RECOGNIZE (PARTITION BY symbol ORDER BY ts " + clauses + ") " + tail;
    }
}
