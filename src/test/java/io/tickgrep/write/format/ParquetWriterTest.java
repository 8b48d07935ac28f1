package io.tickgrep.write.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.tickgrep.clean.TickParts;
import io.tickgrep.cli.ReadOptionsParser;
import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Tag;
import io.tickgrep.read.Inputs;
import io.tickgrep.read.file.Cells;
import io.tickgrep.read.file.FileFinder;
import io.tickgrep.read.file.InputFile;
import io.tickgrep.read.file.Piece;
import io.tickgrep.read.file.Records;
import io.tickgrep.read.parquet.ParquetFormat;
import io.tickgrep.wire.Block;
import io.tickgrep.wire.RowEncoder;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.commons.io.EndianUtils;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.Util;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ParquetWriterTest {
    private static final long DAY = 86_400_000_000_000L;
    private static final Consumer<Row> NULL = row -> row.setNull(0);

    @TempDir
    Path folder;

    @Test
    void numbersAreIntegersOnlyIfAllAre() throws IOException {
        assertColumn(
                "n",
                ParquetType.INTEGER,
                List.of(number("3"), NULL, number("1700000000123456789")),
                "3",
                "",
                "1700000000123456789");
        assertColumn(
                "n",
                ParquetType.DOUBLE,
                List.of(number("3"), number("-187.150"), number("0.3333333333333333333333")),
                "3.0",
                "-187.15",
                "0.3333333333333333");
        assertColumn("start_price", ParquetType.DOUBLE, List.of(number("25")), "25.0");
    }

    @Test
    void timesKeepTheirKindAndTheirDigits() throws IOException {
        assertColumn("at", ParquetType.DATE, List.of(cell(Tag.DATE, -DAY)), "1969-12-31");
        assertColumn(
                "at",
                ParquetType.LOCAL_MICROSECONDS,
                List.of(cell(Tag.DATE, DAY), cell(Tag.LOCAL_TIME, 1000)),
                "1970-01-02T00:00:00",
                "1970-01-01T00:00:00.000001");
        assertColumn(
                "at",
                ParquetType.UTC_NANOSECONDS,
                List.of(cell(Tag.INSTANT, 1), cell(Tag.INSTANT, 0)),
                "1970-01-01T00:00:00.000000001Z",
                "1970-01-01T00:00:00Z");
        assertColumn("held", ParquetType.SECONDS, List.of(cell(Tag.INTERVAL, 1_500_000_000)), "1.5");
    }

    @Test
    void whatHasNoOneTypeIsText() throws IOException {
        assertColumn(
                "flag",
                ParquetType.BOOLEAN,
                List.of(cell(Tag.BOOLEAN, 1), NULL, cell(Tag.BOOLEAN, 0)),
                "true",
                "",
                "false");
        assertColumn("note", ParquetType.TEXT, List.of(number("1.50"), row -> row.setText(0, "=平安")), "1.50", "=平安");
    }

    @Test
    void aColumnWithoutValuesGoesByItsName() throws IOException {
        assertColumn("end_time", ParquetType.LOCAL_MICROSECONDS, List.of());
        assertColumn("forward_pct", ParquetType.DOUBLE, List.of(NULL), "");
        assertColumn("falls", ParquetType.INTEGER, List.of());
        assertColumn("symbol", ParquetType.TEXT, List.of());
    }

    @Test
    void manyRowsMakeSeveralGroups() throws IOException {
        List<String> numbers =
                IntStream.range(0, 100_001).mapToObj(Integer::toString).toList();
        Path file = write("n", numbers.stream().map(ParquetWriterTest::number).toList());
        assertThat(read(file)).isEqualTo(numbers);
        assertThat(footer(file).getRow_groups()).hasSize(2);
    }

    @Test
    void resultsAreNeverTakenForTicks() throws IOException {
        write("price", List.of(number("1"), number("2")));
        assertThatThrownBy(() -> open().planTicks(1, TickParts.NONE))
                .hasMessageContaining("results of an earlier search");
        Files.writeString(folder.resolve("ticks.csv"), "time,price\n2024-01-02,5\n");
        assertThat(open().locations()).singleElement().asString().endsWith("ticks.csv");
    }

    private Inputs open() {
        return Inputs.open(List.of(folder.toString()), ReadOptionsParser.parse(), null);
    }

    private static Consumer<Row> number(String text) {
        return row -> row.setDecimal(0, new BigDecimal(text));
    }

    private static Consumer<Row> cell(byte tag, long value) {
        return row -> row.set(0, tag, value);
    }

    private void assertColumn(String name, ParquetType type, List<Consumer<Row>> cells, String... expected)
            throws IOException {
        Path file = write(name, cells);
        assertThat(footer(file).getSchema().get(1)).isEqualTo(type.element(name));
        assertThat(read(file)).containsExactly(expected);
    }

    private Path write(String name, List<Consumer<Row>> cells) throws IOException {
        Path file = folder.resolve("found.parquet");
        try (OutputStream out = Files.newOutputStream(file)) {
            ResultWriter writer = Format.forFile(file.toString()).open(out, List.of(name));
            for (Consumer<Row> cell : cells) {
                Row row = new Row(1);
                cell.accept(row);
                RowEncoder encoder = new RowEncoder(1);
                encoder.write(row, 0, 1);
                writer.write(new Block("key", 0, 1, encoder.take()));
            }
            writer.finish();
        }
        return file;
    }

    private static FileMetaData footer(Path file) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        int length = EndianUtils.readSwappedInteger(bytes, bytes.length - 8);
        return Util.readFileMetaData(new ByteArrayInputStream(bytes, bytes.length - 8 - length, length));
    }

    private static List<String> read(Path file) {
        InputFile source =
                FileFinder.find(List.of(file.toString()), null).sources().get(0);
        List<String> texts = new ArrayList<>();
        try (Records records =
                Records.open(Piece.whole(source, ParquetFormat.heading(source).format()))) {
            for (Cells cells = records.next(); cells != null; cells = records.next()) {
                texts.add(cells.text(0));
            }
        }
        return texts;
    }
}
