package io.tickgrep.clean.bars;

import static org.assertj.core.api.Assertions.assertThat;

import io.tickgrep.find.catalog.OptionValues;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimeSpanTest {
    @ParameterizedTest
    @CsvSource({
        "1mo, 2024-02-01T00:00, 2024-03-01T00:00, 0",
        "1mo, 2024-02-01T00:00, 2024-03-02T00:00, 1",
        "1mo, 2024-03-01T00:00, 2024-03-31T23:59, -1",
        "1mo, 2023-01-31T01:00, 2023-02-28T23:00, -1",
        "1mo, 2023-01-31T01:00, 2023-03-01T00:00, 1",
        "1y, 2024-01-15T09:30, 2025-01-15T09:30, 0",
        "1.5 years, 2024-01-15T09:30, 2025-07-15T09:30, 0",
        "250y, 2024-01-15T09:30, 2261-01-01T00:00, -1",
        "1m, 2024-01-15T09:30, 2024-01-15T09:31, 0"
    })
    void monthsGoByTheCalendar(String span, String from, String to, int sign) {
        assertThat(Integer.signum(OptionValues.timeSpan(span).compareElapsed(time(from), time(to))))
                .isEqualTo(sign);
    }

    @ParameterizedTest
    @CsvSource({"3mo, 2024-05-31T00:00, 2024-02-29T00:00", "1y, 2024-05-15T16:00, 2023-05-15T16:00"})
    void andSoTheyDoBackwards(String span, String from, String to) {
        assertThat(OptionValues.timeSpan(span).before(time(from))).isEqualTo(time(to));
    }

    private static long time(String text) {
        return ChronoUnit.NANOS.between(Instant.EPOCH, Instant.parse(text + ":00Z"));
    }
}
