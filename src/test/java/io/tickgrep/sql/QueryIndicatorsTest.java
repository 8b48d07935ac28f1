package io.tickgrep.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Indicators in DEFINE and MEASURES, against the same values from windows. */
class QueryIndicatorsTest {
    private static final String WINDOWS = """
            (SELECT *, IF(COUNT(*) OVER w = 4, AVG(price) OVER w, NULL) AS mean, IF(COUNT(*) OVER w = 4, MAX(price) OVER w, NULL) AS top,
               LAG(price, 2) OVER (PARTITION BY symbol ORDER BY ts) AS earlier
             FROM ticks WINDOW w AS (PARTITION BY symbol ORDER BY ts ROWS 3 PRECEDING))""";

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            price > sma(4)                                ; price > mean
            price > sma(A.price, 4)                       ; price > A.mean
            sma(4) < A.price + 3                          ; mean < A.price + 3
            price <= PREV(highest(4))                     ; price <= PREV(top)
            price >= prev(2)                              ; price >= earlier
            price < FIRST(highest(price, 4)) + 9          ; price < FIRST(top) + 9
            MAX(sma(B.price, 4)) < A.price + 9            ; MAX(B.mean) < A.price + 9
            NOT crosses_above(price, sma(4))              ; IF(PREV(mean) IS NULL, NULL, NOT (price > mean AND PREV(price) <= PREV(mean)))
            """)
    void areColumnsOfThePartition(String withIndicators, String withWindows) {
        Random random = new Random(1);
        Supplier<String> walk = () -> IntStream.iterate(500, price -> price + random.nextInt(5) - 2)
                .limit(1500)
                .mapToObj(Integer::toString)
                .collect(Collectors.joining(" "));
        Input input = Input.ofPrices(walk.get(), walk.get());

        assertThat(input.run(query("ticks", "highest(B.price, 4)", withIndicators)))
                .hasSizeGreaterThan(5)
                .isEqualTo(input.run(query(WINDOWS, "B.top", withWindows)));
    }

    @Test
    void oneThatLacksItsColumnOrItsPlaceIsRefused() {
        Input input = Input.ofPrices("1 2 3");

        assertThatThrownBy(() -> input.run(query("ticks", "rvol(5)", "TRUE")))
                .hasMessageContaining("RVOL needs a column called volume");
        assertThatThrownBy(() -> input.run(query("(SELECT *, sma(5) AS mean FROM ticks)", "mean", "TRUE")))
                .hasMessageContaining("DEFINE or MEASURES");
    }

    private static String query(String rows, String measure, String condition) {
        return "SELECT * FROM " + rows
                + " MATCH_RECOGNIZE (PARTITION BY symbol ORDER BY ts MEASURES A.ts AS since, COUNT(*) AS size, "
                + measure + " AS shown PATTERN (A B+) DEFINE B AS " + condition + ")";
    }
}
