package io.tickgrep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Sessions, months and unfinished bars, from the command line. */
class BarsIT extends OnMiniCluster {
    private static final String EVERY_BAR = "--query=SELECT ts, close, known_time FROM bars"
            + " MATCH_RECOGNIZE (ORDER BY ts ALL ROWS PER MATCH PATTERN (A))";

    private static final String MONTHS = """
            2024-01-31,50
            2024-02-15,55
            2024-02-29,48
            2024-03-01,40
            2024-03-28,53
            2024-04-30,54
            """;

    /** The offset changes between Friday and Monday. */
    private static final String SUMMER_TIME = """
            2024-03-08 09:30:00-05:00,9
            2024-03-08 10:15:00-05:00,8
            2024-03-11 09:30:00-04:00,6
            2024-03-11 10:15:00-04:00,7
            2024-03-12 09:30:00-04:00,5
            2024-03-12 10:15:00-04:00,9
            """;

    @TempDir
    Path folder;

    @Test
    void barsStartAtTheOpen() throws IOException {
        Path file = write("""
                2024-05-14 09:15:00+05:30,50.0
                2024-05-14 09:30:00+05:30,50.2
                2024-05-14 09:45:00+05:30,49.6
                2024-05-14 10:00:00+05:30,50.4
                """);
        for (List<String> zone : List.of(List.<String>of(), List.of("--zone=Asia/Kolkata"))) {
            assertThat(run(EVERY_BAR, "--bars=30m", "--hours=09:15-15:30", zone, file)
                            .rows())
                    .containsExactly(
                            "2024-05-14T03:45:00Z,50.2,2024-05-14T04:00:00Z",
                            "2024-05-14T04:15:00Z,50.4,2024-05-14T04:30:00Z");
        }
    }

    @Test
    void eachRowGoesByItsOwnOffsetInAFileAndOnAFeed() throws Exception {
        String match =
                "KITE,2024-03-08T14:30:00Z,2024-03-11T13:30:00Z,2024-03-12T13:30:00Z,8,7,9,1,12.5000,2024-03-12T14:15:00Z";
        List<String> options = List.of("--bars=1h", "--hours=09:30-16:00");

        assertThat(run(options, write(SUMMER_TIME)).rows()).containsExactly(match);
        try (LiveRun run = LiveRun.of(options, "--symbol=KITE", "-")) {
            run.send("time,close", SUMMER_TIME + "2024-03-13 09:30:00-04:00,1");
            Outcome outcome = run.finish();
            assertThat(outcome.rows()).containsExactly(match);
            assertThat(outcome.messages()).contains("The last bar of 1 symbol is unfinished");
        }
    }

    @Test
    void daysGoByTheWrittenOffset() throws IOException {
        Path file = write("""
                2024-01-15 10:00:00+11:00,50
                2024-01-15 15:00:00+11:00,52
                2024-01-16 10:00:00+11:00,52.5
                2024-01-16 15:00:00+11:00,51
                """);
        assertThat(run(EVERY_BAR, "--bars=1d", file).rows())
                .containsExactly("2024-01-15,52,2024-01-15T04:00:00Z", "2024-01-16,51,2024-01-16T04:00:00Z");
    }

    @Test
    void sundayEveningIsPartOfMonday() throws IOException {
        Path file = write("2024-05-10 16:00,100\n2024-05-12 18:00,95\n2024-05-13 16:00,101\n");
        assertThat(run(EVERY_BAR, "--bars=1d", "--hours=18:00-17:00", file).rows())
                .containsExactly("2024-05-10,100,2024-05-10T16:00:00", "2024-05-13,101,2024-05-13T16:00:00");
    }

    @Test
    void barsFollowEachOtherWhenTheClocksGoBack() throws IOException {
        Path file = write(IntStream.range(0, 36)
                .mapToObj(step ->
                        Instant.parse("2024-11-03T04:00:00Z").plusSeconds(300L * step) + "," + (100 + step) + "\n")
                .collect(Collectors.joining()));
        assertThat(run(EVERY_BAR, "--bars=45m", "--zone=America/New_York", file).rows())
                .map(row -> row.substring(11, 16) + row.substring(20, 24))
                .containsExactly("04:00,108", "04:45,117", "05:30,123", "06:00,129");
    }

    @Test
    void monthsAreThoseOfTheCalendarAndTheKnownTimeIsLast() throws IOException {
        assertThat(run("--bars=1mo", "--within=2mo", "--last=2mo", "--forward=1mo", write(MONTHS))
                        .succeeded()
                        .results())
                .isEqualTo("""
                        symbol,start_time,bottom_time,end_time,start_price,bottom_price,end_price,falls,drop_pct,forward_pct,known_time
                        KITE,2024-01-01,2024-02-01,2024-03-01,50,48,53,1,4.0000,1.8868,2024-03-28
                        """);
    }

    @ParameterizedTest
    @CsvSource({"--last=3m, write 3mo", "--within=6m, write 6mo", "--bars=1m, write 1mo", "'--forward=5,2h', Give days"
    })
    void aPartOfADayIsRefusedOnDailyRows(String option, String hint) throws IOException {
        run(option, write(MONTHS)).assertRefused(2, "a row for each day", hint);
    }

    /** On Wednesday the fifth week stands at 49, and that V is gone by Friday. */
    @Test
    void anUnfinishedWeekDecidesNoMatch() throws IOException {
        int[] closes = {50, 51, 52, 48, 47, 50};
        Path file = write(IntStream.range(0, 42)
                .filter(day -> day % 7 < 5)
                .mapToObj(day ->
                        LocalDate.of(2024, 4, 15).plusDays(day) + "," + (day == 30 ? 49 : closes[day / 7]) + "\n")
                .collect(Collectors.joining()));

        Outcome wednesday = run("--bars=1w", "--to=2024-05-15", file);
        assertThat(wednesday.rows()).isEmpty();
        assertThat(wednesday.messages()).contains("unfinished");
        Outcome query = run(EVERY_BAR, "--bars=1w", "--to=2024-05-15", file);
        assertThat(query.rows()).hasSize(4);
        assertThat(query.messages()).contains("unfinished");
        Outcome friday = run("--bars=1w", file);
        assertThat(friday.rows()).containsExactly("KITE,2024-04-29,2024-05-13,2024-05-20,52,47,50,2,9.6154,2024-05-24");
        assertThat(friday.messages()).doesNotContain("unfinished");
    }

    private static Outcome run(Object... arguments) {
        return Outcome.of("--format=csv", Outcome.words(arguments));
    }

    private Path write(String rows) throws IOException {
        return Files.writeString(folder.resolve("KITE.csv"), "time,close\n" + rows);
    }
}
