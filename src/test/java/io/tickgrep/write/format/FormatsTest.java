package io.tickgrep.write.format;

import static org.assertj.core.api.Assertions.assertThat;

import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Tag;
import io.tickgrep.wire.Block;
import io.tickgrep.wire.RowEncoder;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormatsTest {
    private static final List<String> COLUMNS = List.of("symbol", "time", "price", "pct");

    @Test
    void aTableAlignsNumbersRightAndCountsWideCharactersTwice() throws IOException {
        assertThat(print(Format.TABLE, List.of(row("平安银行", "9.5"), row("A", "-100.25"))))
                .isEqualTo("""
                        symbol    time          price  pct
                        平安银行  1970-01-01      9.5
                        A         1970-01-01  -100.25
                        """);
    }

    @ParameterizedTest
    @CsvSource({
        "186.570495605468, 186.5705",
        "186.57049560546875, 186.5705",
        "-43250.1015625, -43250.1",
        "0.30000000000000004, 0.3",
        "1.0823499999999999, 1.08235",
        "65432.123456780005, 65432.12345678",
        "33.3333333333333333333333, 33.333333",
        "186.5704912345678, 186.57049",
        "0.00000012345678901234, 0.00000012345679",
        "1234567.33333333333, 1234567.3333",
        "1.08235, 1.08235",
        "0.00000012, 0.00000012",
        "1.500000000000000, 1.50",
        "4.880000, 4.88",
        "17.280001, 17.28",
        "-36.579998, -36.58",
        "66.360008, 66.36",
        "1052.079956, 1052.08",
        "20123.449219, 20123.45",
        "207780.000000, 207780.00",
        "1.08200, 1.08200",
        "1.000001, 1.000001",
        "55.034110, 55.03411",
        "74.511429, 74.51143",
        "0.00001234, 0.00001234",
        "99.99609375, 99.99609375",
        "110.00390625, 110.00390625",
        "65432.12345678, 65432.12345678",
        "1700000000.123456789, 1700000000.123456789",
        "123456789012345678, 123456789012345678"
    })
    void onlyATableTrimsNoise(String exact, String shown) throws IOException {
        assertThat(print(Format.TABLE, List.of(row("A", exact)))).endsWith(" " + shown + "\n");
        assertThat(print(Format.CSV, List.of(row("A", exact)))).contains("," + exact + ",");
        assertThat(print(Format.JSONL, List.of(row("A", exact)))).contains(":" + exact + ",");
    }

    @Test
    void differentPricesNeverLookTheSame() throws IOException {
        Row row = row("A", "10.12345671111111");
        row.setDecimal(3, new BigDecimal("10.12345672222222"));
        assertThat(print(Format.TABLE, List.of(row, row("A", "0.30"), row("A", "0.30000000000000004"))))
                .contains("10.12345671111111", "10.12345672222222", "0.30000000000000004");
    }

    @Test
    void aTableShortensAnIndicator() throws IOException {
        List<Row> rows = new ArrayList<>();
        for (String value : List.of("54.12345678912", "23824200.13333", "1053.4567891")) {
            rows.add(row("A", "65432.12345678"));
            rows.get(rows.size() - 1).setDecimal(3, new BigDecimal(value));
        }

        assertThat(print(Format.TABLE, rows))
                .containsSubsequence("65432.12345678", " 54.12346\n", " 23824200.13\n", " 1053.457\n");
    }

    @Test
    void aLookalikeThatIsRowsAwayKeepsNoNoise() throws IOException {
        assertThat(print(Format.TABLE, List.of(row("A", "66.360008"), row("A", "1"), row("A", "66.360001"))))
                .doesNotContain("66.360");
    }

    @Test
    void onlyATableGivesInstantsInTheZone() throws IOException {
        List<Row> rows = List.of(row("A", "1"), row("A", "1"), row("A", "1"));
        rows.get(0).set(1, Tag.INSTANT, Instant.parse("2024-11-03T05:30:00Z").toEpochMilli() * 1_000_000);
        rows.get(1).set(1, Tag.INSTANT, Instant.parse("2024-11-03T06:30:00.25Z").toEpochMilli() * 1_000_000);
        ZoneId zone = ZoneId.of("America/New_York");

        assertThat(print(Format.TABLE, rows, zone))
                .containsSubsequence("2024-11-03T01:30:00-04:00", "2024-11-03T01:30:00.250-05:00", "1970-01-01 ");
        assertThat(List.of(print(Format.CSV, rows, zone), print(Format.JSONL, rows, zone)))
                .allMatch(text -> text.contains("2024-11-03T05:30:00Z"));
    }

    @Test
    void aLongTableLosesNoRow() throws IOException {
        assertThat(print(Format.TABLE, Collections.nCopies(5000, row("A", "1"))))
                .hasLineCount(5001);
    }

    @Test
    void withNoRowsOnlyCsvHasAHeader() throws IOException {
        assertThat(print(Format.CSV, List.of())).isEqualTo("symbol,time,price,pct\n");
        assertThat(print(Format.TABLE, List.of())).isEmpty();
        assertThat(print(Format.JSONL, List.of())).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            000420     | 000420
            =1+1       | '=1+1
            ` @SUM(A)` | ' @SUM(A)
            -2+3       | '-2+3
            +A,"B"     | "'+A,""B""\"
            A;=B       | "A;=B"
            """)
    void noSymbolIsAFormulaButANegativePriceStaysANumber(String symbol, String cell) throws IOException {
        assertThat(print(Format.CSV, List.of(row(symbol, "-1.5")))).endsWith("\n" + cell + ",1970-01-01,-1.5,\n");
    }

    @Test
    void noTextFormatLetsAnEscapeThrough() throws IOException {
        for (Format format : List.of(Format.TABLE, Format.CSV, Format.JSONL)) {
            assertThat(print(format, List.of(row("\033[2J\r\233", "1"))))
                    .contains("\\u001b[2J\\u000d\\u009b")
                    .doesNotContain("\033", "\r", "\233");
        }
    }

    @Test
    void jsonKeepsTextAndDigitsExact() throws IOException {
        assertThat(print(Format.JSONL, List.of(row("=\"\\", "0.100000000000000000001"))))
                .isEqualTo("""
                        {"symbol":"=\\"\\\\","time":"1970-01-01","price":0.100000000000000000001,"pct":null}
                        """);
    }

    private static Row row(String symbol, String price) {
        Row row = new Row(COLUMNS.size());
        row.setText(0, symbol);
        row.set(1, Tag.DATE, 0);
        row.setDecimal(2, new BigDecimal(price));
        return row;
    }

    private static String print(Format format, List<Row> rows) throws IOException {
        return print(format, rows, null);
    }

    private static String print(Format format, List<Row> rows, ZoneId zone) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ResultWriter writer = format.open(out, COLUMNS, zone);
        for (Row row : rows) {
            RowEncoder encoder = new RowEncoder(row.width());
            encoder.write(row, 0, row.width());
            writer.write(new Block("key", 0, 1, encoder.take()));
        }
        writer.finish();
        return out.toString(StandardCharsets.UTF_8);
    }
}
