package io.tickgrep.write.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Finding one's way: filters, stepping, the statistics that follow them, and the browser's history. */
class PlacePageTest extends InBrowsers {
    private static final String CHOSEN_EDGE = "#edges [aria-selected=true] td:first-child";
    private static final String FOCUS = "[...document.querySelectorAll(given)].indexOf(document.activeElement)";
    private static final String PLACE = "#symbol-name, #chosen, #view, #match-facts, " + ROW + "[aria-selected=true]";

    @Test
    void aWholeSymbolWinsOverThoseThatContainIt() throws IOException {
        open(Stream.of("CAT", "T", "INTC")
                .map(name -> Sample.of(name, "3 1 2", Sample.Shape.vee(0, 1, 2)))
                .toArray(Sample[]::new));

        browser.press("#symbol-filter", "t");
        assertThat(browser.texts("#symbol-list .name")).containsExactly("T");
        browser.click("#to-gallery");
        browser.press("#gallery-symbols", "t");
        assertThat(browser.texts(".card b")).containsExactly("T");
        browser.type("c");
        assertThat(browser.texts(".card b")).containsExactly("INTC");
    }

    @Test
    void theStatisticsFollowTheFilterAndEachStep() throws IOException {
        openScan();
        assertThat(browser.text("#statistics h2")).endsWith("in all symbols");

        browser.press("#gallery-pattern", "double-t");
        assertThat(browser.texts("#edges td:first-child")).containsExactly("double-top bearish");
        browser.type(Browser.HOME);
        browser.click(".card");
        Set<String> seen = new HashSet<>();
        for (int step = 0; step < 6; step++) {
            String kind = String.join(" ", browser.texts("#chosen > *").subList(0, 2));
            assertThat(browser.text(CHOSEN_EDGE)).isEqualTo(kind);
            assertThat(browser.text("#path-heading")).contains(kind.split(" ")[0]);
            seen.add(kind);
            browser.type("n");
        }
        assertThat(seen).hasSizeGreaterThan(1);
    }

    @Test
    void aStepToAnotherSymbolKeepsTheWholeChartInItsPanel() throws IOException {
        open(Sample.of("A", "3 1 2", Sample.Shape.vee(0, 1, 2)), Sample.of("B", "3 1 2", Sample.Shape.vee(0, 1, 2)));
        browser.click("#all-symbols");
        browser.click(ROW);

        browser.type("n");

        assertThat(browser.text("#symbol-name")).isEqualTo("B");
        assertThat(browser.boxes("#chart canvas")).isEqualTo(browser.boxes("#chart"));
    }

    @Test
    void aDoubleClickOnACardOpensThatCard() throws IOException {
        openScan();
        browser.click(".card:nth-child(5)");
        List<String> opened = browser.texts(PLACE);
        browser.back();

        browser.doubleClick(".card:nth-child(5)");

        assertThat(browser.texts(PLACE)).isEqualTo(opened);
    }

    @Test
    void backForwardAndReloadKeepTheMatchTheFiltersAndThePlace() throws IOException {
        openScan();
        browser.press("#gallery-direction", "bu");
        browser.middle(".card:nth-child(14)");
        List<Rectangle> cards = browser.boxes(".card");
        browser.click(".card:nth-child(14)");
        browser.click("#match-table th:nth-child(3) button");
        browser.type("nn+");
        List<String> place = browser.texts(PLACE);

        browser.reload();
        assertThat(browser.texts(PLACE)).isEqualTo(place);
        browser.back();
        assertThat(browser.boxes(".card")).isEqualTo(cards);
        browser.reload();
        assertThat(browser.boxes(".card")).isEqualTo(cards);
        assertThat(browser.run(FOCUS, ".card").asInt()).isEqualTo(13);
        browser.forward();
        assertThat(browser.texts(PLACE)).isEqualTo(place);
    }

    @Test
    void theStatisticsAreOneStopForTab() throws IOException {
        openScan();
        String first = browser.text(CHOSEN_EDGE);

        browser.press("#edge-scroller", Browser.DOWN + Browser.TAB);

        assertThat(browser.text(CHOSEN_EDGE)).isNotEqualTo(first);
        assertThat(browser.run(FOCUS, "#more-figures, #gallery-pattern").asInt())
                .isNotNegative();
    }
}
