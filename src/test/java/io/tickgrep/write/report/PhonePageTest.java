package io.tickgrep.write.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.api.Test;

/** The page on a small screen, upright and on its side. */
class PhonePageTest extends InBrowsers {
    @Test
    void aTapInsideAMatchReadsItsTickAndKeepsTheView() throws IOException {
        usePhone();
        String prices =
                IntStream.rangeClosed(0, 100).mapToObj(row -> 200 + row + "").collect(Collectors.joining(" "));
        open(Sample.of("A", prices, Sample.Shape.vee(10, 50, 90)));
        browser.touch(".u-over", -15, -120, 15, 120);
        String view = browser.text("#view");
        assertThat(view).doesNotContain("23:00:00");

        browser.tap(".u-over", 0);
        assertThat(browser.text("#readout")).isEqualTo("2024-03-01 23:00:50 250");
        browser.tap(".u-over", 0);

        assertThat(browser.text("#view")).isEqualTo(view);
        assertThat(browser.boxes("#readout")
                        .get(0)
                        .intersects(browser.boxes(".u-over").get(0)))
                .isFalse();
    }

    @Test
    void everyLineHasItsName() throws IOException {
        usePhone();
        openScan();
        browser.press("#gallery-symbols", "alder");
        browser.click(".card");

        JsonNode unnamed = browser.run("""
                [...document.querySelectorAll(".card")].flatMap(() => {
                  const [chosen, names] = ["#chosen", ".tag"].map((part) => [...document.querySelectorAll(part)]);
                  const isNamed = ["line", "target", "stop"].every((kind) => names.some((name) => name.matches("." + kind)));
                  const missing = isNamed ? [] : [chosen[0].innerText];
                  all[0].click();
                  return missing;
                })""", "#next-match");

        assertThat(unnamed).isEmpty();
    }

    @Test
    void aTapOnARowBringsItsChartOntoTheScreen() throws IOException {
        browser.resize(390, 600);
        open(Sample.walk("A", 100));
        browser.middle(ROW + ":nth-child(7)");
        assertThat(isOnScreen("#chart")).isFalse();

        browser.tap(ROW + ":nth-child(7) td", 0);

        assertThat(browser.text("#announcement")).startsWith("A, match 7");
        assertThat(isOnScreen("#chart")).isTrue();
    }

    @Test
    void columnsOutOfViewAreCounted() throws IOException {
        usePhone();
        openScan();
        browser.click("#statistics summary");
        assertThat(browser.text("#more-figures")).matches("\\+\\d columns →");
        browser.click(".card");
        String before = browser.text("#more-columns");

        browser.click("#more-columns");

        assertThat(List.of(before, browser.text("#more-columns")))
                .allMatch(cue -> cue.matches("\\+\\d+ columns →"))
                .doesNotHaveDuplicates();
        browser.run("all[0].scrollLeft = 5000", "#match-scroller");
        browser.type("0");
        assertThat(browser.texts("#more-columns")).isEmpty();
    }

    @Test
    void onItsSideTheChartFitsAndNoLabelCoversTheShape() throws IOException {
        browser.resize(844, 390);
        openScan();
        browser.press("#gallery-pattern", "head");
        browser.click(".card");

        assertThat(isOnScreen("#chart")).isTrue();
        assertThat(browser.boxes("#chart").get(0).height).isGreaterThan(280);
        Rectangle canvas = browser.boxes("#chart canvas").get(0);
        assertThat(browser.boxes(".label")).isNotEmpty().allSatisfy(label -> {
            label.translate(-canvas.x, -canvas.y);
            assertThat(Stream.of("match", "up", "down"))
                    .allMatch(colour -> browser.pixelsOf(colour, "#chart canvas", label) == 0);
        });
    }
}
