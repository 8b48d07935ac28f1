package io.tickgrep.wire;

import static org.assertj.core.api.Assertions.assertThat;

import io.tickgrep.data.table.Decimals;
import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Spelling;
import io.tickgrep.data.table.Tag;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

/** The hand-written work on cells, against the JDK. */
class CellsTest {
    @Property(seed = "1")
    void decimalsCompareAndSortAsKeysByValue(
            @ForAll("decimals") BigDecimal left, @ForAll("decimals") BigDecimal right) {
        int expected = left.compareTo(right);
        Row leftRow = row(left);
        Row rightRow = row(right);
        assertThat(Decimals.compare(leftRow.value(0), left.scale(), rightRow.value(0), right.scale()))
                .isEqualTo(expected);
        assertThat(Integer.signum(RowKey.of(leftRow, 1).compareTo(RowKey.of(rightRow, 1))))
                .isEqualTo(expected);
    }

    @Property(seed = "2")
    void textKeysSortColumnByColumn(@ForAll("pairs") List<String> left, @ForAll("pairs") List<String> right) {
        int first = left.get(0).compareTo(right.get(0));
        int expected = first != 0 ? first : left.get(1).compareTo(right.get(1));
        assertThat(Integer.signum(place(left).compareTo(place(right)))).isEqualTo(Integer.signum(expected));
    }

    @Property(seed = "3")
    void decimalsAreSpelledPlainly(@ForAll("decimals") BigDecimal number) {
        assertThat(row(number).spell(0)).isEqualTo(number.toPlainString());
    }

    @Property(seed = "4")
    void timesAreSpelledAsIso(@ForAll long any, @ForAll @IntRange(max = 10) int zeros) {
        long nanoseconds = any / Decimals.powerOfTen(zeros) * Decimals.powerOfTen(zeros);
        String iso = Instant.EPOCH.plusNanos(nanoseconds).toString();
        assertThat(Spelling.of(Tag.INSTANT, nanoseconds)).isEqualTo(iso);
        assertThat(Spelling.of(Tag.LOCAL_TIME, nanoseconds)).isEqualTo(iso.replace("Z", ""));
        assertThat(Spelling.of(Tag.DATE, nanoseconds)).isEqualTo(iso.substring(0, 10));
    }

    @Property(seed = "5", tries = 300)
    void anyCellsSurviveEncoding(@ForAll("cells") List<Row> rows) {
        RowEncoder encoder = new RowEncoder(1);
        rows.forEach(row -> encoder.write(row, 0, 1));
        RowDecoder decoder = new RowDecoder(encoder.take());
        Row decoded = new Row(1);
        for (Row row : rows) {
            decoder.read(decoded);
            assertThat(decoded.tag(0)).isEqualTo(row.tag(0));
            assertThat(decoded.spell()).isEqualTo(row.spell());
        }
        assertThat(decoder.hasNext()).isFalse();
    }

    @Provide
    Arbitrary<BigDecimal> decimals() {
        return Combinators.combine(
                        Arbitraries.oneOf(Arbitraries.longs(), Arbitraries.of(0L, 1L, 10L, 12L, 120L, -1L, -10L, -12L)),
                        Arbitraries.integers().between(0, Tag.MAX_SCALE))
                .as(BigDecimal::valueOf);
    }

    @Provide
    Arbitrary<List<String>> pairs() {
        return texts().list().ofSize(2);
    }

    @Provide
    Arbitrary<List<Row>> cells() {
        return Combinators.combine(Arbitraries.bytes().between(Tag.INSTANT, (byte) 3), Arbitraries.longs(), texts())
                .as((tag, value, text) -> {
                    Row row = new Row(1);
                    if (Tag.hasText(tag)) {
                        row.set(0, tag, text);
                    } else {
                        row.set(0, tag, value);
                    }
                    return row;
                })
                .list();
    }

    @Property(seed = "5", tries = 300)
    void theBlocksOfAKeySortByTheirOrder(@ForAll long one, @ForAll long other) {
        String first = new Block("k", one, 0, new byte[0]).place();
        String second = new Block("k", other, 0, new byte[0]).place();

        assertThat(Integer.signum(first.compareTo(second))).isEqualTo(Long.compareUnsigned(one, other));
    }

    private static Arbitrary<String> texts() {
        return Arbitraries.strings().withChars('\0', '\1', '\2', '\3', 'a', '平').ofMaxLength(2);
    }

    private static Row row(BigDecimal number) {
        Row row = new Row(1);
        row.set(0, (byte) number.scale(), number.unscaledValue().longValueExact());
        return row;
    }

    private static String place(List<String> texts) {
        Row row = new Row(2);
        row.setText(0, texts.get(0));
        row.setText(1, texts.get(1));
        return new Block(RowKey.of(row, 2), 0, 0, new byte[0]).place();
    }
}
