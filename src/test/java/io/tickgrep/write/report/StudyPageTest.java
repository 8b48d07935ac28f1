package io.tickgrep.write.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** What the page says came of the matches: verdicts, paths, outcomes and trades. */
class StudyPageTest extends InBrowsers {
    private static final String CHOSEN = "#edges [aria-selected=true]";

    @Test
    void aBearishPatternThatWasFollowedByARiseIsSaidToHaveFailed() throws IOException {
        openPeaks();

        browser.click("#sheets");
        browser.type("r" + Browser.ENTER);

        assertThat(browser.text("#row-verdict")).startsWith("peak (bearish), after 3 ticks. It failed");
        assertThat(browser.text(CHOSEN + " .edge")).startsWith("+");
        assertThat(browser.texts(CHOSEN + ".failed")).hasSize(1);
        assertThat(browser.texts("#statistics .worked")).isEmpty();
        assertThat(browser.text("#path-note")).isEqualTo("The line ends after 3 ticks, for 150 matches.");
    }

    @Test
    void aTradeHasItsEntryItsExitAndItsStatistics() throws IOException {
        openPeaks();
        assertThat(browser.texts("#edge-heading th")).contains("Trades", "Mean net", "Wins", "Profit factor");
        assertThat(browser.text(CHOSEN + " .count")).isEqualTo("150");
        assertThat(browser.text("#row-verdict")).startsWith("peak (bearish), traded. It failed");

        browser.click(ROW + " td");

        Map<String, String> row = chosenRow();
        assertThat(browser.texts("#key-points li.trade:not(.fact)"))
                .map(text -> text.replaceAll("^\\d+| \\S+ \\S+$", ""))
                .containsExactly(
                        "short entry " + row.get("entry_price"), "exit at its time limit " + row.get("exit_price"));
        assertThat(figure(browser.text(".fact.trade").replaceAll(".*: | net", "")))
                .isCloseTo(figure(row.get("net_pct")), within(0.006));
        assertThat(browser.texts("#chart .trade")).hasSize(2);
        assertThat(browser.pixelsOf("trade")).isGreaterThan(50);
    }

    @Test
    void aPathThatStopsShortHasNoFigureAndSaysWhereItEnds() throws IOException {
        Path file = Files.writeString(folder.resolve("ACME.csv"), """
                Date,Close
                2024-01-01,100
                2024-01-02,99
                2024-01-03,101
                2024-01-04,100
                2024-01-05,102
                2024-01-08,103
                2024-01-09,104
                """);
        openRun("--forward=10", "--stats", "--by=close > 0", file.toString());

        assertThat(browser.texts(CHOSEN + " td")).contains("true", "10 bars", "0");
        assertThat(browser.texts("#path text[class]")).containsOnly("");
        assertThat(browser.text("#path-note"))
                .isEqualTo("The line ends after 4 bars, for 1 of its 2 matches. None reaches 10 bars.");
        assertThat(browser.text("body").replace("tickgrep", "")).doesNotContain("tick");
    }

    @Test
    void aShapeSaysWhatBecameOfIt() throws IOException {
        openRun("--pattern=shapes", "--forming", "--forward=5", "data/stocks");
        browser.press("#gallery-outcome", "t");
        assertThat(browser.texts(".card .badge:last-child")).isNotEmpty().containsOnly("hit its target");
        String onCard = browser.texts(".card .facts .quiet").get(0);

        browser.click(".card");

        assertThat(browser.text("#chosen .target")).isEqualTo("hit its target");
        assertThat(chosenRow()).containsEntry("outcome", "target");
        assertThat(onCard).isEqualTo("last price " + chosenRow().get("last_price"));
    }

    @Test
    void anExampleLiesOverEachMatchAndWhatFollowedHasItsMedian() throws IOException {
        openRun("--like=5,1,3,1,5", "--length=40", "--forward=10", "data/stocks");
        List<Double> similarities = browser.texts(".card .example").stream()
                .map(text -> figure(text.replace("similarity ", "")))
                .toList();
        assertThat(similarities).hasSize(20).isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(browser.boxes("#alike .each, #alike .example")).hasSize(21);
        assertThat(browser.boxes("#followed .each, #followed .median")).hasSize(21);
        assertThat(browser.text("#followed-heading"))
                .isEqualTo("What followed: after 10 bars, a median of %s in %s matches"
                        .formatted(browser.text(CHOSEN + " .median"), browser.text(CHOSEN + " .count")));

        browser.click(".card");

        assertThat(browser.pixelsOf("example")).isGreaterThan(300);
        assertThat(browser.boxes("#likeness polyline.match")).hasSize(2);
    }

    /** Each peak is followed by a rise of about 1%. */
    private void openPeaks() throws IOException {
        Random random = new Random(1);
        StringBuilder rows = new StringBuilder("time,price\n");
        double price = 100;
        for (int row = 0; row < 150 * 40; row++) {
            price *= 1 + random.nextGaussian() / 2000 + (row % 40 == 23 ? 0.01 : -0.00025);
            double shown = row % 40 == 20 ? 1.08 * price : price;
            rows.append(String.format(Locale.ROOT, "%s,%.2f%n", Instant.ofEpochSecond(3600L * row), shown));
        }
        Path file = Files.writeString(folder.resolve("ACME.csv"), rows);
        openRun("--pattern=peak", "--min-rise=5%", "--forward=3", "--trades", "--hold=3", file.toString());
    }
}
