package io.tickgrep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The evening scan, on a folder of daily files. */
class ScanIT extends OnMiniCluster {
    private static final LocalDate FIRST_DAY = LocalDate.of(2024, 1, 1);

    @TempDir
    Path stocks;

    /** The same W in each: it is forming from day 42, and its neck is passed on day 51. */
    @BeforeEach
    void writeStocks() throws IOException {
        write("OLD", 0, 101);
        write("GONE", 0, 46);
        write("NEW", 45, 56);
        write("SOON", 55, 46);
    }

    @Test
    void itKeepsWhatIsRecentAndWhatStillTrades() {
        Outcome outcome = Outcome.of("--pattern=bullish", "--forming", "--last=2w", "--format=csv", stocks);
        assertThat(outcome.succeeded().results()).isEqualTo("""
                symbol,pattern,direction,status,start_time,confirmed_time,confirmed_price,trigger_price,target_price,stop_price,distance_pct,outcome,last_price
                NEW,double-bottom,bullish,confirmed,2024-03-06,2024-04-06,111,110,120,100,,open,115
                SOON,double-bottom,bullish,forming,2024-03-16,,,110,120,100,4.7619,open,105
                """);
    }

    @Test
    void toGivesWhatAScanOnThatEveningGave() {
        assertThat(Outcome.of("--pattern=bullish", "--forming", "--last=1w", "--to=2024-02-15", "--format=csv", stocks)
                        .rows())
                .containsExactly(
                        "GONE,double-bottom,bullish,forming,2024-01-21,,,110,120,100,4.7619,open,105",
                        "OLD,double-bottom,bullish,forming,2024-01-21,,,110,120,100,4.7619,open,105");
    }

    @Test
    void jsonLinesAddsTheKeyPoints() {
        assertThat(Outcome.of("--pattern=shapes", "--symbols=OLD", "--format=jsonl", stocks)
                        .succeeded()
                        .results())
                .endsWith("""
                        "points":[{"name":"first_bottom","time":"2024-01-21","price":100},\
                        {"name":"neck","time":"2024-01-31","price":110},\
                        {"name":"second_bottom","time":"2024-02-10","price":100}]}
                        """);
    }

    @Test
    void anEmptyScanSaysThatOlderMatchesWereLeftOut() {
        assertThat(Outcome.of("--pattern=double-bottom", "--last=1d", stocks)
                        .succeeded()
                        .messages())
                .contains("A longer --last would find up to 2 matches");
    }

    @Test
    void weeklyBarsStartOnMonday() {
        assertThat(Outcome.of("--bars=1w", "--symbols=OLD", "--format=csv", stocks)
                        .rows())
                .containsExactly(
                        "OLD,2024-01-01,2024-01-15,2024-01-22,114,100,107,2,12.2807,2024-01-28",
                        "OLD,2024-01-22,2024-02-05,2024-02-12,107,101,108,2,5.6075,2024-02-18");
    }

    /** The last bar has one of its two days, and the one before it is older than --last. */
    @Test
    void aShapeIsStillFormingInAnUnfinishedBar() {
        assertThat(Outcome.of(
                                "--pattern=double-bottom",
                                "--swing=2",
                                "--forming",
                                "--bars=2d",
                                "--last=0d",
                                "--to=2024-02-14",
                                "--symbols=OLD",
                                "--format=csv",
                                stocks)
                        .rows())
                .singleElement()
                .asString()
                .contains("forming");
    }

    /** A point a day: down from 120 to 100, up to 110, down to 100, and up for good. */
    private void write(String symbol, int firstDay, int days) throws IOException {
        List<String> lines = new ArrayList<>(List.of("date,close"));
        for (int day = 0; day < days; day++) {
            lines.add(FIRST_DAY.plusDays(firstDay + day) + ","
                    + (100 + Math.min(Math.abs(day - 20), Math.abs(day - 40))));
        }
        Files.write(stocks.resolve(symbol + ".csv"), lines);
    }
}
