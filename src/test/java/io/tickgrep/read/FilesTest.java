package io.tickgrep.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.luben.zstd.Zstd;
import io.tickgrep.clean.TickParts;
import io.tickgrep.fault.Refusal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.SerializationUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Finding, unpacking and decoding files. */
class FilesTest {
    private static final String PRICES = "date,close\n2024-01-02,1\n";
    private static final String MANY = "symbol,time,price\n" + "A,2024-01-02,1\n".repeat(2000);

    @TempDir
    private Path folder;

    @Test
    void aFolderIsReadByNameWithoutItsClutter() throws IOException {
        for (String name : List.of("b.csv", "a/BRK.B", "_SPX.csv", ".hidden.csv", "_SUCCESS", "README.md")) {
            write(name, PRICES);
        }
        Files.createSymbolicLink(folder.resolve("a/loop"), folder);

        Reading reading = Reading.ticks(folder);

        assertThat(reading.rows()).containsExactly("_SPX|2024-01-02|1", "BRK.B|2024-01-02|1", "b|2024-01-02|1");
        assertThat(reading.summary())
                .contains("Passed over 3 hidden or non-data files: .hidden.csv, README.md, _SUCCESS.");
    }

    @Test
    void globsAndUrisReachEachFileOnce() throws IOException {
        Path first = write("x/y/B.csv", PRICES);
        Path second = write("A.csv", PRICES);
        write("x/C.txt", PRICES);

        Inputs inputs = Inputs.open(
                List.of(first.toUri().toString(), folder + "/**/*.csv", folder + "/x/../?.csv"),
                ReadOptions.DEFAULTS,
                null);

        assertThat(inputs.locations())
                .containsExactly(
                        first.toRealPath().toString(), second.toRealPath().toString());
    }

    @ParameterizedTest
    @ValueSource(strings = {".a", "_a", "NYSE:A", "50%25 #1", "a\\b", "a[1]*"})
    void aNamedFileIsReadWhateverItsName(String name) throws IOException {
        assertThat(Reading.ticks(write(name + ".csv", PRICES)).rows()).containsExactly(name + "|2024-01-02|1");
    }

    @Test
    void nothingToReadIsRefused() {
        assertRefused(folder.resolve("gone.csv"), "gone.csv: no such file or folder");
        assertRefused(folder.resolve("*.csv"), "no data file matches");
        assertRefused(folder, "the folder holds no data files");
    }

    @Test
    void filesOfOneNameAreOneSymbolOnlyWhereThatIsPlain() throws IOException {
        write("years/2023/acme.csv", PRICES);
        write("years/2024/acme.csv", PRICES);
        write("tickers/AAPL/daily.csv", PRICES);
        write("tickers/MSFT/daily.csv", PRICES);

        assertThat(Reading.ticks(folder.resolve("years")).rows())
                .containsExactly("acme|2024-01-02|1", "acme|2024-01-02|1");
        assertRefused(folder.resolve("tickers"), "both would be the symbol \"daily\"");
    }

    @Test
    void standardInputIsCopiedOrRefused() throws IOException {
        InputStream real = System.in;
        System.setIn(new ByteArrayInputStream(gzip(PRICES)));
        try {
            assertThatThrownBy(() -> Inputs.open(List.of("-"), ReadOptions.DEFAULTS, null))
                    .hasMessageContaining("cluster");
            assertThat(Reading.of(
                                    Inputs.open(List.of("-"), ReadOptions.DEFAULTS, folder)
                                            .planTicks(1, TickParts.NONE),
                                    3)
                            .rows())
                    .containsExactly("stdin|2024-01-02|1");
        } finally {
            System.setIn(real);
        }
    }

    @Test
    void compressedFilesAreUnpacked() throws IOException {
        write("a.csv.gz", ArrayUtils.addAll(gzip(PRICES), gzip("2024-01-03,2\n")));
        write("b.csv.zst", Zstd.compress(PRICES.getBytes(UTF_8)));
        write("c.zip", zip(PRICES, "in/e.csv", "__MACOSX/in/._e.csv", "d.txt", "README"));

        assertThat(Reading.ticks(folder).rows())
                .containsExactly(
                        "a|2024-01-02|1", "a|2024-01-03|2", "b|2024-01-02|1", "d|2024-01-02|1", "e|2024-01-02|1");
    }

    @Test
    void archivesThatAreCutOffAreRefused() throws IOException {
        for (byte[] whole : List.of(gzip(MANY), Zstd.compress(MANY.getBytes(UTF_8)), zip(MANY, "a.csv"))) {
            for (int length : new int[] {9, whole.length / 2, whole.length - 3}) {
                assertRefused(write("cut", Arrays.copyOf(whole, length)), "cut off or damaged");
            }
        }
    }

    @Test
    void otherKindsOfFileAreNamed() throws IOException {
        assertRefused(write("a.xlsx", zip("<x/>", "[Content_Types].xml", "xl/workbook.xml")), "it is a workbook");
        assertRefused(write("a.xls", "\u00d0\u00cf\u0011\u00e0\u00a1".getBytes(ISO_8859_1)), "it is a workbook");
        assertRefused(write("a.bin", new byte[] {1, 0, -1, 2}), "it is a binary file");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE"})
    void aByteOrderMarkNamesTheEncoding(String charset) throws IOException {
        Path file = write("a.csv", "\ufeff\"代码\",日期,收盘\r\n甲,2024-01-02,1\r\n".getBytes(charset));

        assertThat(Reading.ticks(file).rows()).containsExactly("甲|2024-01-02|1");
    }

    @Test
    void otherEncodingsMustBeNamed() throws IOException {
        Path file = write("a.csv", (MANY + "浦发,2024-01-02,1\n").getBytes(Charset.forName("GBK")));

        assertRefused(file, "--encoding");
        assertThat(Reading.ticks(file, "--encoding=gbk").rows()).endsWith("浦发|2024-01-02|1");
    }

    @Test
    void rowsPastTheLimitsAreRefused() throws IOException {
        assertRefused(write("a.csv", "x".repeat(3_000_000)), "a.csv:1: the row is longer than the limit");
        assertRefused(write("a.csv", MANY + "x".repeat(3_000_000)), "a.csv:2002: the row is longer than the limit");
        assertRefused(
                write("a.csv", MANY + ",".repeat(30_000)),
                "a.csv:2002: the row has more than the limit of 20,000 columns");
    }

    @Test
    void aFileThatShrinksOrVanishesIsNamed() throws IOException {
        ReadPlan plan =
                SerializationUtils.roundtrip(Reading.open(write("a.csv", MANY)).planTicks(1, TickParts.NONE));

        Path file = write("a.csv", MANY.substring(0, 93));
        assertThatThrownBy(() -> Reading.of(plan, 3))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("a.csv: the file shrank");
        Files.delete(file);
        assertThatThrownBy(() -> Reading.of(plan, 3))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("a.csv: the file is not there");
    }

    @Test
    void doubtsAreSettledBeyondTheHead() throws IOException {
        StringBuilder text = new StringBuilder("date\tid\tprice\n");
        for (int row = 0; row < 900; row++) {
            text.append("01/02/2024\tS").append(row % 300).append("\t1,25" + row / 300 + "\n");
        }

        assertThat(Reading.ticks(write("a.csv", text + "13/02/2024\tS0\t1,5\n")).rows())
                .startsWith("S0|2024-02-01|1.250");
    }

    @Test
    void aSecondInstrumentBeyondTheHeadIsNotMerged() throws IOException {
        String text = "time,underlier,price\n" + "2024-01-02,F,1\n".repeat(500) + "2024-01-02,GM,1\n";

        assertRefused(write("a.csv", text), "a.csv:502: column \"underlier\" changes from \"F\" to \"GM\"");
    }

    @Test
    void inspectShowsWhatItCanOfEveryFile() throws IOException {
        write("a.csv", "Prices\nDate;Close\n13.01.2024;1,5\n");
        write("b.csv", "time\tbid\n2024-01-02\t1\n");

        assertThat(Reading.open(folder).inspect().replace(folder + "/", "")).isEqualTo("""
                a.csv
                  encoding     UTF-8
                  separator    ";"
                  header       line 2
                  columns      "Date", "Close"
                  uses         symbol from the file's name, time "Date" (day first), price "Close" (decimal comma)
                  time format  a day-first date such as 31/12/2024; daily
                  first ticks  a  2024-01-13  1.5

                b.csv
                  encoding     UTF-8
                  separator    tab
                  header       line 1
                  columns      "time", "bid"
                  refused      b.csv: it has quotes but no trade price. Choose a side, for example: --price-column "bid"
                """);
    }

    private static void assertRefused(Path input, String message) {
        assertThatThrownBy(() -> Reading.ticks(input))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(message);
    }

    private Path write(String name, String text) throws IOException {
        return write(name, text.getBytes(UTF_8));
    }

    private Path write(String name, byte[] bytes) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.write(folder.resolve(name), bytes);
    }

    private static byte[] gzip(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream gzip = new GZIPOutputStream(bytes)) {
            gzip.write(text.getBytes(UTF_8));
        }
        return bytes.toByteArray();
    }

    private static byte[] zip(String text, String... names) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (String name : names) {
                zip.putNextEntry(new ZipEntry(name));
                zip.write(text.getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }
}
