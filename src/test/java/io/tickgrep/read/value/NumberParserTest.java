package io.tickgrep.read.value;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumberParserTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            POINT | 1.00 | 1.00
            POINT | .5 | 0.5
            POINT | -$1,234.50 | -1234.50
            POINT | $-2 | -2
            POINT | ($2.50) | -2.50
            POINT | \u22123 | -3
            POINT | 1'234.5 CHF | 1234.5
            POINT | ₹12,34,567.5 | 1234567.5
            POINT | 1.2E-7 | 0.00000012
            POINT | 6.8581834E7 | 68581834
            POINT | 1.5000000000000000000000 | 1.50000000000000000
            COMMA | R$ 1.234,5 | 1234.5
            COMMA | 1 234,5 € | 1234.5
            POINT | 1,5 |
            POINT | 0,123 |
            POINT | 1,2345 |
            COMMA | 1.5 |
            PLAIN | 1,234 |
            POINT | 1.29M |
            POINT | SPX 500 |
            POINT | 1e18 |
            POINT | 1e-61 |
            POINT | $ |
            """)
    void readsOrRefuses(DecimalMark mark, String text, String expected) {
        assertThat(parse(mark, text)).isEqualTo(Optional.ofNullable(expected).map(BigDecimal::new));
    }

    @Property(seed = "1")
    void readsWhatBigDecimalWrites(
            @ForAll @LongRange(min = -999_999_999_999_999_999L, max = 999_999_999_999_999_999L) long digits,
            @ForAll @IntRange(max = 30) int scale) {
        BigDecimal number = BigDecimal.valueOf(digits, scale);
        String grouped = "%,." + scale + "f";

        assertThat(parse(DecimalMark.PLAIN, number.toPlainString())).contains(number);
        assertThat(parse(DecimalMark.PLAIN, number.toString())).contains(number);
        assertThat(parse(DecimalMark.POINT, String.format(Locale.US, grouped, number)))
                .contains(number);
        assertThat(parse(DecimalMark.COMMA, String.format(Locale.GERMANY, grouped, number)))
                .contains(number);
    }

    @Property(seed = "2", tries = 5000)
    void whateverItAcceptsHasBigDecimalsValue(
            @ForAll @Chars({'0', '1', '9', '.', '-', 'e'}) @StringLength(max = 22) String text) {
        parse(DecimalMark.PLAIN, text).ifPresent(number -> assertThat(number).isEqualByComparingTo(text));
    }

    private static Optional<BigDecimal> parse(DecimalMark mark, String text) {
        NumberParser parser = new NumberParser(mark);
        return parser.parse(("7" + text + "7").toCharArray(), 1, text.length() + 1)
                ? Optional.of(BigDecimal.valueOf(parser.digits(), parser.scale()))
                : Optional.empty();
    }
}
