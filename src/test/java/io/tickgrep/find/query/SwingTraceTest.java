package io.tickgrep.find.query;

import static org.assertj.core.api.Assertions.assertThat;

import io.tickgrep.Tick;
import io.tickgrep.data.table.FieldType;
import io.tickgrep.data.table.Row;
import io.tickgrep.find.series.Amount;
import io.tickgrep.find.series.Rejections;
import io.tickgrep.sql.Query;
import io.tickgrep.sql.QueryPlan;
import io.tickgrep.sql.match.Findings;
import io.tickgrep.sql.match.Span;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SwingTraceTest {
    private static final QueryRows SWINGS = new QueryRows(null, Amount.of(BigDecimal.TEN, false));

    /** A choice judges the day's last match there. At the end of the series it would judge with hindsight. */
    @Test
    void aDayEndsAtTheTickThatConfirmsTheFirstPointOfTheNext() {
        // Four ticks a day. The second day's first point is tick 4, and the third day's is tick 8.
        assertThat(rowsAfterEachDay(100, 120, 100, 120, 100, 105, 120, 100, 120, 100, 120, 100))
                .containsExactly(6, 9, 12);
    }

    private static List<Integer> rowsAfterEachDay(int... prices) {
        QueryPlan plan = Query.parse(
                        "SELECT 1 FROM points MATCH_RECOGNIZE (PARTITION BY DATE(ts) ORDER BY ts PATTERN (A+))",
                        "query")
                .planSeries(SWINGS.fields(FieldType.TIME), ZoneOffset.UTC);
        SeriesTables tables = new SeriesTables("A", SWINGS, SwingTrace.columns(plan.rowFields()), List.of());
        for (int row = 0; row < prices.length; row++) {
            tables.add(Tick.of("A", Instant.EPOCH.plus(Duration.ofHours(6L * row)), BigDecimal.valueOf(prices[row])));
        }
        List<Integer> rows = new ArrayList<>();
        SwingTrace.match(plan.newMatcher(), tables.finish(new Rejections()), prices.length, new Findings() {
            @Override
            public void row(Row result) {}

            @Override
            public void match(Span span) {
                rows.add(span.rowAfterPartition());
            }
        });
        return rows;
    }
}
