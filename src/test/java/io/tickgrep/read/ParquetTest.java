package io.tickgrep.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.tickgrep.clean.TickParts;
import io.tickgrep.data.table.FieldUse;
import io.tickgrep.fault.Refusal;
import io.tickgrep.read.file.Cells;
import io.tickgrep.read.file.FileFinder;
import io.tickgrep.read.file.Heading;
import io.tickgrep.read.file.InputFile;
import io.tickgrep.read.file.Piece;
import io.tickgrep.read.file.Records;
import io.tickgrep.read.parquet.ParquetFormat;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The README beside the files says how they were made. */
class ParquetTest {
    private static final Path FILES = Path.of("src/test/resources/io/tickgrep/read/parquet");
    private static final Path APACHE_FILES = Path.of("../shared/parquet-files");
    private static final Path GROUPS = FILES.resolve("ticks-groups.parquet");

    @TempDir
    Path folder;

    static Stream<String> twins() throws IOException {
        try (Stream<Path> files = Files.list(FILES)) {
            return files
                    .map(file -> file.getFileName().toString())
                    .filter(name -> Files.exists(csvOf(name)))
                    .sorted()
                    .toList()
                    .stream();
        }
    }

    private static Path csvOf(String twin) {
        return FILES.resolve(twin.replaceFirst("-.*", "") + ".csv");
    }

    @ParameterizedTest
    @MethodSource("twins")
    void givesTheTicksOfTheSameRowsInCsv(String name) {
        assertThat(ticks(FILES.resolve(name))).isNotEmpty().isEqualTo(ticks(csvOf(name)));
    }

    @ParameterizedTest
    @MethodSource("twins")
    void givesAQueryTheSameRowsAsCsv(String name) {
        assertThat(rows(FILES.resolve(name))).isNotEmpty().isEqualTo(rows(csvOf(name)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            zoned-pandas.parquet          | --hours=01:00-01:30
            zoned-pandas.parquet          | --to=2024-11-02
            ticks-pandas-index.parquet    | --zone=Asia/Tokyo
            ticks-groups.parquet          | --where=size > 400
            ticks-groups.parquet          | --from=2024-03-08T09:31:40
            ticks-duckdb-folders.parquet  | --symbols=BRK/B
            """)
    void optionsActAsOnCsv(String name, String option) {
        assertThat(ticks(FILES.resolve(name), option))
                .isNotEmpty()
                .isEqualTo(ticks(csvOf(name), option))
                .isNotEqualTo(ticks(csvOf(name)));
    }

    @Test
    void aFloatIsItsShortestDecimalAndADailyBarHasItsOwnDate() {
        assertThat(Reading.ticks(FILES.resolve("ticks-pandas-float32.parquet")).rows())
                .startsWith("AAPL|2024-03-08T09:30:00|187.13", "BRK/B|2024-03-08T09:30:01.250|187.14");
        assertThat(Reading.ticks(FILES.resolve("daily-polars-zone.parquet")).rows())
                .startsWith("7203.T|2024-01-04|2599.67");
    }

    @ParameterizedTest
    @ValueSource(longs = {100, 1000, 2000})
    void splitsShareOutTheRowGroups(long bytes) {
        ReadPlan whole = Reading.open(GROUPS).planTicks(1, TickParts.NONE);
        ReadPlan cut = whole.withSplitBytes(bytes);
        assertThat(cut.splitCount()).isGreaterThan(2);
        assertThat(Reading.of(cut, 3)).isEqualTo(Reading.of(whole, 3));
    }

    @Test
    void isKnownByItsContentAlsoInAnArchive() throws IOException {
        try (OutputStream file = Files.newOutputStream(folder.resolve("download"));
                ZipOutputStream zip = new ZipOutputStream(file)) {
            zip.putNextEntry(new ZipEntry("ticks.csv"));
            Files.copy(GROUPS, zip);
        }
        assertThat(ticks(folder)).isEqualTo(ticks(GROUPS));
        assertThat(ticks(Files.writeString(folder.resolve("a.csv"), "PAR1,2024-01-02,5\nPAR1,2024-01-03,6\n")))
                .hasSize(2);
    }

    @ParameterizedTest
    @CsvSource({
        "MSFT.snappy.parquet",
        "MSFT.parquet.gzip",
        "MSFT.parquet/part-00001-0a1b.c000.snappy.parquet",
        "MSFT/year=2024/month=3/data_0.parquet",
        "feed=MSFT/00000000.parquet"
    })
    void aFileWithoutSymbolsIsNamedForItselfOrItsTable(String path) throws IOException {
        Files.createDirectories(folder.resolve(path).getParent());
        Files.copy(FILES.resolve("ticks-duckdb-folders.parquet/symbol=AAPL/data_0.parquet"), folder.resolve(path));
        assertThat(Reading.ticks(folder).rows()).hasSize(30).allMatch(row -> row.startsWith("MSFT|"));
    }

    @ParameterizedTest
    @CsvSource({"Delta,_delta_log/0.json", "Hudi,.hoodie/hoodie.properties", "Iceberg,metadata/v1.metadata.json"})
    void aTableWithALogIsRefusedHoweverItIsNamed(String format, String log) throws IOException {
        Files.copy(GROUPS, Files.createDirectories(folder.resolve("data/day=1")).resolve("a.parquet"));
        Files.createDirectories(folder.resolve(log).getParent());
        Files.createFile(folder.resolve(log));
        for (String name : List.of("", "data/day=1", "**/*.parquet", "data/day=1/a.parquet")) {
            assertThatThrownBy(() -> Reading.ticks(folder.resolve(name))).hasMessageContaining(format + " table");
        }
    }

    @Test
    void pricesThatAreRawBytesAreRefused() {
        assertThatThrownBy(() -> Reading.ticks(FILES.resolve("binary-prices.parquet")))
                .hasMessageContaining("column \"close\" is binary");
    }

    @Test
    void aFolderCalledMetadataMakesNoTable() throws IOException {
        Files.copy(GROUPS, folder.resolve("a.parquet"));
        Files.createFile(Files.createDirectory(folder.resolve("metadata")).resolve("README.md"));
        assertThat(Reading.ticks(folder).rows()).isEqualTo(Reading.ticks(GROUPS).rows());
    }

    @ParameterizedTest
    @CsvSource({
        "D,2024-05-15",
        "B,2024-05-15",
        "W,2024-05-13",
        "W-FRI,2024-05-11",
        "M,2024-05-01",
        "Q,2024-04-01",
        "Q-JAN,2024-05-01",
        "Y,2024-01-01",
        "Y-JUN,2023-07-01",
        "h,2024-05-15T10:00:00",
        "min,2024-05-15T10:31:00"
    })
    void aPeriodOfPandasIsTheTimeAtWhichItStarts(String column, String start) {
        assertThat(Reading.ticks(FILES.resolve("periods.parquet"), "--symbol=A", "--time-column=" + column)
                        .rows())
                .startsWith("A|" + start + "|1.5");
    }

    @Test
    void inspectNamesTheNestedColumns() {
        assertThat(Reading.open(FILES.resolve("ticks-nested.parquet")).inspect())
                .contains("Parquet, 90 rows in 1 row group", "\"book\", \"flags\" (not read)", "187.13");
    }

    @Test
    void aFileWithoutRowsIsEmpty() {
        assertThat(Reading.open(FILES.resolve("empty.parquet")).isEmpty()).isTrue();
    }

    @Test
    void aBadRowIsNamedByItsNumber() {
        assertThatThrownBy(() ->
                        Reading.ticks(GROUPS, "--where=symbol <> 'AAPL'", "--price-column=ts", "--time-column=none"))
                .hasMessageContaining("ticks-groups.parquet:2: column \"ts\" has \"2024-03-08T09:30:01.250\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"encrypted-footer.parquet", "encrypted-columns.parquet"})
    void anEncryptedFileIsRefused(String name) {
        assertThatThrownBy(() -> Reading.ticks(FILES.resolve(name)))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(name + ": the Parquet file is encrypted.");
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 12, 2000, 4720})
    void aCutOffFileIsRefused(int length) throws IOException {
        Path file = Files.write(folder.resolve("cut.parquet"), Arrays.copyOf(Files.readAllBytes(GROUPS), length));
        assertThatThrownBy(() -> Reading.ticks(file))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("cut.parquet: the Parquet file is cut off or damaged.");
    }

    /** Without checksums a changed byte may be just another value. */
    @ParameterizedTest
    @ValueSource(strings = {"ticks-groups", "ticks-v2-delta", "ticks-plain-nan", "ticks-polars", "ticks-duckdb-v2"})
    void damageIsRefusedOrLosesNoRow(String name) throws IOException {
        Random random = new Random(1);
        byte[] sound = Files.readAllBytes(FILES.resolve(name + ".parquet"));
        for (int trial = 0; trial < 300; trial++) {
            byte[] bytes = sound.clone();
            bytes[8 + random.nextInt(bytes.length - 8)] = (byte) random.nextInt();
            Path file = Files.write(folder.resolve("damaged.parquet"), bytes);
            Throwable failure = catchThrowable(() -> assertThat(cells(file)).hasSize(90));
            if (failure != null) {
                assertThat(failure).isInstanceOf(Refusal.class).hasMessageContaining("the Parquet file is");
            }
        }
    }

    @Test
    void readsTheDeltasOfApachesTestFile() throws IOException {
        assumeTrue(Files.isDirectory(APACHE_FILES));
        List<String> expected = Files.readAllLines(APACHE_FILES.resolve("delta_binary_packed_expect.csv"));
        assertThat(cells(APACHE_FILES.resolve("delta_binary_packed.parquet")))
                .isEqualTo(expected.subList(1, expected.size()));
    }

    /** A hash stands for the cells, which are pyarrow's but for two INT96 times that overflow there. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            alltypes_dictionary                    |    2 | -332136651
            alltypes_plain                         |    8 | 1895337785
            alltypes_plain.snappy                  |    2 | 2134313193
            byte_array_decimal                     |   24 | -47635877
            byte_stream_split.zstd                 |  300 | 1928321605
            concatenated_gzip_members              |  513 | 97142032
            datapage_v1-snappy-compressed-checksum | 5120 | -1725175231
            datapage_v2.snappy                     |    5 | -690995579
            fixed_length_decimal                   |   24 | -47635877
            int32_decimal                          |   24 | -47635877
            int32_with_null_pages                  | 1000 | 1433817941
            int64_decimal                          |   24 | -47635877
            int96_from_spark                       |    6 | -1465331393
            lz4_raw_compressed                     |    4 | 1241575069
            rle_boolean_encoding                   |   68 | 1564964861
            single_nan                             |    1 | 31
            """)
    void readsApachesTestFiles(String name, int rows, int hash) {
        assumeTrue(Files.isDirectory(APACHE_FILES));
        List<String> cells = cells(APACHE_FILES.resolve(name + ".parquet"));
        assertThat(cells).hasSize(rows);
        assertThat(cells.hashCode()).isEqualTo(hash);
    }

    private static List<String> ticks(Path input, String... options) {
        return Cleaning.ticks(Reading.open(input, options).planTicks(1, new TickParts(true, true))).items().stream()
                .map(tick ->
                        withoutZeros(String.join("|", tick.toString(), "" + tick.timeTag(), "" + tick.volume(), "")))
                .toList();
    }

    /** Every column, by name, as a query sees it. */
    private static List<String> rows(Path input) {
        Inputs inputs = Reading.open(input);
        List<FieldUse> uses = inputs.fields().stream()
                .sorted(Comparator.comparing(field -> field.name()))
                .map(field -> new FieldUse(field, false))
                .toList();
        return Reading.of(inputs.planRows(uses, 1), uses.size()).rows().stream()
                .map(row -> withoutZeros(row + "|"))
                .sorted()
                .toList();
    }

    /** A decimal column has the same places in every row. */
    private static String withoutZeros(String text) {
        return text.replaceAll("(?:\\.0+|(\\.\\d+?)0+)(?=[| ])", "$1");
    }

    private static List<String> cells(Path file) {
        InputFile source =
                FileFinder.find(List.of(file.toString()), null).sources().get(0);
        Heading heading = ParquetFormat.heading(source);
        List<String> rows = new ArrayList<>();
        try (Records records = Records.open(Piece.whole(source, heading.format()))) {
            for (Cells cells = records.next(); cells != null; cells = records.next()) {
                rows.add(String.join(
                        ",",
                        IntStream.range(0, cells.count()).mapToObj(cells::text).toList()));
            }
        }
        return rows;
    }
}
