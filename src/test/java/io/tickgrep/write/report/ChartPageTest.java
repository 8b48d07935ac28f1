package io.tickgrep.write.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.tickgrep.write.report.Sample.Shape;
import java.awt.Rectangle;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The chart, the table and the list of symbols, on made-up matches. */
class ChartPageTest extends InBrowsers {
    private static final String WHOLE = "2024-03-01 23:00:00 UTC to 2024-03-01 23:01:40 UTC";

    private static final String START_PRICES = ROW + " td:nth-child(4)";
    private static final String BY_START_PRICE = "#match-table th:nth-child(4) button";
    private static final Sample ACME = Sample.of(
            "ACME",
            "100 8 9 " + "10 ".repeat(47) + "10.50 9.25 9.75 " + "10 ".repeat(45) + "9 2 3",
            Shape.vee(0, 1, 2),
            Shape.vee(50, 51, 52),
            Shape.vee(98, 99, 100));
    private static final Sample BOLT = Sample.of("BOLT", "-1 -3 -2", Shape.vee(0, 1, 2));

    @Test
    void listsTheSymbolsAndDrawsTheFirst() throws IOException {
        open(BOLT, ACME);

        assertThat(browser.text("#totals")).isEqualTo("4 matches · 2 symbols searched");
        assertThat(browser.texts("#symbol-list li")).containsExactly("ACME\n3", "BOLT\n1");
        assertThat(browser.texts("#view, #left-out, #thinned, #gallery, #statistics"))
                .containsExactly(WHOLE);
        assertThat(browser.pixelsOf("match")).isPositive();
        assertThat(browser.pixelsOf("price")).isGreaterThan(100);
    }

    @Test
    void followsAChangeOfColourScheme() throws IOException {
        assumeTrue(engine == Engine.CHROMIUM);
        open(ACME);
        String background = "getComputedStyle(all[0]).backgroundColor";

        browser.preferScheme("dark");
        String dark = browser.run(background, "body").asText();
        assertThat(browser.pixelsOf("match")).isPositive();
        browser.preferScheme("light");
        assertThat(browser.run(background, "body").asText()).isNotEqualTo(dark);
        assertThat(browser.pixelsOf("match")).isPositive();
    }

    @Test
    void aClickZoomsBothAxesToAMatchAndLabelsIt() throws IOException {
        open(ACME);

        browser.click(ROW + ":nth-child(2)");

        assertThat(browser.text("#view")).isEqualTo("2024-03-01 23:00:40 UTC to 2024-03-01 23:01:02 UTC");
        assertThat(browser.texts(".label"))
                .containsExactly(
                        "start 10.50\n2024-03-01 23:00:50",
                        "bottom 9.25\n2024-03-01 23:00:51",
                        "end 9.75\n2024-03-01 23:00:52");
        List<Rectangle> labels = browser.boxes(".label");
        assertThat(labels.get(1).y - labels.get(0).y)
                .isGreaterThan(browser.boxes(".u-over").get(0).height / 2);
        browser.click("#zoom-reset");
        assertThat(browser.texts("#view, .label")).containsExactly(WHOLE);
    }

    @Test
    void aLabelHasItsDateAndNoNoiseDigits() throws IOException {
        String prices = "186.570495605468 0.000012340000123 80.470001";
        open(Sample.of("A", Instant.parse("2024-03-01T00:00:00Z"), Duration.ofDays(1), prices, Shape.vee(0, 1, 2)));

        browser.click(ROW);

        assertThat(browser.texts(".label"))
                .containsExactly(
                        "start 186.5705\n2024-03-01", "bottom 0.00001234\n2024-03-02", "end 80.47\n2024-03-03");
    }

    @Test
    void floatsPrintedWithSixPlacesLoseTheirNoiseAndATinyVolumeIsRead() throws IOException {
        Sample prices = Sample.of("A", "66.360008 4.880000 17.280001", Shape.vee(0, 1, 2));
        open(new Sample(
                "A",
                prices.ticks().stream()
                        .map(tick -> tick.withVolume(new BigDecimal("0.0004")))
                        .toList(),
                prices.shapes()));

        browser.click(ROW);
        browser.click(".u-over");

        assertThat(browser.text("#announcement")).endsWith("start 66.36, bottom 4.88, end 17.28");
        assertThat(browser.text(START_PRICES)).isEqualTo("66.36");
        assertThat(browser.text("#readout")).endsWith(" 4.88 volume 0.0004");
    }

    @Test
    void zoomingIntoAThinnedSeriesStopsWhileThereAreTicksToSee() throws IOException {
        open(Sample.walk("A", 200_000).withShapes());

        browser.type("+".repeat(30) + Browser.LEFT.repeat(3));

        assertThat(browser.text("#thinned")).matches(".* Thinned to [4-9] of .*");
        assertThat(browser.pixelsOf("price")).isGreaterThan(20);
    }

    @Test
    void aPhoneNumbersThePointsThatHaveNoRoomAndListsThem() throws IOException {
        usePhone();
        open(Sample.walk("A", 30).withShapes(crowd(8)));

        browser.click(ROW);

        assertThat(browser.texts("#chart .number")).containsExactly("1", "2", "3", "4", "5", "6", "7", "8");
        assertThat(browser.text("#numbered")).contains("No room for 8 labels");
        assertThat(browser.texts("#key-points li")).hasSize(8).allMatch(text -> text.contains("2024-03-01 23:00"));
    }

    @Test
    void keepsCrowdedLabelsApartAndInsideThePlot() throws IOException {
        open(Sample.walk("A", 40).withShapes(crowd(40)));

        browser.click(ROW);

        Rectangle plot = browser.boxes(".u-over").get(0);
        plot.grow(1, 1);
        List<Rectangle> labels = browser.boxes(".label, #chart .number");
        assertThat(labels)
                .hasSizeGreaterThan(25)
                .allMatch(plot::contains)
                .allMatch(label -> labels.stream().filter(label::intersects).count() == 1);
        assertThat(browser.texts("#key-points li")).hasSize(40);
    }

    @Test
    void joinsTheLabelsOfOnePlace() throws IOException {
        open(Sample.of("W", "9 5 8", new Shape(List.of("low", "last", "confirmed"), List.of(1, 2, 2))));

        browser.click(ROW);

        assertThat(browser.texts(".label b")).containsExactly("low", "last, confirmed");
    }

    @Test
    void theMouseWorksOnTheChart() throws IOException {
        open(ACME);
        int tenRows = browser.boxes(".u-over").get(0).width / 10;

        browser.drag(".u-over", -tenRows - 4, 12);
        assertThat(browser.text("#view")).isEqualTo("2024-03-01 23:00:40 UTC to 2024-03-01 23:00:51 UTC");
        assertThat(browser.texts(".label")).isEmpty();

        browser.doubleClick(".u-over");
        assertThat(browser.text("#view")).isEqualTo(WHOLE);

        browser.wheel(".u-over", -200);
        assertThat(browser.text("#view")).isEqualTo("2024-03-01 23:00:20 UTC to 2024-03-01 23:01:20 UTC");

        browser.click(".u-over");
        assertThat(browser.text(".label")).contains("bottom 9.25");
    }

    @Test
    void fingersPinchAndPanTheChartAndFindItsButtons() throws IOException {
        usePhone();
        open(ACME);
        int tenRows = browser.boxes(".u-over").get(0).width / 10;

        browser.touch(".u-over", -tenRows, -4 * tenRows, tenRows, 4 * tenRows);
        assertThat(browser.text("#view")).matches(".* 23:00:3[6-9] UTC to .* 23:01:0[1-4] UTC");
        browser.touch(".u-over", -2 * tenRows, 2 * tenRows);
        assertThat(browser.text("#view")).matches(".* 23:00:2[6-9] UTC to .* 23:00:5[1-4] UTC");

        assertThat(browser.boxes("button, #views a, #symbol-list li, " + ROW)).allMatch(box -> box.height >= 44);
        assertThat(browser.run("all[0].scrollWidth <= innerWidth", "html").asBoolean())
                .isTrue();
    }

    @Test
    void theKeyboardDoesEverything() throws IOException {
        open(ACME, BOLT);

        browser.type("+" + Browser.LEFT);
        assertThat(browser.text("#view")).isEqualTo("2024-03-01 23:00:07 UTC to 2024-03-01 23:01:08 UTC");
        browser.type("0");
        assertThat(browser.text("#view")).isEqualTo(WHOLE);
        browser.press("#match-table", Browser.END + Browser.ENTER);
        assertThat(browser.text("#announcement")).isEqualTo("ACME, match 3: start 9, bottom 2, end 3");
        browser.press("#symbol-list", Browser.DOWN);
        assertThat(browser.texts(START_PRICES)).containsExactly("-1");
        browser.press("#symbol-filter", "cm" + Browser.ENTER + "n");
        assertThat(browser.texts("#symbol-name, .label")).containsExactly("ACME");
    }

    @Test
    void theKeysWorkAfterAClickOrAWheel() throws IOException {
        open(ACME, BOLT);

        browser.click(ROW);
        browser.type("n");
        assertThat(browser.text("#announcement")).startsWith("ACME, match 2");
        browser.click("#next-match");
        browser.type("p");
        assertThat(browser.text("#announcement")).startsWith("ACME, match 2");
        browser.click("#symbol-filter");
        browser.wheel(".u-over", -200);
        browser.type("0");
        assertThat(browser.text("#view")).isEqualTo(WHOLE);
    }

    @Test
    void sortsNumbersAsNumbersAcrossSymbols() throws IOException {
        open(ACME, BOLT);
        browser.click("#all-symbols");

        browser.click(BY_START_PRICE);
        assertThat(browser.texts(START_PRICES)).containsExactly("-1", "9", "10.50", "100");
        browser.type(Browser.ENTER);
        assertThat(browser.texts(START_PRICES)).containsExactly("100", "10.50", "9", "-1");
        browser.click(ROW + ":last-child");
        assertThat(browser.text("#symbol-name")).isEqualTo("BOLT");
    }

    @Test
    void theNextMatchAfterASortIsTheTopRow() throws IOException {
        open(ACME);
        browser.click(ROW + ":nth-child(2)");

        browser.click(BY_START_PRICE);
        browser.click("#next-match");

        assertThat(browser.text("#announcement")).startsWith("ACME, match 3: start 9,");
    }

    @Test
    void theBoxForAllSymbolsAgreesWithTheTableAfterGoingBack() throws IOException {
        open(ACME, BOLT);
        browser.click("#all-symbols");

        open("<!DOCTYPE html><meta charset=utf-8><title>elsewhere</title>");
        browser.back();

        boolean ticked = browser.run("all[0].checked", "#all-symbols").asBoolean();
        assertThat(browser.texts(START_PRICES)).hasSize(ticked ? 4 : 3);
    }

    @Test
    void theTimeAxisSkipsNoMonthAndNoLabelIsClipped() throws IOException {
        for (int days : List.of(170, 290, 400)) {
            Instant start = Instant.parse("2023-11-20T00:00:00Z");
            open(Sample.of("A", start, Duration.ofDays(1), "100.6 " + "105 109.433 ".repeat(days / 2)));

            var painted = browser.paintedAfter("0");

            assertThat(painted).noneMatch(text -> text.get("clipped").asBoolean());
            String months = "Dec 2024 Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec";
            assertThat(painted)
                    .map(text -> text.get("text").asText())
                    .containsSequence(List.of(months.split(" ")).subList(0, days / 31));
        }
    }

    @Test
    void keepsTheDeepestMatchesOfQuietSymbolsAndSaysWhatItLeavesOut() throws IOException {
        List<Sample> samples = new ArrayList<>(Sample.walks(1_100, 60));
        IntStream.range(0, 8).forEach(index -> samples.add(Sample.of("DEEP" + index, "9 1 2", Shape.vee(0, 1, 2))));
        open(samples.toArray(new Sample[0]));

        assertThat(browser.text("#left-out"))
                .matches("This page leaves out [0-9,]+ matches.* biggest and the newest .*");
        browser.click("#all-symbols");
        browser.click(BY_START_PRICE);
        assertThat(browser.texts(ROW + " td:nth-child(2)").subList(0, 8)).allMatch(name -> name.startsWith("DEEP"));
        assertThat(browser.texts(ROW)).hasSizeLessThan(50);
        browser.click(ROW);
        assertThat(browser.text(".label")).contains("bottom 1");
    }

    @Test
    void saysWhenTheViewIsThinned() throws IOException {
        open(Sample.walk("A", 100_000));

        assertThat(browser.text("#thinned")).contains("of 100,000 ticks");
        browser.press("#match-table", Browser.END + Browser.ENTER);
        assertThat(browser.texts("#thinned, .label")).hasSize(3);
    }

    @Test
    void showsUsersTextAsText() throws IOException {
        String text = "</script><b><!--{{data}}<img/src=x>";
        Sample sample = Sample.of(text, "3 1 2", new Shape(List.of(text), List.of(1)));
        RunFacts facts =
                new RunFacts(text, text, text, List.of(text), new ReportLayout(List.of(text), text, false), 1, 1, null);
        open(Sample.page(facts, Sample.collect(List.of(sample))));

        browser.click(ROW);

        assertThat(browser.texts("h1, #summary, pre, .name, #symbol-name, #chart-note, .label b, tr > :nth-child(2)"))
                .hasSize(10)
                .containsOnly(text);
        assertThat(browser.run("all.length", "img").asInt()).isZero();
    }

    @Test
    void drawsOddPrices() throws IOException {
        for (String prices : List.of("5", "0 0 0", "1e-18 3e-18", "999999999999999998 999999999999999999")) {
            open(Sample.of("A", prices, new Shape(List.of("point"), List.of(prices.split(" ").length / 2))));

            browser.click(ROW);

            assertThat(browser.text(".label")).startsWith("point " + browser.text(START_PRICES) + "\n");
        }
    }

    @Test
    void saysSoWhenThereAreNoMatchesOrNoTicks() throws IOException {
        open(ACME.withShapes());
        assertThat(browser.texts("#totals, .empty"))
                .containsExactly("No matches · 1 symbol searched", "Nothing matched. The summary says what was tried.");

        open();
        assertThat(browser.text("#no-chart")).isEqualTo("The input has no ticks to chart.");
    }

    private static Shape crowd(int points) {
        return new Shape(
                Collections.nCopies(points, "VARIABLE"),
                IntStream.range(0, points).boxed().toList());
    }
}
