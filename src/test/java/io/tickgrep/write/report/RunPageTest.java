package io.tickgrep.write.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.tickgrep.cli.Outcome;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The pages that real runs write: a scan's gallery, shapes, statistics and queries. */
class RunPageTest extends InBrowsers {
    private static final String ROW = "#match-table tbody tr";
    private static final String ON_HIGHS = "SELECT * FROM ticks MATCH_RECOGNIZE (PARTITION BY symbol ORDER BY ts"
            + " MEASURES A.ts AS start_time, B.ts AS top_time, C.ts AS end_time, A.High AS start_high,"
            + " B.High AS top_high, C.High AS end_high PATTERN (A B C)"
            + " DEFINE B AS High > PREV(High), C AS High < PREV(High))";
    /** By options, as a run takes longer than a test. */
    private static final Map<List<String>, String> PAGES = new HashMap<>();

    @Test
    void aScanOpensOnAGalleryNewestFirstWhoseCardsOpenTheChart() throws IOException {
        openScan();

        assertThat(browser.texts("#charts")).isEmpty();
        assertThat(browser.texts(".card .when").subList(0, 8))
                .allMatch(time -> time.startsWith("2025-"))
                .isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(browser.texts(".card").get(0))
                .matches("(?s)[A-Z]+\n.*\n[a-z-]+\n(bull|bear)ish\n(forming|confirmed)");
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
        assertThat(browser.texts(".label b")).contains("first top", "second top", "5 ticks later");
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
                        "1 tick later 104\n2024-01-04");
        assertThat(browser.text("#chart-note"))
                .isEqualTo("The key points show High, which the query reads. Returns are those of Close.");
        assertThat(browser.text("#query")).isEqualTo(ON_HIGHS);
        assertThat(browser.boxes("#query").get(0).width).isGreaterThan(1000);
        assertThat(browser.run("all[0].scrollWidth <= all[0].clientWidth", "#query")
                        .asBoolean())
                .isTrue();
    }

    @Test
    void marksABreak() throws IOException {
        openHighs();

        assertThat(browser.texts(".tag")).containsExactly("break");
        assertThat(browser.pixelsOf("break")).isPositive();
    }

    private void openScan() throws IOException {
        openRun("--pattern=shapes", "--forming", "--bars=2h", "--forward=5", "data/sample.csv");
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

    private void openRun(String... arguments) throws IOException {
        List<String> options = List.of(arguments).subList(0, arguments.length - 1);
        if (!PAGES.containsKey(options)) {
            Path report = folder.resolve("report.html");
            assertThat(Outcome.of("--report", report, List.of(arguments)).rows())
                    .isNotEmpty();
            PAGES.put(options, Files.readString(report));
        }
        open(PAGES.get(options));
    }

    private static double figure(String percent) {
        return Double.parseDouble(percent.replace('−', '-').replace("%", ""));
    }
}
