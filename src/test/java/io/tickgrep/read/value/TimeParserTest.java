package io.tickgrep.read.value;

import static org.assertj.core.api.Assertions.assertThat;

import io.tickgrep.data.table.Spelling;
import io.tickgrep.read.value.TimeStyle.Kind;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimeParserTest {
    private static final long FAR = 9_200_000_000_000_000_000L;
    private static final Map<String, Kind> SPELLINGS = Map.of(
            "uuuu-MM-dd'T'HH:mm:ss.SSSSSSSSSXXX", Kind.CALENDAR,
            "uuuuMMdd HHmmssSSSSSSSSS xx", Kind.CALENDAR,
            "EEE, d MMMM uuuu h:mm:ss,SSSSSSSSS a O", Kind.CALENDAR,
            "d.M.uuuu H:mm:ss.SSSSSSSSS 'GMT'xx", Kind.DAY_FIRST,
            "MM/dd/uuuu hh:mm:ss.SSSSSSSSSa xxx", Kind.MONTH_FIRST);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            CALENDAR | 2019.11.11 17:45:00 | 2019-11-11T17:45:00
            CALENDAR | 1999/11/4 | 1999-11-04
            CALENDAR | Jan 1 2000 | 2000-01-01
            CALENDAR | Sept. 5, 2019 12:05 AM | 2019-09-05T00:05:00
            CALENDAR | 30-Aug-2019 20:00:00:179 | 2019-08-30T20:00:00.179
            CALENDAR | 30AUG19 | 2019-08-30
            CALENDAR | 2024年1月2日 9:30 | 2024-01-02T09:30:00
            CALENDAR | 20110103 090100 1230000 | 2011-01-03T09:01:00.123
            CALENDAR | 201101030901 | 2011-01-03T09:01:00
            CALENDAR | 2024-01-02 24:00:00 | 2024-01-03T00:00:00
            CALENDAR | 2024-01-02 09:30:00 EST | 2024-01-02T14:30:00Z
            CALENDAR | 2024-01-02T09:30+01:00[Europe/Paris] | 2024-01-02T08:30:00Z
            CALENDAR | 1678-01-01 | 1678-01-01
            CALENDAR | 2261-12-31T23:59:59 | 2261-12-31T23:59:59
            EPOCH | 1503014400.0 | 2017-08-18T00:00:00Z
            EPOCH | 1.5030144E12 | 2017-08-18T00:00:00Z
            EPOCH | -0.5 | 1969-12-31T23:59:59.500Z
            EPOCH_MS | 5000 | 1970-01-01T00:00:05Z
            CALENDAR | 1677-12-31 |
            CALENDAR | 2262-01-01T00:00:00 |
            CALENDAR | 2023-02-29 00:00:00 |
            CALENDAR | 2024-01-02 25:00:00 |
            CALENDAR | 2024-01-02 02:0 |
            CALENDAR | 2024-01-02 02:00:00. |
            CALENDAR | 2024-01-02 13:00 PM |
            CALENDAR | 2024-01-02 09:30:00 CST |
            CALENDAR | 2024-01 |
            CALENDAR | 01/02/2024 |
            EPOCH | 9999999999999999999 |
            EPOCH | 99999999999 |
            """)
    void readsOrRefuses(Kind kind, String text, String expected) {
        TimeParser parser = TimeParser.of(TimeStyle.of(kind), null);

        assertThat(parse(parser, text).map(nanoseconds -> Spelling.of(parser.tag(), nanoseconds)))
                .isEqualTo(Optional.ofNullable(expected));
    }

    @Property(seed = "1")
    void readsWhatJavaTimeWrites(
            @ForAll @LongRange(min = -FAR, max = FAR) long nanoseconds,
            @ForAll @IntRange(min = -48, max = 56) int quarterHours) {
        Instant instant = Instant.EPOCH.plusNanos(nanoseconds);
        OffsetDateTime time = instant.atOffset(ZoneOffset.ofTotalSeconds(900 * quarterHours));

        assertThat(parse(TimeParser.of(TimeStyle.of(Kind.CALENDAR), null), instant.toString()))
                .contains(nanoseconds);
        assertThat(parse(
                        TimeParser.of(TimeStyle.of(Kind.CALENDAR), ZoneId.from(time)),
                        time.toLocalDateTime().toString()))
                .contains(nanoseconds);
        SPELLINGS.forEach((pattern, kind) -> {
            String text = DateTimeFormatter.ofPattern(pattern, Locale.ENGLISH).format(time);
            assertThat(parse(TimeParser.of(TimeStyle.of(kind), null), text))
                    .as(text)
                    .contains(nanoseconds);
        });
    }

    @Property(seed = "2")
    void anEpochsSizeTellsItsUnit(
            @ForAll @LongRange(min = 100_000_000_000_000_000L, max = FAR) long size,
            @ForAll boolean isBefore1970,
            @ForAll @IntRange(max = 3) int unit) {
        long nanoseconds = isBefore1970 ? -size : size;

        assertThat(parse(
                        TimeParser.of(TimeStyle.of(Kind.EPOCH), null),
                        BigDecimal.valueOf(nanoseconds, 3 * unit).toPlainString()))
                .contains(nanoseconds);
    }

    private static Optional<Long> parse(TimeParser parser, String text) {
        return parser.parse(("7" + text + "7").toCharArray(), 1, text.length() + 1)
                ? Optional.of(parser.nanoseconds())
                : Optional.empty();
    }
}
