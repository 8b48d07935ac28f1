package io.tickgrep.write.report;

import static org.assertj.core.api.Assertions.assertThat;

import io.tickgrep.write.report.Sample.Shape;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.lang3.SerializationUtils;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChartCollectorTest {
    @Test
    void writesExactTicksAndMatches() throws IOException {
        String expected = """
                {"series": [{"name": "ACME", "size": 3, "matchCount": 1, "breaks": [],
                             "ticks": {"rowSteps": [0, 1, 1],
                                       "times": "a2024-03-01T23:00:00Z s1Z s2Z ",
                                       "prices": "a10.25 d1 d31 "}}],
                 "matches": [[0, [1, 0, 2, 2, ["ACME", "2024-03-01T23:00:00Z", "10.25"], "", "", "", "",
                                  [["start", 0, "2024-03-01T23:00:00Z", "10.25"],
                                   ["bottom", 1, "2024-03-01T23:00:01Z", "10.1"],
                                   ["end", 2, "2024-03-01T23:00:02Z", "10.31"]], [], [], [], "", 0, []]]]}""";

        assertThat(read(Sample.of("ACME", "10.25 10.1 10.31", Shape.vee(0, 1, 2))))
                .isEqualTo(Remote.JSON.readTree(expected));
    }

    @ParameterizedTest
    @CsvSource({"9, 1510", "1, 15000", "400, 50"})
    void showsASmallRunWhole(int symbols, int size) throws IOException {
        List<Sample> samples = Sample.walks(symbols, size);

        JsonNode page = read(samples.toArray(new Sample[0]));

        assertThat(page.get("series"))
                .hasSize(symbols)
                .allSatisfy(series -> assertThat(series.at("/ticks/rowSteps")).hasSize(size));
        assertThat(page.get("matches")).hasSize((int) Sample.facts(samples).matches());
    }

    @Test
    void thinsALongSeriesButKeepsItsSpikesAndEveryTickRoundAMatch() throws IOException {
        List<String> prices = new ArrayList<>(Collections.nCopies(200_003, "5"));
        prices.set(12_345, "9");
        prices.set(12_346, "-9");
        prices.set(200_001, "7");

        JsonNode page = read(Sample.of("A", String.join(" ", prices), Shape.vee(50_000, 50_010, 50_020)));

        assertThat(rowsOf(page.at("/series/0/ticks")))
                .hasSizeLessThan(Detail.HIGH.mostTicks)
                .isSorted()
                .doesNotHaveDuplicates()
                .contains(0, 12_345, 12_346, 200_001, 200_002);
        assertThat(rowsOf(page.at("/matches/0/2")))
                .isEqualTo(IntStream.rangeClosed(49_985, 50_035).boxed().toList());
    }

    @Test
    void thinsAMatchThatIsLongerThanTheTicksHeld() throws IOException {
        JsonNode page = read(Sample.walk("A", 200_000).withShapes(Shape.vee(10_001, 77_777, 190_003)));

        List<Integer> rows = rowsOf(page.at("/matches/0/2"));

        assertThat(rows).hasSizeBetween(100, 700).isSorted();
        assertThat(rows.get(0)).isLessThan(10_001);
        assertThat(page.at("/matches/0/1/9"))
                .map(point -> point.get(1).asInt())
                .containsExactly(10_001, 77_777, 190_003);
    }

    @Test
    void keepsTheBiggestAndTheNewestMatches() throws IOException {
        Sample sample = Sample.walk("A", 100_000);
        List<Shape> shapes = sample.shapes();
        List<Integer> biggest = shapes.stream()
                .sorted(Comparator.comparing(shape -> -sample.move(shape)))
                .map(Shape::first)
                .limit(1_500)
                .toList();

        List<Integer> shown = new ArrayList<>();
        read(sample).get("matches").forEach(match -> shown.add(match.at("/1/1").asInt()));

        assertThat(shown).hasSizeLessThan(shapes.size()).isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(shown.containsAll(biggest)).isTrue();
        assertThat(shown.get(1_499)).isEqualTo(shapes.get(shapes.size() - 1_500).first());
    }

    /** The runs come out at each detail, and past each limit. */
    @ParameterizedTest
    @CsvSource({"5, 100", "20, 25000", "130, 3000", "1500, 40"})
    void givesTheSameChartsHoweverTheSeriesAreSpread(int symbols, int size) {
        List<Sample> samples = Sample.walks(symbols, size);
        List<Sample> given = new ArrayList<>(samples);
        Collections.shuffle(given, new Random(symbols));

        Charts sum = Charts.EMPTY;
        for (int part = 0; part < 3; part++) {
            Charts charts = Sample.collect(given.subList(given.size() * part / 3, given.size() * (part + 1) / 3));
            sum = SerializationUtils.roundtrip(charts).plus(sum);
        }

        assertThat(write(sum)).isEqualTo(write(Sample.collect(samples)));
        assertThat(write(sum).length).isLessThanOrEqualTo(PageContents.ROOM_BYTES);
    }

    private static byte[] write(Charts charts) {
        Json json = new Json().open('{');
        new PageContents(charts).write(json);
        return json.close('}').toBytes();
    }

    private static JsonNode read(Sample... samples) throws IOException {
        return Remote.JSON.readTree(write(Sample.collect(List.of(samples))));
    }

    private static List<Integer> rowsOf(JsonNode ticks) {
        List<Integer> rows = new ArrayList<>();
        int row = 0;
        for (JsonNode step : ticks.get("rowSteps")) {
            row += step.asInt();
            rows.add(row);
        }
        return rows;
    }
}
