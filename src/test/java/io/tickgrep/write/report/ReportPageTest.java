package io.tickgrep.write.report;

import static org.assertj.core.api.Assertions.assertThat;

import io.tickgrep.data.table.Row;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.JsonNode;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.ObjectMapper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReportPageTest {
    @ParameterizedTest
    @ValueSource(strings = {"</script><b>", "<!--<script>", "a\u2028b\n", "{{data}}/*{{script}}*/", "\"\\$1", "株😀"})
    void keepsUsersTextInsideItsData(String text) throws IOException {
        RunFacts facts =
                new RunFacts(text, text, text, List.of(text), new ReportLayout(List.of(text), text, false), 1, 0, null);

        String page = Sample.page(facts, Sample.collect(List.of(Sample.of(text, "1 2"))));

        String data = dataOf(page);
        String plainPage = Sample.page(Sample.facts(List.of()), Charts.EMPTY);
        assertThat(page.replace(data, "")).isEqualTo(plainPage.replace(dataOf(plainPage), ""));
        assertThat(data).doesNotContain("<");
        JsonNode run = new ObjectMapper().readTree(data);
        assertThat(List.of("/title", "/command", "/query", "/summary", "/columns/0", "/chartNote", "/series/0/name"))
                .map(path -> run.at(path).asText())
                .containsOnly(text);
    }

    @Test
    void cutsALongNameBetweenCharacters() throws IOException {
        List<Sample> samples = List.of(Sample.of("x" + "😀".repeat(500), "1"));

        JsonNode run = new ObjectMapper().readTree(dataOf(Sample.page(Sample.facts(samples), Sample.collect(samples))));

        assertThat(run.at("/series/0/name").asText()).isEqualTo("x" + "😀".repeat(99) + "…");
    }

    @Test
    void staysUnderTenMegabytesWithLongTextsAndWideRows() throws IOException {
        String text = "<".repeat(30_000);
        Row wide = new Row(300);
        IntStream.range(0, wide.width()).forEach(column -> wide.setText(column, text));
        Charts charts = new Charts();
        for (Sample sample : Sample.walks(40, 20)) {
            ChartCollector collector = new ChartCollector(charts, sample.symbol(), text);
            sample.ticks().forEach(collector::add);
            for (Sample.Shape shape : sample.shapes()) {
                Sighting narrow = sample.sighting(shape);
                collector.add(new Sighting(0, 9, 9, narrow.time(), narrow.move(), () -> wide, narrow.drawing()));
            }
            collector.end(20);
        }
        List<String> texts = Collections.nCopies(wide.width(), text);

        String page = Sample.page(
                new RunFacts(text, text, text, texts, new ReportLayout(texts, text, false), 40, 1000, null), charts);

        assertThat(page.getBytes(StandardCharsets.UTF_8).length).isBetween(PageContents.ROOM_BYTES, 10_000_000);
    }

    @Test
    void allowsNoNetworkAndCarriesTheLicenceOfItsLibrary() throws IOException {
        assertThat(Sample.page(Sample.facts(List.of()), Charts.EMPTY))
                .contains("content=\"default-src 'none';", "The MIT License", "Leon Sorokin");
    }

    private static String dataOf(String page) {
        return StringUtils.substringBetween(page, "type=\"application/json\">", "</script>");
    }
}
