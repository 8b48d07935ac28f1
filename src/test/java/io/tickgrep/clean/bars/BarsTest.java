package io.tickgrep.clean.bars;

import static org.assertj.core.api.Assertions.assertThat;

import io.tickgrep.Tick;
import io.tickgrep.data.table.Tag;
import io.tickgrep.find.catalog.PatternOption;
import io.tickgrep.find.pattern.Trial;
import io.tickgrep.read.select.Hours;
import java.math.BigDecimal;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Period;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BarsTest {
    private static final ZoneId NEW_YORK = ZoneId.of("America/New_York");

    /** The times are of May 2024, whose 13th is a Monday. A bar is its stamp and the time of its last tick. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1h  | 09:30-16:00 | 13T09:30 13T10:29 13T10:30 13T15:45 13T16:00 | 13T09:30/13T10:29 13T10:30/13T10:30 13T15:30/13T16:00
            30m | 09:30-16:00 | 13T09:29 13T15:59 13T16:00 13T16:01          | 13T15:30/13T16:00
            4h  | 18:00-17:00 | 12T18:00 12T23:00 13T01:00 13T16:00 13T18:00 | 12T18:00/12T18:00 12T22:00/13T01:00 13T14:00/13T16:00 13T18:00/13T18:00
            1d  | 18:00-17:00 | 10T17:00 12T18:00 13T17:00 13T18:00          | 10T00:00/10T17:00 13T00:00/13T17:00 14T00:00/13T18:00
            1w  | 18:00-17:00 | 10T17:00 12T18:00 17T17:00                   | 06T00:00/10T17:00 13T00:00/17T17:00
            1d  | 18:00-00:00 | 13T18:00 14T00:00 14T18:00                   | 13T00:00/14T00:00 14T00:00/14T18:00
            """)
    void barsFollowTheSession(String length, String hours, String times, String expected) {
        Bars bars = bars(length, hours, null);
        List<Tick> made = new ArrayList<>();
        Stream.of(times.split(" ")).forEach(time -> bars.add(tick(LocalDateTime.parse("2024-05-" + time)), made::add));
        bars.advance(tick(LocalDateTime.parse("2024-06-01T12:00")).epochNanoseconds(), made::add);

        assertThat(made)
                .map(bar -> (bar.time() + "/" + bar.knownTime()).replaceAll("2024-05-|:00Z", ""))
                .containsExactly(expected.split(" "));
    }

    @Test
    void aFeedsClockClosesADayAtItsCloseAndAWeekOnlyAtItsEnd() {
        List<Tick> made = new ArrayList<>();
        Bars days = bars("1d", "09:30-16:00", NEW_YORK);
        days.add(tick(Instant.parse("2024-11-01T19:00:00Z")), made::add);
        days.advance(tick(Instant.parse("2024-11-01T20:00:01Z")).epochNanoseconds(), made::add);
        assertThat(made).hasSize(1);

        Bars weeks = bars("1w", "09:30-16:00", NEW_YORK);
        weeks.add(tick(Instant.parse("2024-11-01T19:00:00Z")), made::add);
        weeks.advance(tick(Instant.parse("2024-11-03T07:00:00Z")).epochNanoseconds(), made::add);
        assertThat(made).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"7m", "40m", "45m", "1h", "90m", "2h", "5h", "1d"})
    void stampsRiseHoweverTheClocksChange(String length) {
        for (String name :
                List.of("America/New_York", "Australia/Lord_Howe", "America/Sao_Paulo", "America/St_Johns")) {
            ZoneId zone = ZoneId.of(name);
            Instant change = Instant.parse("2010-01-01T00:00:00Z");
            for (int turn = 0; turn < 4; turn++) {
                change = turn % 2 == 0 ? zone.getRules().nextTransition(change).getInstant() : change;
                Bars bars = bars(length, "00:00-23:59:59", turn % 2 == 0 ? zone : null);
                List<Tick> made = new ArrayList<>();
                for (int minute = -3000; minute < 3000; minute += 5) {
                    Instant time = change.plusSeconds(60L * minute);
                    int offset = zone.getRules().getOffset(time).getTotalSeconds();
                    Tick plain = tick(time);
                    bars.add(
                            new Tick(
                                    "A",
                                    plain.epochNanoseconds(),
                                    Tag.INSTANT,
                                    plain.close(),
                                    null,
                                    null,
                                    0,
                                    0,
                                    false,
                                    offset),
                            made::add);
                }
                assertThat(made)
                        .map(Tick::time)
                        .as("%s at %s", name, change)
                        .isSorted()
                        .doesNotHaveDuplicates()
                        .hasSizeGreaterThan(2);
            }
        }
    }

    /** Rows on weekdays from the start of 2023, but for two Fridays off in April 2024. */
    @ParameterizedTest
    @CsvSource({
        "1w, P1D, 2024-05-14, true",
        "1w, P1D, 2024-05-16, true",
        "1w, P1D, 2024-05-17, false",
        "1d, P1D, 2024-05-14, false",
        "1mo, P1D, 2024-05-24, true",
        "1mo, P1D, 2024-05-30, true",
        "1mo, P1D, 2024-05-31, false",
        "1mo, P1D, 2024-06-27, true",
        "1mo, P1D, 2024-06-28, false",
        "1y, P1D, 2024-11-29, true",
        "1y, P1D, 2024-12-31, false",
        "1w, P7D, 2024-05-13, false",
        "1mo, P7D, 2024-05-20, true",
        "1mo, P7D, 2024-05-27, false"
    })
    void aLastBarOfDaysIsUnfinishedIfMoreWouldUsuallyCome(
            String length, Period step, LocalDate last, boolean unfinished) {
        Stream<Tick> ticks = LocalDate.of(2023, 1, 2)
                .datesUntil(last.plusDays(1), step)
                .filter(day -> day.getDayOfWeek().compareTo(DayOfWeek.SATURDAY) < 0)
                .filter(day -> !List.of("2024-04-19", "2024-04-26").contains(day.toString()))
                .map(day -> tick(day.atStartOfDay()));

        assertThat(isUnfinished(length, ticks)).isEqualTo(unfinished);
    }

    /** A row a minute from 09:15 to 15:29, and on Fridays to 12:29. */
    @ParameterizedTest
    @CsvSource({
        "5m, 14T10:04, false",
        "5m, 14T10:03, true",
        "1h, 14T15:29, false",
        "1h, 14T14:29, true",
        "4h, 14T15:29, false",
        "4h, 14T13:00, true",
        "1d, 14T15:29, false",
        "1d, 14T15:00, true",
        "1d, 17T12:29, false",
        "1w, 17T12:29, false",
        "1w, 17T11:00, true"
    })
    void aLastBarMayEndWithItsDayOrWeek(String length, String last, boolean unfinished) {
        LocalDateTime end = LocalDateTime.parse("2024-05-" + last);
        Stream<Tick> ticks = Stream.iterate(
                        LocalDateTime.parse("2024-04-29T00:00"),
                        time -> !time.isAfter(end),
                        time -> time.plusMinutes(1))
                .filter(time -> {
                    int minute = time.toLocalTime().toSecondOfDay() / 60;
                    int day = time.getDayOfWeek().getValue();
                    return day < 6 && minute >= 555 && minute < (day == 5 ? 750 : 930);
                })
                .map(BarsTest::tick);

        assertThat(isUnfinished(length, ticks)).isEqualTo(unfinished);
    }

    @Test
    void randomWaitsSeldomMakeAWholeBarUnfinished() {
        Random random = new Random(1);
        int whole = 0;
        int halves = 0;
        for (int trial = 0; trial < 100; trial++) {
            List<Tick> ticks = Stream.iterate(
                            0.0, time -> time < 6000, time -> time - 2 * Math.log(random.nextDouble()))
                    .map(time -> tick(Instant.EPOCH.plusMillis((long) (1000 * time))))
                    .toList();
            whole += isUnfinished("5m", ticks.stream()) ? 1 : 0;
            halves +=
                    isUnfinished("5m", ticks.stream().filter(tick -> tick.time().getEpochSecond() < 5850)) ? 1 : 0;
        }
        assertThat(whole).isLessThanOrEqualTo(2);
        assertThat(halves).isEqualTo(100);
    }

    @Test
    void aCloseThatSummerTimeHasMovedInUtcStillFinishesItsDay() {
        Stream<Tick> ticks = Stream.iterate(
                        Instant.parse("2024-03-01T05:00:00Z"), time -> time.plus(Duration.ofMinutes(10)))
                .limit(11 * 144 - 6)
                .filter(time -> time.atZone(NEW_YORK).getHour() >= 10
                        && time.atZone(NEW_YORK).getHour() < 16)
                .map(BarsTest::tick);

        assertThat(isUnfinished("1d", ticks)).isFalse();
    }

    /** The state is stored and read back before the end. */
    private static boolean isUnfinished(String length, Stream<Tick> ticks) {
        BarSize size = new BarSize(PatternOption.BARS.parse(length), Session.allDay(null));
        Bars bars = new Bars(size);
        ticks.forEach(tick -> bars.add(tick, bar -> {}));
        List<Tick> last = new ArrayList<>();
        boolean isLeftOut = Trial.restored(bars, new Bars(size)).finish(last::add) != null;
        assertThat(last).hasSize(isLeftOut ? 0 : 1);
        return isLeftOut;
    }

    private static Bars bars(String length, String typedHours, ZoneId zone) {
        Hours hours = Hours.parse(typedHours).orElseThrow();
        return new Bars(
                new BarSize(PatternOption.BARS.parse(length), Session.between(hours.start(), hours.end(), zone)));
    }

    private static Tick tick(LocalDateTime time) {
        Tick tick = tick(time.toInstant(ZoneOffset.UTC));
        return new Tick("A", tick.epochNanoseconds(), Tag.LOCAL_TIME, tick.close(), null, null, 0, 0, false);
    }

    private static Tick tick(Instant time) {
        return Tick.of("A", time, BigDecimal.ONE);
    }
}
