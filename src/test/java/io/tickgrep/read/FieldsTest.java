package io.tickgrep.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.tickgrep.data.table.FieldUse;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The inputs as a query sees them. */
class FieldsTest {
    @TempDir
    private Path folder;

    @Test
    void columnsKeepTheirNamesAndGainAliases() throws IOException {
        Inputs inputs = open("<TICKER>;<DATE>;<TIME>;<CLOSE>;Adj Close;zip;zip\n420;20161027;095943;1;2;00501;x\n");

        assertThat(fields(inputs))
                .containsExactly(
                        "<TICKER> [TICKER, symbol] TEXT",
                        "<DATE> [DATE] TIME",
                        "<TIME> [TIME] TEXT",
                        "<CLOSE> [CLOSE, price] NUMBER",
                        "Adj Close [Adj_Close] NUMBER",
                        "zip [] TEXT",
                        "zip_2 [] TEXT",
                        "ts [] TIME derived");
        assertThat(rows(inputs, true, "ts", "price", "price", "zip")).containsExactly("2016-10-27T09:59:43|1|1|00501");
    }

    @Test
    void aTimeOfDaySortsAsText() throws IOException {
        assertThat(rows(open("date,time,price\n2024-01-02,9:30:00,1\n2024-01-02,2:05 PM,2\n"), true, "time"))
                .containsExactly("09:30:00", "14:05:00");
        assertThat(rows(open("date,time,price\n20240102,93000,1\n20240102,100000,2\n"), true, "time"))
                .containsExactly("093000", "100000");
    }

    @Test
    void timesThatOnlyCountAreNumbers() throws IOException {
        assertThat(rows(open("time,price\n1,5\n11,6\n"), true, "ts")).containsExactly("1", "11");
        assertThat(rows(open("time,price\n1700000000,5\n"), true, "ts")).containsExactly("2023-11-14T22:13:20Z");
    }

    @Test
    void aLoneColumnOfTimesIsTheTime() throws IOException {
        assertThat(fields(open("ACME,2018-09-17 02:00:00,12,1,7\n", "--columns=symbol,rt,price,tax")))
                .containsExactly(
                        "symbol [] TEXT", "rt [ts] TIME", "price [] NUMBER", "tax [] NUMBER", "column5 [] NUMBER");
    }

    @Test
    void noRowIsSkippedAndNoPriceIsNeeded() throws IOException {
        Inputs inputs = open("date,size,side\n2024-01-02,0,NaN\n2024-01-03,NaN,buy\n,3,\n");

        assertThat(rows(inputs, true, "symbol", "ts", "size", "side"))
                .containsExactly("a|2024-01-02|0|NaN", "a|2024-01-03||buy", "a||3|");
    }

    @Test
    void aColumnOfWordsIsNoTimeWhateverItsName() throws IOException {
        assertThat(rows(open("day,size\nMon,1\nTue,2\n"), true, "day", "size")).containsExactly("Mon|1", "Tue|2");
    }

    @Test
    void aCellOfAnotherTypeIsBadOnlyWhereItIsComputedWith() throws IOException {
        Inputs inputs = open("date,size\n2024-01-02,1\n2024-01-03,2\n2024-01-04,halted\n");

        assertThat(rows(inputs, false, "size")).containsExactly("1", "2", "halted");
        assertThatThrownBy(() -> rows(inputs, true, "size"))
                .hasMessageContaining("a.csv:4: column \"size\" has \"halted\"");
    }

    @Test
    void aColumnThatStartsEmptyIsTypedByItsLaterValues() throws IOException {
        Inputs inputs = open("date,note,paid\n" + "2024-01-02,,\n".repeat(5000) + "2024-01-03,split,2024-02-01\n");

        assertThat(fields(inputs)).contains("note [] TEXT", "paid [] TIME");
    }

    @Test
    void aDoubtMattersOnlyInAColumnThatIsUsed() throws IOException {
        Inputs inputs = open("date,due,size\n2024-01-02,01/02/2024,1\n");

        assertThat(rows(inputs, true, "ts", "size")).containsExactly("2024-01-02|1");
        assertThatThrownBy(() -> rows(inputs, true, "due")).hasMessageContaining("--time-format");
    }

    @Test
    void filesAreMatchedByNameAndByRole() throws IOException {
        Files.writeString(folder.resolve("b.csv"), "SIZE,last,ticker,timestamp\n5,2,B,1704153600\n");
        Inputs inputs = open("date,close,size,side\n2024-01-02,1,4,buy\n");

        assertThat(rows(inputs, true, "symbol", "ts", "price", "close", "size"))
                .containsExactly("a|2024-01-02|1|1|4", "B|2024-01-02T00:00:00Z|2|2|5");
        assertThatThrownBy(() -> rows(inputs, true, "side")).hasMessageContaining("b.csv: it has no column \"side\"");
    }

    @Test
    void eachTickerOfAWideFileHasItsOwnRows() throws IOException {
        Inputs inputs = open("Price,Close,Close,Volume,Volume\nTicker,A,B,A,B\nDate,,,,\n2024-01-02,1,,3,4\n");

        assertThat(rows(inputs, true, "symbol", "ts", "price", "Volume"))
                .containsExactly("A|2024-01-02|1|3", "B|2024-01-02||4");
    }

    @Test
    void emptyInputsHaveNoFields() throws IOException {
        Inputs inputs = open("symbol,time,price\n");

        assertThat(inputs.isEmpty()).isTrue();
        assertThat(inputs.fields()).isEmpty();
    }

    @Test
    void aQuerySeesQuotesZerosAndRepeatsInTheOrderOfTheirIds() throws IOException {
        Inputs inputs = open("""
                time,trade_id,type,price
                2024-01-02 10:00,3,Quote,108'16
                2024-01-02 10:00,1,Trade,109'00
                2024-01-02 10:00,1,Trade,109'00
                2024-01-02 10:01,4,Trade,0
                """);

        assertThat(orderedPrices(inputs)).containsExactly("109", "109", "108.5", "0");
    }

    @Test
    void aQuerySeesOnlyTheRowsThatWereChosen() throws IOException {
        Inputs inputs = open("""
                symbol,time,price,size
                A,2024-01-02 10:00,1,100
                A,2024-01-03 08:00,2,100
                A,2024-01-03 10:00,3,5
                A,2024-01-03 11:00,4,100
                B,2024-01-03 11:00,5,100
                """, "--symbols=A", "--from=2024-01-03", "--hours=09:30-16:00", "--where=size > 5");

        assertThat(orderedPrices(inputs)).containsExactly("4");
    }

    @Test
    void aTimeOfDayTakesTheDateInItsFilesName() throws IOException {
        Files.writeString(folder.resolve("A_20240102.csv"), "time,price\n15:00:00,1\n");
        Files.writeString(folder.resolve("A_20240103.csv"), "time,price\n10:00:00,2\n");

        assertThat(orderedPrices(Reading.open(folder))).containsExactly("1", "2");
    }

    private Inputs open(String text, String... options) throws IOException {
        Files.writeString(folder.resolve("a.csv"), text);
        return Reading.open(folder, options);
    }

    private static List<String> fields(Inputs inputs) {
        return inputs.fields().stream()
                .map(field ->
                        field.name() + " " + field.aliases() + " " + field.type() + (field.inFile() ? "" : " derived"))
                .toList();
    }

    private static List<String> rows(Inputs inputs, boolean strict, String... names) {
        return Reading.of(plan(inputs, strict, names), names.length).rows();
    }

    /** As for PARTITION BY symbol ORDER BY ts. */
    private static List<String> orderedPrices(Inputs inputs) {
        ReadPlan plan = plan(inputs, true, "symbol", "ts", "price");
        return Cleaning.rows(plan, plan.grouping()).items().stream()
                .map(row -> row.spell(1))
                .toList();
    }

    private static ReadPlan plan(Inputs inputs, boolean strict, String... names) {
        List<FieldUse> uses = Arrays.stream(names)
                .flatMap(name -> inputs.fields().stream()
                        .filter(field ->
                                field.name().equals(name) || field.aliases().contains(name)))
                .map(field -> new FieldUse(field, strict))
                .toList();
        return inputs.planRows(uses, 1);
    }
}
