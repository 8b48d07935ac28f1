package io.tickgrep.read.parquet;

import static org.assertj.core.api.Assertions.assertThat;

import io.tickgrep.data.table.Spelling;
import io.tickgrep.data.table.Tag;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumbersTest {
    private static final int TRIALS = 20_000;

    private final Random random = new Random(1);
    private final Batch cell = new Batch(1);

    @ParameterizedTest
    @CsvSource({
        "187.15, 187.15, 187.15",
        "100, 100.0, 100.0",
        "-0.0, 0.0, 0.0",
        "-37.63, -37.63, -37.63",
        "0.30000000000000004, 0.30000000000000004, 0.3",
        "1.2e-8, 0.000000012, 0.000000012",
        "123456789, 123456789.0, 123456790.0",
        "2e23, 2E+23, 2E+23",
        "1.7976931348623157e308, 1.7976931348623157E+308, inf",
        "NaN, '', ''"
    })
    void aFloatIsWrittenAsPeopleWould(double number, String asDouble, String asFloat) {
        ShortestDecimal.ofDouble(number, cell, 0);
        assertThat(spelled()).isEqualTo(asDouble);
        ShortestDecimal.ofFloat((float) number, cell, 0);
        assertThat(spelled()).isEqualTo(asFloat);
    }

    @Test
    void noShorterOrNearerDecimalReadsBack() {
        for (int trial = 0; trial < TRIALS; trial++) {
            double number = trial < 200
                    ? Math.scalb(1.0, trial / 2 - 40) * (trial % 2 == 0 ? 1 : Math.nextDown(1.0))
                    : new BigDecimal(random.nextGaussian() * Math.pow(10, random.nextInt(28) - 10))
                            .round(new MathContext(1 + random.nextInt(22)))
                            .doubleValue();
            ShortestDecimal.ofDouble(number, cell, 0);
            assertThat(new BigDecimal(spelled()))
                    .isEqualByComparingTo(naive(number, decimal -> decimal.doubleValue() == number));
            float narrow = (float) number;
            ShortestDecimal.ofFloat(narrow, cell, 0);
            assertThat(new BigDecimal(spelled()))
                    .isEqualByComparingTo(naive(narrow, decimal -> decimal.floatValue() == narrow));
        }
    }

    @Test
    void aStoredDecimalKeepsItsValue() {
        for (int trial = 0; trial < TRIALS; trial++) {
            BigInteger size =
                    new BigInteger(random.nextInt(80), random).multiply(BigInteger.TEN.pow(random.nextInt(20)));
            BigDecimal number = new BigDecimal(random.nextBoolean() ? size : size.negate(), random.nextInt(30));
            byte[] bytes = number.unscaledValue().toByteArray();
            StoredDecimal.read(bytes, 0, bytes.length, number.scale(), cell, 0);
            assertThat(new BigDecimal(spelled())).isEqualByComparingTo(number);
        }
    }

    private static BigDecimal naive(double number, Predicate<BigDecimal> readsBack) {
        return IntStream.rangeClosed(1, 17)
                .mapToObj(digits -> new BigDecimal(number).round(new MathContext(digits, RoundingMode.HALF_EVEN)))
                .filter(readsBack)
                .findFirst()
                .orElseThrow();
    }

    private String spelled() {
        return cell.tags[0] == Tag.TEXT
                ? new String(cell.texts[0].characters)
                : Spelling.of(cell.tags[0], cell.values[0]);
    }
}
