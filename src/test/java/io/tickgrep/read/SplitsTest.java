package io.tickgrep.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.tickgrep.clean.TickParts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SplitsTest {
    private static final String HEADER = "symbol,time,price,note";

    @Property(seed = "4", tries = 150, edgeCases = EdgeCasesMode.NONE)
    void anySplitSizeGivesTheRowsAndSummaryOfOne(
            @ForAll("files") String text, @ForAll @IntRange(min = 1, max = 120) int bytes) throws IOException {
        Path file = Files.createTempFile("ticks", ".csv");
        try {
            ReadPlan plan = Reading.open(Files.writeString(file, text), "--skip-bad-rows")
                    .planTicks(1, TickParts.NONE);

            assertThat(plan.splitCount()).isOne();
            assertThat(Reading.of(plan.withSplitBytes(bytes), 3)).isEqualTo(Reading.of(plan, 3));
        } finally {
            Files.delete(file);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 7, 48, 49, 50, 100})
    void jsonLinesAreCutBetweenLines(int bytes, @TempDir Path folder) throws IOException {
        String lines = "{\"symbol\":\"股\",\"time\":1700000000,\"price\":1.5}\r\n\n{}\n{\"cut\n".repeat(9);
        ReadPlan plan = Reading.open(
                        Files.writeString(folder.resolve("a.jsonl"), "\ufeff" + lines.strip()), "--skip-bad-rows")
                .planTicks(1, TickParts.NONE);

        assertThat(Reading.of(plan, 3).rows()).hasSize(9);
        assertThat(Reading.of(plan.withSplitBytes(bytes), 3)).isEqualTo(Reading.of(plan, 3));
    }

    @Provide
    Arbitrary<String> files() {
        Arbitrary<String> quoted = Arbitraries.of("\n", "\r", "\r\n", ",", "\"\"", "é", "Z,2024-01-02,9,")
                .list()
                .ofMaxSize(5)
                .map(parts -> '"' + String.join("", parts) + '"');
        Arbitrary<String> tick = Combinators.combine(
                        Arbitraries.of("A", "\"B\"", "\"C\nD\"", "股"),
                        Arbitraries.of("1", "2.5", "0", "", "x"),
                        Arbitraries.oneOf(quoted, Arbitraries.of("", "5\" disk")))
                .as((symbol, price, note) -> symbol + ",2024-01-02," + price + "," + note);
        Arbitrary<String> other = Arbitraries.of("", HEADER, "# note", "Total,,3,", "Total,,3,\n".repeat(12));
        return Combinators.combine(
                        Arbitraries.of("", "\ufeff", "\"An open quote\n", "\ufeffTitle\r\n\r\n"),
                        Arbitraries.oneOf(tick, tick, other).list().ofMaxSize(15),
                        Arbitraries.of("\n", "\r\n", "\r"),
                        Arbitraries.of(true, false))
                .as((top, rows, end, isEnded) -> top
                        + HEADER
                        + end
                        + ("A,2024-01-01,1.5,x" + end).repeat(41)
                        + String.join(end, rows)
                        + (isEnded ? end : ""));
    }

    /** Long runs with no quote, and quotes that make sense on either guess, need the window to widen. */
    @ParameterizedTest
    @ValueSource(strings = {"Z,2024-01-02,9,\n", "\",\"\nA,2024-01-02,1,\"\n"})
    void aQuotedCellMayLookLikeRowsForLong(String inside, @TempDir Path folder) throws IOException {
        String cell = '"' + inside.replace("\"", "\"\"").repeat(8000) + '"';
        String rows = "A,2024-01-02,1,\n".repeat(50) + "B,2024-01-02,2," + cell + "\n";
        ReadPlan plan = Reading.open(Files.writeString(folder.resolve("a.csv"), HEADER + "\n" + rows + rows))
                .planTicks(1, TickParts.NONE);

        assertThat(Reading.of(plan.withSplitBytes(30_001), 3).rows())
                .hasSize(102)
                .isEqualTo(Reading.of(plan, 3).rows());
    }

    @Test
    void aFileLongerThanAnyRecordIsCutEvenlyAndKeepsItsLineNumbers(@TempDir Path folder) throws IOException {
        Path file =
                Files.writeString(folder.resolve("a.csv"), "A,2024-01-02,1\r\n".repeat(600_000) + "A,2024-01-02,x\r\n");

        ReadPlan plan = Reading.open(file).planTicks(2, TickParts.NONE);

        assertThat(plan.splitCount()).isEqualTo(2);
        assertThat(plan.splitBytes(0)).isEqualTo(plan.splitBytes(1));
        try (SplitReader reader = plan.open(1)) {
            assertThatThrownBy(() -> reader.forEach(row -> {}))
                    .hasMessageContaining("a.csv:600001: column \"price\" has \"x\"");
            assertThat(reader.tally().rows()).isEqualTo(299_999);
        }
    }

    @Test
    void smallFilesShareASplitAndTheirSymbols(@TempDir Path folder) throws IOException {
        for (String name : List.of("a", "b", "c")) {
            Files.writeString(folder.resolve(name), "A,2024-01-02,1\n");
        }
        ReadPlan plan = Reading.open(folder).planTicks(8, TickParts.NONE);
        List<Integer> files = new ArrayList<>();
        List<String> symbols = new ArrayList<>();

        try (SplitReader reader = plan.open(0)) {
            reader.forEach(row -> {
                files.add(reader.file());
                symbols.add(row.text(0));
            });
            assertThat(reader.bytesRead()).isEqualTo(plan.splitBytes(0));
        }

        assertThat(files).containsExactly(0, 1, 2);
        assertThat(symbols.get(2)).isSameAs(symbols.get(0));
    }
}
