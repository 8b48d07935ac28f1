package io.tickgrep.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code --trades} and {@code --by}, from a file to the results. */
class TradesIT {
    private static final String CSV = "--format=csv";
    private static final String V_QUERY = "--sql=data/queries/v-shape.sql";
    private static final String STOCKS = "data/stocks";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"--pattern=v-shape", V_QUERY, V_QUERY + " --bars=1d"})
    void entersAtTheNextOpenAndPassesOverALowOfZero(String search) throws IOException {
        Path file = Files.writeString(folder.resolve("a.csv"), """
                Date,Open,High,Low,Close
                2024-01-01,100,100,100,100
                2024-01-02,100,100,90,90
                2024-01-03,90,96,90,95
                2024-01-04,100,103,0,102
                2024-01-05,102,111,101,104
                2024-01-08,104,105,103,105
                """);

        Outcome outcome = Outcome.of(
                CSV, "--trades", "--stop=5%", "--target=2R", "--cost=0.1%", List.of(search.split(" ")), file);

        assertThat(outcome.results())
                .contains("entry_time,entry_price,exit_time,exit_price,outcome,bars_held,net_pct,r");
        assertThat(outcome.rows())
                .singleElement()
                .asString()
                .contains(",2024-01-04,100,2024-01-05,110,target,2,9.7900,1.9580");
    }

    @Test
    void aStopInAtrIsThatOfTheIndicatorEvenJustAfterSince() {
        List<String> rows = Outcome.of(
                        CSV,
                        "--show=atr(14) AS atr",
                        "--since=2024-06-01",
                        "--trades",
                        "--stop=2atr",
                        "--target=1atr",
                        STOCKS)
                .rows();

        assertThat(rows).noneMatch(row -> row.contains("skipped"));
        assertThat(rows.stream().filter(row -> row.contains(",stop,")).map(row -> row.split(",")))
                .hasSizeGreaterThan(50)
                .allSatisfy(cells -> assertThat((number(cells, 7) - number(cells, 5)) / number(cells, 9))
                        .isCloseTo(-2 * number(cells, 1), within(0.002)));
    }

    /** The first trade lasts to the end, and there are more matches after it than are held in memory. */
    @ParameterizedTest
    @ValueSource(strings = {"--pattern=v-shape", V_QUERY})
    void aTradeThatStaysOpenKeepsItsPlace(String search) throws IOException {
        Path file = Walks.of(1, 2, 20_000).write(folder.resolve("walks.csv"));

        List<String> traded =
                Outcome.of(CSV, search, "--trades", "--stop=5", file).rows();

        assertThat(traded).anyMatch(row -> row.contains(",open,")).anyMatch(row -> row.contains(",stop,"));
        assertThat(Walks.firstSevenColumns(traded))
                .isEqualTo(Walks.firstSevenColumns(Outcome.of(CSV, search, file).rows()));
    }

    @Test
    void theStatisticsOfTradesAreTheSameAtAnyParallelism() {
        List<String> options =
                List.of(CSV, "--pattern=shapes,v-shape", "--trades", "--hold=20", "--stats", "--by=year(ts)", STOCKS);

        Outcome alone = Outcome.of("--parallelism=1", options).succeeded();

        assertThat(alone.results())
                .startsWith("pattern,direction,group,trades,win_pct,mean_net_pct,mean_r,profit_factor,median_bars,"
                        + "base_net_pct,edge_pct,edge_low_pct,edge_high_pct\n")
                .contains("v-shape,bullish,2024,")
                .isEqualTo(Outcome.of("--parallelism=3", options).results());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--by=ts >= '2025-01-01'",
                "--by=date_trunc(month, ts) >= '2025-01-01'",
                "--by=year(end_time) > 2024 and price > 0",
                "--by=late;--show=year(ts) > 2024 AS late"
            })
    void aGroupOfTimesHasTheBaseOfThoseTimes(String options) {
        List<String> study = List.of(CSV, "--forward=5", "--stats", STOCKS);

        List<String> groups = Outcome.of(List.of(options.split(";")), study).rows();

        assertThat(groups.get(0)).startsWith("v-shape,bullish,false,5,");
        String since = Outcome.of("--since=2025-01-01", study).rows().get(0);
        assertThat(List.of(groups.get(1).replace("true,", "").split(",")).subList(0, 9))
                .isEqualTo(List.of(since.split(",")).subList(0, 9));
    }

    @Test
    void aGroupOfAnIndicatorHasTheBaseOfAllTicks() {
        List<String> study = List.of(CSV, "--forward=5", "--stats", STOCKS);

        List<String> groups = Outcome.of("--by=rsi(14) > 50", study).rows();

        assertThat(groups.stream().map(row -> row.split(",")[2])).containsExactly("false", "true", "");
        assertThat(groups.get(1).replace("true,", ""))
                .isEqualTo(Outcome.of("--if=rsi(14) > 50", study).rows().get(0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"day_of_week(ts)", "extract(month from ts) > 6", "date_part(quarter, ts)"})
    void aGroupThatComesRoundAgainHasTheBaseOfAllTicks(String group) {
        List<String> rows = Outcome.of(
                        CSV, "--pattern=any", "--forward=1", "--stats", "--by=" + group, "data/stocks/ELM.csv")
                .rows();

        assertThat(rows).hasSizeGreaterThan(1);
        assertThat(rows.stream().map(row -> row.split(",")[8]).distinct()).hasSize(1);
    }

    @Test
    void aVerdictGoesByTheDirection() throws IOException {
        // Each turn is followed at once by the next, so a V is followed by a fall, and a peak by a rise.
        Path file = Walks.of(1, 1, 3000).write(folder.resolve("walks.csv"));

        assertThat(Outcome.of("--pattern=v-shape,peak", "--forward=1", file).messages())
                .contains(
                        "It failed: prices did better after it than after any tick.",
                        "peak (bearish) at 1 tick failed; v-shape (bullish) at 1 tick failed.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            --trades;                                      --trades needs an exit
            --trades --pattern=double-top,v-shape;         --trades needs an exit for v-shape
            --trades --target=2R;                          needs --stop
            --trades --stop=2R;                            --stop takes a distance
            --trades --stop=0%;                            --stop takes a distance
            --trades --hold=5,10;                          --hold takes a number
            --trades --hold=3m;                            for months, write 3mo
            --trades --hold=5 --cost=-1%;                  --cost takes
            --trades --hold=5 --side=up;                   --side is long or short
            --stop=5%;                                     Add --trades
            --forward=5 --by=symbol;                       --by splits the rows of --stats
            --forward=5 --stats --by=rsi(14);              limit of 1,000 groups
            --trades --hold=5 --if=net_pct>0;              hindsight
            --follow --stop=5%;                            --stop cannot go with --follow
            """)
    void refuses(String options, String message) {
        Outcome.of(List.of(options.split(" ")), STOCKS).assertRefused(2, message);
    }

    /** Counted from the end of the row, from 1. */
    private static double number(String[] cells, int fromEnd) {
        return Double.parseDouble(cells[cells.length - fromEnd]);
    }
}
