package io.tickgrep.sql.value;

import io.tickgrep.data.table.Decimals;
import io.tickgrep.data.table.Tag;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Functions whose answers are not exact decimals. They give 15 significant digits, the same on every machine. */
public final class Reals {
    private static final int DIGITS = 15;

    /** Few enough that the product of two answers is still a number. */
    private static final int MOST_PLACES = Value.MAX_DIGITS / 2;

    private Reals() {}

    public static Value logarithm(Value number, Value result) {
        if (Arithmetic.sign(number) <= 0) {
            throw new RowFault("LN of " + number.text() + ", which is not above zero; guard it with CASE or NULLIF");
        }
        // A ratio of two prices is near 1, and the digits that matter are those of its distance from there.
        double excess = number.decimal().subtract(BigDecimal.ONE).doubleValue();
        return set(Math.abs(excess) < 0.5 ? StrictMath.log1p(excess) : StrictMath.log(nearest(number)), result);
    }

    public static Value exponential(Value number, Value result) {
        return set(StrictMath.exp(nearest(number)), result);
    }

    /** Exact for a whole exponent, while the digits are few enough. */
    public static Value power(Value base, Value exponent, Value result) {
        double times = nearest(exponent);
        BigDecimal factor = base.decimal();
        if (times >= 0
                && times == Math.rint(times)
                && times * Math.max(factor.precision(), factor.scale()) <= MOST_PLACES) {
            return result.setDecimal(factor.pow((int) times));
        }
        double answer = StrictMath.pow(nearest(base), times);
        if (Double.isNaN(answer) || (Arithmetic.sign(base) == 0 && times < 0)) {
            throw new RowFault("POWER(" + base.text() + ", " + exponent.text() + ") has no value; guard it with CASE");
        }
        return set(answer, result);
    }

    /**
     * The standard deviation, from exact sums, so that a small spread round a large price loses no digits.
     *
     * @param lost 1 for a sample, and 0 for a whole population
     */
    public static Expression deviation(Expression count, Expression sum, Expression squares, int lost) {
        Value result = new Value();
        return row -> {
            long size = count.evaluate(row).bits();
            if (size <= lost) {
                return Value.NULL;
            }
            BigDecimal spread = squares.evaluate(row)
                    .decimal()
                    .multiply(BigDecimal.valueOf(size))
                    .subtract(sum.evaluate(row).decimal().pow(2));
            return set(StrictMath.sqrt(spread.doubleValue() / size / (size - lost)), result);
        };
    }

    /** The double nearest to a number, or the next one. */
    public static double approximate(Value number) {
        return Tag.isDecimal(number.tag())
                ? Decimals.approximate(number.bits(), number.tag())
                : number.decimal().doubleValue();
    }

    /** A finite number to so many significant digits, of which there are too few for a double's error to show. */
    public static Value round(double number, int digits, Value result) {
        int places = number == 0 ? 0 : digits - 1 - (int) Math.floor(Math.log10(Math.abs(number)));
        if (places < 0 || places > Decimals.MAX_DIGITS) {
            return set(number, digits, result);
        }
        long scaled = Math.round(number * Decimals.powerOfTen(places));
        for (; places > 0 && scaled % 10 == 0; places--) {
            scaled /= 10;
        }
        return result.set((byte) places, scaled);
    }

    private static double nearest(Value number) {
        return number.decimal().doubleValue();
    }

    private static Value set(double answer, Value result) {
        return set(answer, DIGITS, result);
    }

    private static Value set(double answer, int digits, Value result) {
        BigDecimal rounded = new BigDecimal(
                Math.max(-Double.MAX_VALUE, Math.min(Double.MAX_VALUE, answer)), new MathContext(digits));
        return result.setDecimal(
                (rounded.scale() > MOST_PLACES ? rounded.setScale(MOST_PLACES, RoundingMode.HALF_UP) : rounded)
                        .stripTrailingZeros());
    }
}
