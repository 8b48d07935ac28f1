package io.tickgrep.write.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The pages that real runs write: a scan's gallery, shapes, statistics and queries. */
class RunPageTest extends InBrowsers {

    private static final String ON_HIGHS = "SELECT * FROM ticks MATCH_RECOGNIZE (PARTITION BY symbol ORDER BY ts"
            + " MEASURES A.ts AS start_time, B.ts AS top_time, C.ts AS end_time, A.High AS start_high,"
            + " B.High AS top_high, C.High AS end_high PATTERN (A B C)"
            + " DEFINE B AS High > PREV(High), C AS High < PREV(High))";

    @Test
    void aScanOpensOnAGalleryNewestFirstWhoseCardsOpenTheChart() throws IOException {
        openScan();

        assertThat(browser.texts("#charts")).isEmpty();
        assertThat(browser.texts(".card .when").subList(0, 8))
                .allMatch(time -> time.startsWith("2025-"))
                .isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(browser.texts(".card").get(0))
                .matches("(?s)[A-Z]+\n.*\n[a-z-]+\n(bull|bear)ish\n(forming|still open|hit its).*");
        assertThat(browser.pixelsOf("up", ".card canvas")).isPositive();

        int all = browser.texts(".card").size();
        browser.press("#gallery-pattern", "double-t");
        assertThat(browser.texts(".card .pattern")).hasSizeBetween(1, all - 1).containsOnly("double-top");
        assertThat(browser.text("#path-heading")).isEqualTo("Mean path after double-top (bearish)");

        String symbol = browser.texts(".card b").get(0);
        browser.click(".card");
        assertThat(browser.texts("#gallery, #symbol-name, #chosen .pattern")).containsExactly(symbol, "double-top");
        browser.back();
        assertThat(browser.texts(".card .pattern")).isNotEmpty().containsOnly("double-top");
    }

    @Test
    void aShapeHasCandlesVolumeNamedLinesLevelsAndItsForwardTick() throws IOException {
        openScan();
        browser.press("#gallery-pattern", "double-t");

        browser.click(".card:last-child");

        assertThat(browser.texts(".tag"))
                .map(text -> text.replaceAll("[0-9.]+", "N"))
                .containsExactlyInAnyOrder("neckline", "target N", "stop N");
        assertThat(browser.texts(".label b")).contains("first top", "second top", "5 bars later");
        assertThat(List.of("up", "down", "volume", "line", "target", "stop", "forward"))
                .allMatch(colour -> browser.pixelsOf(colour) > 10);
    }

    @Test
    void theStatisticsComeFirstWithEachEdgeAndTheMeanPath() throws IOException {
        openRun("--forward=1,10", "data/sample.csv");

        assertThat(browser.boxes("#statistics").get(0).y).isLessThan(100);
        assertThat(browser.text("#verdict")).startsWith("Of 2 edges tested");
        assertThat(browser.texts("#edges .interval")).hasSize(2).allMatch(text -> text.matches(".*% to .*%"));
        List<String> meanAndBase = browser.texts("#edges tr:last-child td").subList(5, 7);
        assertThat(browser.texts("#path text[class]"))
                .zipSatisfy(meanAndBase, (end, cell) -> assertThat(figure(end)).isCloseTo(figure(cell), within(0.006)));
        assertThat(browser.boxes("#path polyline")).hasSize(2);
    }

    @Test
    void thePercentagesAreInViewAndTheSymbolStays() throws IOException {
        browser.resize(900, 900);
        openRun("--forward=1,10", "data/sample.csv");
        Rectangle view = browser.boxes("#match-scroller").get(0);

        assertThat(browser.texts("#match-table th").subList(1, 4))
                .containsExactly("symbol", "drop_pct", "forward_1_pct");
        assertThat(browser.boxes("#match-table th").subList(1, 5)).allMatch(box -> box.getMaxX() <= view.getMaxX());
        Rectangle symbol = browser.boxes(ROW + " td").get(1);
        assertThat(browser.run("(all[0].scrollLeft = 5000, all[0].scrollLeft)", "#match-scroller")
                        .asInt())
                .isGreaterThan(300);
        assertThat(browser.boxes(ROW + " td").get(1).x).isCloseTo(symbol.x, within(1));
    }

    @Test
    void aQueryOnTheHighsIsLabelledWithThemAndShownWhole() throws IOException {
        openHighs();

        browser.click(ROW);

        assertThat(browser.texts(".label"))
                .containsExactly(
                        "A High 101\n2024-01-01",
                        "B High 120\n2024-01-02",
                        "C High 103\n2024-01-03",
                        "1 bar later 104\n2024-01-04");
        assertThat(browser.text("#chart-note"))
                .isEqualTo("The key points show High, which the query reads. Returns are those of Close.");
        assertThat(browser.text("#query")).isEqualTo(ON_HIGHS);
        assertThat(browser.boxes("#query").get(0).width).isGreaterThan(1000);
        assertThat(browser.run("all[0].scrollWidth <= all[0].clientWidth", "#query")
                        .asBoolean())
                .isTrue();
    }

    @Test
    void aFormingShapeHasItsTriggerAndDistanceOnItsCardAndItsChart() throws IOException {
        openRun("--pattern=shapes", "--forming", "--forward=5", "data/stocks");
        assertThat(browser.texts("#card-key li")).contains("key points", "trigger", "target", "stop");
        assertThat(browser.texts(".card .forward")).isNotEmpty().allMatch(text -> text.matches(".*% in 5 bars"));
        assertThat(browser.run("all.every((each) => each.scrollWidth <= each.clientWidth)", ".card .facts")
                        .asBoolean())
                .isTrue();
        browser.press("#gallery-status", "f");
        String onCard = browser.texts(".card .trigger").get(0);

        browser.click(".card");

        Map<String, String> row = chosenRow();
        String distance = onCard.replaceAll(".*, | to go", "");
        assertThat(onCard).startsWith("trigger " + row.get("trigger_price") + ", ");
        assertThat(figure(distance)).isCloseTo(figure(row.get("distance_pct")), within(0.006));
        assertThat(browser.texts(".tag")).contains(onCard);
        assertThat(browser.pixelsOf("trigger")).isPositive();
    }

    @Test
    void aSwingPointLiesOnItsOwnPriceThoughABarIsBothAHighAndALow() throws IOException {
        Path file = Files.writeString(folder.resolve("ACME.csv"), """
                Date,Open,High,Low,Close
                2024-01-01,100,101,99,100
                2024-01-02,92,93,90,92
                2024-01-03,105,110,104,106
                2024-01-04,97,98,95,96
                2024-01-05,105,108,104,105
                2024-01-08,107,120,94,107
                2024-01-09,108,109,107,108
                2024-01-10,108,109,107,108
                """);
        openRun("--swing=5%", "--query", """
                SELECT * FROM swings MATCH_RECOGNIZE (PARTITION BY symbol ORDER BY ts MEASURES A.ts AS start_time
                AFTER MATCH SKIP TO NEXT ROW PATTERN (A B) DEFINE A AS kind <> '')""", file.toString());

        List<String> points = new ArrayList<>();
        for (int match = browser.texts(ROW).size(); match > 0; match--) {
            browser.type("n");
            points.add(browser.text("#announcement").replaceAll(".*: ", ""));
        }

        assertThat(points).containsExactly("A 101, B 90", "A 90, B 110", "A 110, B 95", "A 95, B 120", "A 120, B 94");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ticks                            | A.ts   | Low > A.High * 1.02                 | A High 101, B Low 104
            ticks                            | A.ts   | Low > PREV(High)                    | A High 101, B Low 104
            ticks                            | A.Open | Low > 103                           | A Open 99.5, B Low 104
            (SELECT *, High AS h FROM ticks) | A.ts   | Close > Open AND B.Low > A.h        | A High 101, B Open 105, Low 104, Close 106
            """)
    void eachPointLiesOnThePriceThatTheQueryReadForItsVariable(String table, String measure, String test, String points)
            throws IOException {
        Path file = Files.writeString(folder.resolve("ACME.csv"), """
                Date,Open,High,Low,Close
                2024-01-01,99.5,101,99,100
                2024-01-02,105,110,104,106
                """);
        String query = "SELECT * FROM %s MATCH_RECOGNIZE (ORDER BY ts MEASURES %s AS m PATTERN (A B) DEFINE B AS %s)";
        openRun("--query", query.formatted(table, measure, test), file.toString());

        browser.click(ROW);

        assertThat(browser.text("#announcement")).endsWith(": " + points);
    }

    @Test
    void instantsAreInTheZoneAndThePageSaysSo() throws IOException {
        Path file = Files.writeString(folder.resolve("ACME.csv"), """
                time,price
                2024-11-03T05:30:00Z,10
                2024-11-03T05:50:00Z,9.9
                2024-11-03T06:10:00.250Z,10
                """);
        openRun("--zone=America/New_York", file.toString());

        browser.click(ROW);

        assertThat(browser.text("#zone")).isEqualTo("Times are in America/New_York");
        assertThat(browser.texts(".label small"))
                .containsExactly("2024-11-03 01:30:00", "2024-11-03 01:50:00", "2024-11-03 01:10:00.250");
        assertThat(chosenRow())
                .containsEntry("start_time", "2024-11-03T01:30:00-04:00")
                .containsEntry("end_time", "2024-11-03T01:10:00.250-05:00");
        assertThat(browser.text("#summary")).contains("The table's times are in America/New_York.");
    }

    @Test
    void theIndicatorsThatAreNamedAreDrawnAndReadOut() throws IOException {
        openRun(
                "--pattern=any",
                "--last=1d",
                "--if=close > sma(50) AND sma(volume, 20) > 0",
                "--show=sma(50) AS mean, rsi(14) AS rsi, rsi(5), macd(12, 26), macd_signal(12, 26, 9)",
                "data/stocks");
        assertThat(browser.texts("#card-key li")).contains("sma(50)", "sma(volume, 20)");
        assertThat(browser.pixelsOf("indicator-0", ".card canvas")).isPositive();
        String onCard = browser.texts(".card .indicator-1").get(0);

        browser.click(".card");

        Map<String, String> row = chosenRow();
        assertThat(row.get("rsi")).hasSizeLessThan(9);
        assertThat(figure(onCard.replace("rsi(14) ", ""))).isCloseTo(figure(row.get("rsi")), within(0.006));
        assertThat(browser.texts("#chart-key li")).hasSize(6).contains(onCard);
        assertThat(figure(browser.text("#chart-key .indicator-0 b"))).isCloseTo(figure(row.get("mean")), within(1e-4));
        assertThat(browser.pixelsOf("indicator-0")).isGreaterThan(100);
        assertThat(browser.boxes("#panes canvas")).hasSize(2);
        assertThat(browser.pixelsOf("indicator-2", "#panes :first-child")).isGreaterThan(100);
        assertThat(browser.pixelsOf("indicator-4", "#panes :last-child")).isGreaterThan(100);
    }

    @Test
    void aCandlestickIsBoxedWithItsHighAndItsLow() throws IOException {
        Path file = Files.writeString(folder.resolve("ACME.csv"), """
                Date,Open,High,Low,Close
                2024-01-01,104,105,102,103
                2024-01-02,103,104,101,102
                2024-01-03,102,102.5,100,101
                2024-01-04,100.5,103.5,100.2,103
                """);
        openRun("--pattern=engulfing", "--trend=any", file.toString());

        browser.click(".card");

        assertThat(browser.texts("#chosen > *")).containsExactly("engulfing", "bullish");
        assertThat(browser.texts(".label")).containsExactly("low 100\n2024-01-03", "high 103.5\n2024-01-04");
        assertThat(List.of("match", "up", "down")).allMatch(colour -> browser.pixelsOf(colour) > 300);
    }

    @Test
    void marksABreak() throws IOException {
        openHighs();

        assertThat(browser.texts(".tag")).containsExactly("break");
        assertThat(browser.pixelsOf("break")).isPositive();
    }

    /** The closes only rise, until a split. */
    private void openHighs() throws IOException {
        Path file = Files.writeString(folder.resolve("ACME.csv"), """
                Date,Open,High,Low,Close,Adj Close
                2024-01-01,100,101,99,100,50
                2024-01-02,100,120,99,101,50.5
                2024-01-03,101,103,99,102,51
                2024-01-04,102,104,99,104,52
                2024-01-05,104,106,99,106,53
                2024-01-08,53,106,52,54,54
                """);
        openRun("--forward=1", "--query", ON_HIGHS, file.toString());
    }
}
