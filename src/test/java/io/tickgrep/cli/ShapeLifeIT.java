package io.tickgrep.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.tickgrep.Tick;
import io.tickgrep.find.pattern.Sketches;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Outcomes and events from the command line, on files and on a feed. */
class ShapeLifeIT {
    private static final LocalDate FIRST_DAY = LocalDate.of(2024, 1, 1);

    @TempDir
    Path folder;

    private Path stocks;

    /** The same W in each. Its neck at 110 is passed on 2024-02-21, its target is 120, and its stop 100. */
    @BeforeEach
    void writeStocks() throws IOException {
        stocks = Files.createDirectory(folder.resolve("stocks"));
        write("WON", 52, 115, 121, 90);
        write("LOST", 52, 105, 99, 125);
        write("OPEN", 52, 112, 113, 114);
        write("SOON", 46);
    }

    @Test
    void aRecentShapeHasItsOutcomeAndTheLastPrice() {
        assertThat(run("--pattern=bullish", "--forming").succeeded().results()).isEqualTo("""
                symbol,pattern,direction,status,start_time,confirmed_time,confirmed_price,trigger_price,target_price,stop_price,distance_pct,outcome,last_price
                LOST,double-bottom,bullish,confirmed,2024-01-21,2024-02-21,111,110,120,100,,stop,125
                OPEN,double-bottom,bullish,confirmed,2024-01-21,2024-02-21,111,110,120,100,,open,114
                SOON,double-bottom,bullish,forming,2024-01-21,,,110,120,100,4.7619,open,105
                WON,double-bottom,bullish,confirmed,2024-01-21,2024-02-21,111,110,120,100,,target,90
                """);
    }

    @Test
    void anExpressionReadsThemBesideTheBreakoutsOwnTick() throws IOException {
        Path page = folder.resolve("page.html");
        assertThat(run(
                                "--pattern=double-bottom",
                                "--last=1w",
                                "--if=outcome <> 'stop' and close = 111",
                                "--show=last_price - close AS gain",
                                "--sort=gain",
                                "--report",
                                page)
                        .rows())
                .satisfiesExactly(
                        row -> assertThat(row).startsWith("WON,").endsWith(",target,90,-21"),
                        row -> assertThat(row).startsWith("OPEN,").endsWith(",open,114,3"));
        assertThat(page).content().contains("last_price");
    }

    @Test
    void theyStandBeforeTheReturns() {
        assertThat(run("--pattern=double-bottom", "--since=2024-02-01", "--symbols=OPEN", "--forward=1")
                        .rows())
                .singleElement()
                .asString()
                .endsWith(",open,114,0.9009");
    }

    @Test
    void theLastDaysEventsAreWhatChangedThen() {
        assertThat(run("--pattern=shapes", "--events", "--last=1d", "--to=2024-02-23", "--if=close > 0", "--show=close")
                        .rows())
                .containsExactly(
                        "LOST,double-bottom,bullish,confirmed,2024-01-21,2024-02-21,111,110,120,100,,stop,2024-02-23,99,99",
                        "WON,double-bottom,bullish,confirmed,2024-01-21,2024-02-21,111,110,120,100,,target,2024-02-23,121,121");
    }

    @Test
    void eventsGoIntoJsonLinesAndAReport() {
        Path page = folder.resolve("page.html");
        assertThat(Outcome.of("--pattern=double-bottom", "--events", "--format=jsonl", "--report", page, stocks)
                        .succeeded()
                        .results())
                .contains("\"event\":\"target\",\"event_time\":\"2024-02-23\",\"event_price\":121,\"points\":[");
        assertThat(page).content().contains("event_price");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            --pattern=shapes;--last=1w;--forward=5;--if=outcome = 'open' | hindsight
            --pattern=shapes;--events;--if=outcome = 'open'              | known only at the end
            --pattern=shapes;--follow;--show=last_price                  | known only at the end
            --pattern=shapes;--events;--forward=5                        | --events cannot go with --forward
            --pattern=dip;--events                                       | --events is for chart shapes
            --sql=data/queries/flink-v-shape.sql;--events                | --events applies to named patterns
            """)
    void whatCannotWorkIsRefused(String options, String reason) {
        run(List.of(options.split(";"))).assertRefused(2, reason);
    }

    /** The W is forming in the history. The feed pokes through its neck, is stopped, and goes on to its target. */
    @Test
    void aFeedGoesOnFromItsHistoryAndItsCheckpoint() throws Exception {
        Path feed = Files.write(
                folder.resolve("feed.csv"),
                List.of("symbol,time,price", "SOON,2024-02-16T10:00:00,106", "SOON,2024-02-16T11:00:00,110.5"));
        List<Object> options = List.of(
                "--pattern=bullish",
                "--events",
                "--bars=1d",
                "--checkpoint",
                folder.resolve("saved"),
                stocks.resolve("SOON.csv"),
                feed);
        try (LiveRun run = LiveRun.of(options)) {
            assertThat(run.awaitRows(1)).singleElement().asString().contains(",crossed,2024-02-16T11:00:00,110.5,");
            run.awaitCheckpoint(folder.resolve("saved"));
            run.interrupt();
        }
        Files.write(
                feed,
                List.of("SOON,2024-02-16T12:00:00,111", "SOON,2024-02-17T10:00:00,121", "SOON,2024-02-18T10:00:00,122"),
                StandardOpenOption.APPEND);
        try (LiveRun run = LiveRun.here(options)) {
            assertThat(run.awaitRows(2))
                    .satisfiesExactly(
                            row -> assertThat(row).contains(",confirmed,2024-02-16,111,2024-02-16T12:00:00"),
                            row -> assertThat(row).contains(",target,2024-02-17,121,"));
        }
    }

    @Test
    void aFeedGivesTheEventsOfAFile() throws Exception {
        List<String> lines = new ArrayList<>(List.of("symbol,time,price"));
        Stream.concat(Sketches.everyShape("A", 1).stream(), Sketches.everyShape("B", 2).stream())
                .sorted(Comparator.comparing(Tick::time))
                .forEach(tick -> lines.add(tick.toString().replace(' ', ',')));
        List<String> options = List.of("--pattern=shapes", "--events", "--bars=2m", "--show=sma(3) AS mean");
        List<String> inFile = Outcome.of(options, "--format=csv", Files.write(folder.resolve("all.csv"), lines))
                .rows();
        assertThat(inFile).anyMatch(row -> row.contains(",crossed,")).anyMatch(row -> row.contains(",cancelled,"));
        try (LiveRun run = LiveRun.here(options, "-")) {
            run.send(lines);
            assertThat(run.finish().rows()).containsExactlyInAnyOrderElementsOf(inFile);
        }
    }

    @Test
    void mostRealBreakoutsWereFormingABarEarlier() {
        Path real = Path.of("../shared/history/stocks");
        assumeTrue(Files.isDirectory(real), "the real files are not here");
        Map<String, String> latest = new HashMap<>();
        List<Boolean> wereForming = new ArrayList<>();
        for (String row :
                Outcome.of("--pattern=shapes", "--events", "--format=csv", real).rows()) {
            String[] cells = row.split(",");
            if (!cells[11].equals("target") && !cells[11].equals("stop")) {
                String before = latest.put(cells[0] + cells[1] + cells[2] + cells[4], cells[11]);
                if (cells[11].equals("confirmed")) {
                    wereForming.add("forming".equals(before));
                }
            }
        }
        assertThat(Collections.frequency(wereForming, true)).isGreaterThan(wereForming.size() * 85 / 100);
    }

    private Outcome run(Object... options) {
        return Outcome.of(Outcome.words(options), "--format=csv", stocks);
    }

    /** A point a day: down from 120 to 100, up to 110, down to 100, and up. Then come the other prices. */
    private void write(String symbol, int days, int... after) throws IOException {
        List<String> lines = new ArrayList<>(List.of("date,close"));
        IntStream.concat(
                        IntStream.range(0, days).map(day -> 100 + Math.min(Math.abs(day - 20), Math.abs(day - 40))),
                        IntStream.of(after))
                .forEach(price -> lines.add(FIRST_DAY.plusDays(lines.size() - 1) + "," + price));
        Files.write(stocks.resolve(symbol + ".csv"), lines);
    }
}
