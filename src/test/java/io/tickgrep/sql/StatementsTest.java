package io.tickgrep.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.tickgrep.data.table.Ranking;
import io.tickgrep.data.table.SortKey;
import io.tickgrep.fault.Refusal;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Statements as the users of other engines write them. */
class StatementsTest {
    private static final Input TICKS = Input.of("""
            symbol,time,price,volume,halted,note
            A,2024-03-04 15:58:00,10,100,false,n/a
            A,2024-03-04 15:59:00,9,300,false,9
            A,2024-03-05 09:30:00,8,200,true,200
            A,2024-03-05 09:31:00,7,200,false,
            A,2024-03-05 09:32:00,11,900,false,
            B,2024-03-04 15:59:00,50,10,false,
            B,2024-03-05 09:30:00,40,10,false,
            B,2024-03-05 09:31:00,45,20,false,
            """);
    private static final String V_SHAPE = "PATTERN (S D+ U) DEFINE D AS price < LAG(price), U AS price > LAG(price)";
    private static final String BY_SYMBOL = "PARTITION BY symbol ORDER BY ts";

    @ParameterizedTest(name = "{0}")
    @CsvFileSource(resources = "/sql/statements.txt", delimiterString = "=>", quoteCharacter = '~')
    void givesItsRows(String statement, String rows) {
        assertThat(TICKS.run(statement.replace("$V", V_SHAPE).replace("$BY", BY_SYMBOL)))
                .containsExactly(rows.split(" "));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ORDER BY ts PATTERN (A B) DEFINE B AS note > PREV(note)",
                "ORDER BY ts MEASURES MAX(note) AS most PATTERN (A+)",
                "ORDER BY note PATTERN (A)"
            })
    void numbersInAColumnOfTextAreNotOrderedAsText(String clauses) {
        assertThatThrownBy(() -> TICKS.run("SELECT 1 FROM t MATCH_RECOGNIZE (" + clauses + ")"))
                .isExactlyInstanceOf(Refusal.class)
                .hasMessageContainingAll("column \"note\" was taken for text", "CAST(\"note\" AS DECIMAL)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            symbol;                       symbol;                   symbol
            symbol, CAST(ts AS DATE);     symbol;                   symbol
            symbol, halted;               halted, CAST(ts AS DATE); halted
            symbol;                       ts;
            UPPER(symbol);                symbol;
            """)
    void theJobDividesRowsOnlyByWhatEveryStepDoes(String match, String window, String key) {
        QueryPlan plan = TICKS.plan("SELECT 1 FROM (SELECT *, COUNT(*) OVER (PARTITION BY " + window
                + ") AS n FROM t) MATCH_RECOGNIZE (PARTITION BY " + match + " PATTERN (A))");

        assertThat(plan.partitionFields())
                .map(use -> use.field().name())
                .isEqualTo(Stream.ofNullable(key).toList());
    }

    @Test
    void aStarInASubqueryParsesOnlyWhatIsUsed() {
        QueryPlan plan = TICKS.plan(
                "SELECT * FROM (SELECT * FROM t WHERE volume > 0) MATCH_RECOGNIZE (" + BY_SYMBOL + " " + V_SHAPE + ")");

        assertThat(plan.rowFields())
                .map(use -> use.field().name())
                .containsExactlyInAnyOrder("symbol", "time", "price", "volume");
    }

    @Test
    void theOuterOrderAndLimitAreLeftToTheJob() {
        QueryPlan plan = TICKS.plan("SELECT symbol, low FROM t MATCH_RECOGNIZE (" + BY_SYMBOL
                + " MEASURES MIN(price) low, MAX(price) high " + V_SHAPE
                + ") ORDER BY high - low DESC, 1, LOW NULLS FIRST OFFSET 2 ROWS FETCH NEXT 3 ROWS ONLY");

        assertThat(plan.ranking())
                .isEqualTo(new Ranking(
                        List.of(new SortKey(2, true, false), SortKey.ascending(0), new SortKey(1, false, true)),
                        2,
                        3,
                        List.of(2)));
    }
}
