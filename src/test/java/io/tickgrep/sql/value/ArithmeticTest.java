package io.tickgrep.sql.value;

import static org.assertj.core.api.Assertions.assertThat;

import io.tickgrep.data.table.Decimals;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class ArithmeticTest {
    @Property(seed = "1", tries = 3000)
    void longsGiveWhatBigDecimalGives(@ForAll("numbers") Value left, @ForAll("numbers") Value right) {
        BigDecimal first = left.decimal();
        BigDecimal second = right.decimal();

        assertThat(Arithmetic.add(left, right, new Value()).decimal()).isEqualTo(first.add(second));
        assertThat(Arithmetic.subtract(left, right, new Value()).decimal()).isEqualTo(first.subtract(second));
        assertThat(Arithmetic.negate(left, new Value()).decimal()).isEqualTo(first.negate());
        Value product = Arithmetic.multiply(left, right, new Value());
        assertThat(product.decimal()).isEqualTo(first.multiply(second));
        assertThat(Integer.signum(product.compare(left)))
                .isEqualTo(first.multiply(second).compareTo(first));
        if (second.signum() != 0) {
            assertThat(Arithmetic.remainder(left, right, new Value()).decimal())
                    .isEqualByComparingTo(first.remainder(second));
        }
    }

    @Property(seed = "1", tries = 20_000)
    void divisionGivesWhatBigDecimalGives(@ForAll("anyLength") Value left, @ForAll("anyLength") Value right) {
        Assume.that(right.bits() != 0);
        int digits = Math.max(18, left.decimal().precision());
        BigDecimal quotient = left.decimal().divide(right.decimal(), new MathContext(digits, RoundingMode.HALF_UP));

        assertThat(Arithmetic.divide(left, right, new Value()).text()).isEqualTo(quotient.toPlainString());
    }

    @Provide
    Arbitrary<Value> anyLength() {
        Arbitrary<Long> digits = Arbitraries.integers()
                .between(0, 18)
                .map(Decimals::powerOfTen)
                .flatMap(power -> Arbitraries.oneOf(
                        Arbitraries.longs().between(-power, power), Arbitraries.of(power - 1, power, 8 * power)));
        return Combinators.combine(digits, Arbitraries.of(0, 0, 1, 2, 9, 40))
                .as((bits, scale) -> new Value().set(scale.byteValue(), bits));
    }

    @Provide
    Arbitrary<Value> numbers() {
        return Combinators.combine(Arbitraries.longs(), Arbitraries.of(0, 0, 1, 2, 18, 19, 40))
                .as((digits, scale) -> new Value().set(scale.byteValue(), digits));
    }
}
