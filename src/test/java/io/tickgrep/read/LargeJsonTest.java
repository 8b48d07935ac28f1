package io.tickgrep.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** JSON that is longer than what is looked at first, or held at once. */
class LargeJsonTest {
    @TempDir
    private Path folder;

    private static String repeat(int count, String row, String between) {
        return IntStream.range(0, count)
                .mapToObj(index -> row.replace("@", Integer.toString(1_700_000_000 + index)))
                .collect(Collectors.joining(between));
    }

    private Reading read(String text) throws IOException {
        return Reading.ticks(Files.writeString(folder.resolve("A.json"), text));
    }

    @Test
    void aDocumentMayBeOneLongLineAndGiveEachSymbolAfterItsRows() throws IOException {
        String rows = repeat(30_000, "{\"time\":@,\"price\":1.5}", ",");
        List<String> ticks = read("[{\"data\":[" + rows + "],\"symbol\":\"X\"},{\"data\":[" + rows
                        + "],\"symbol\":\"Y\"}]")
                .rows();

        assertThat(ticks).hasSize(60_000).startsWith("X|2023-11-14T22:13:20Z|1.5");
        assertThat(ticks.subList(0, 30_000)).allMatch(tick -> tick.startsWith("X|"));
        assertThat(ticks.subList(30_000, 60_000)).allMatch(tick -> tick.startsWith("Y|"));
    }

    @Test
    void aFlagMayFirstComeLate() throws IOException {
        Reading reading = read(repeat(2500, "{\"time\":@,\"price\":1}\n", "")
                + "{\"time\":1800000000,\"price\":9,\"status\":\"cancelled\"}");

        assertThat(reading.rows()).hasSize(2500);
        assertThat(reading.summary()).contains("Skipped 1 cancelled, late or off-market print.");
    }

    @Test
    void tradesMayFirstComeLate() throws IOException {
        String others = "{\"type\":\"ticker\",\"time\":@,\"last\":1}\n{\"time\":@,\"bids\":[{\"price\":1}]}\n";

        assertThat(read(repeat(2500, others, "") + "{\"type\":\"trade\",\"time\":1700000000,\"price\":9}")
                        .rows())
                .containsExactly("A|2023-11-14T22:13:20Z|9");
    }

    @Test
    void aRivalThatComesLateStopsTheRun() {
        assertThatThrownBy(() ->
                        read(repeat(2500, "{\"time\":@,\"price\":1}\n", "") + "{\"time\":1800000000,\"close\":9}"))
                .hasMessageContaining("A.json:2501: it has prices at \"price\" and prices at \"close\"");
    }
}
