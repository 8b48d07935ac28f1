package io.tickgrep.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.tickgrep.data.table.Row;
import io.tickgrep.fault.BadUsage;
import java.time.ZoneId;
import java.util.List;
import java.util.function.Predicate;
import org.apache.commons.lang3.SerializationUtils;
import org.junit.jupiter.api.Test;

class RowFilterTest {
    private static final Input TICKS = Input.of("""
            time,price,side
            2024-03-04 14:29:00Z,10,buy
            2024-03-04 14:30:00Z,11,sell
            2024-03-05 02:00:00Z,,buy
            """);

    @Test
    void keepsTheRowsForWhichItIsTrue() {
        assertThat(kept("side = 'buy' AND price > 5")).containsExactly(true, false, false);
    }

    @Test
    void timesAreOnTheClockOfTheZone() {
        assertThat(kept("ts >= '2024-03-04 09:30' AND ts < '2024-03-05'")).containsExactly(false, true, true);
        assertThat(kept("EXTRACT(HOUR FROM ts) = 9")).containsExactly(true, true, false);
    }

    @Test
    void aMistakeHasACaret() {
        assertThatThrownBy(() -> kept("1 < pirce"))
                .isInstanceOf(BadUsage.class)
                .hasMessage("--where:1:5: unknown column \"pirce\"; did you mean \"price\"?\n  1 < pirce\n      ^");
        assertThatThrownBy(() -> kept("price > PREV(price)")).hasMessageContaining("PREV looks at other rows");
    }

    private static List<Boolean> kept(String condition) {
        RowFilter filter = SerializationUtils.roundtrip(
                RowFilter.of(condition, "--where", TICKS.fields(), ZoneId.of("America/New_York")));
        Predicate<Row> test = filter.newPredicate();
        return TICKS.rows().stream()
                .map(row -> test.test(TICKS.cells(row, filter.fields())))
                .toList();
    }
}
