package io.tickgrep.sql.value;

import io.tickgrep.data.table.Decimals;
import io.tickgrep.data.table.Tag;
import io.tickgrep.fault.SafeText;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/**
 * Exact decimal arithmetic, in longs while the digits fit. Each method is an {@link Operation} or a {@link Transform}.
 */
public final class Arithmetic {
    /** Stands for digits that do not fit a long. Digits that really have this value merely take the slow path. */
    private static final long TOO_WIDE = Long.MIN_VALUE;

    private static final int LONGEST_NUMBER = 2 * Value.MAX_DIGITS + 2;

    private Arithmetic() {}

    public static Value add(Value left, Value right, Value result) {
        return addOrSubtract(left, right, false, result);
    }

    public static Value subtract(Value left, Value right, Value result) {
        return addOrSubtract(left, right, true, result);
    }

    public static Value multiply(Value left, Value right, Value result) {
        int scale = left.tag() + right.tag();
        if (Tag.isDecimal(left.tag()) && Tag.isDecimal(right.tag()) && scale <= Tag.MAX_SCALE) {
            long product = product(left.bits(), right.bits());
            if (product != TOO_WIDE) {
                return result.set((byte) scale, product);
            }
        }
        return result.setDecimal(left.decimal().multiply(right.decimal()));
    }

    public static Value divide(Value left, Value right, Value result) {
        if (LongDivision.divide(left, right, result)) {
            return result;
        }
        BigDecimal dividend = left.decimal();
        return result.setDecimal(dividend.divide(divisor(right), precisionFor(dividend)));
    }

    public static Value remainder(Value left, Value right, Value result) {
        if (left.tag() == right.tag() && Tag.isDecimal(left.tag()) && right.bits() != 0) {
            return result.set(left.tag(), left.bits() % right.bits());
        }
        return result.setDecimal(left.decimal().remainder(divisor(right)));
    }

    public static Value negate(Value number, Value result) {
        return Tag.isDecimal(number.tag()) && number.bits() != TOO_WIDE
                ? result.set(number.tag(), -number.bits())
                : result.setDecimal(number.decimal().negate());
    }

    public static int sign(Value number) {
        return number.tag() == Tag.WIDE_DECIMAL ? number.decimal().signum() : Long.signum(number.bits());
    }

    public static Value squareRoot(Value number, Value result) {
        if (sign(number) < 0) {
            throw new RowFault("SQRT of the negative number " + number.text() + "; guard it with CASE or ABS");
        }
        return result.setDecimal(number.decimal().sqrt(precisionFor(number.decimal())));
    }

    /**
     * Gives so many places after the point, but never adds a long tail of zeros. A negative count rounds to tens and
     * up.
     */
    public static Value round(Value number, int places, RoundingMode mode, Value result) {
        BigDecimal decimal = number.decimal();
        return places >= decimal.scale() && places > Decimals.MAX_DIGITS
                ? number
                : result.setDecimal(decimal.setScale(places, mode));
    }

    public static Value parse(Value text, Value result) {
        String digits = text.text().strip();
        if (digits.length() > LONGEST_NUMBER) {
            throw notANumber(digits);
        }
        try {
            return result.setDecimal(new BigDecimal(digits));
        } catch (NumberFormatException malformed) {
            throw notANumber(digits);
        }
    }

    static BigDecimal divisor(Value number) {
        if (sign(number) == 0) {
            throw new RowFault("division by zero; write x / NULLIF(y, 0) to get NULL instead");
        }
        return number.decimal();
    }

    private static RowFault notANumber(String text) {
        return new RowFault(SafeText.quote(text) + " is not a number of at most " + Value.MAX_DIGITS + " digits");
    }

    /** Never fewer digits than went in, so that dividing by one changes nothing. */
    private static MathContext precisionFor(BigDecimal number) {
        return new MathContext(Math.max(Decimals.MAX_DIGITS, number.precision()), RoundingMode.HALF_UP);
    }

    private static Value addOrSubtract(Value left, Value right, boolean subtract, Value result) {
        if (Tag.isDecimal(left.tag()) && Tag.isDecimal(right.tag())) {
            int scale = Math.max(left.tag(), right.tag());
            long first = digitsAt(left, scale);
            long second = subtract ? -digitsAt(right, scale) : digitsAt(right, scale);
            long sum = first + second;
            boolean overflowed = ((first ^ sum) & (second ^ sum)) < 0;
            if (first != TOO_WIDE && second != TOO_WIDE && !overflowed) {
                return result.set((byte) scale, sum);
            }
        }
        return result.setDecimal(
                subtract
                        ? left.decimal().subtract(right.decimal())
                        : left.decimal().add(right.decimal()));
    }

    private static long digitsAt(Value number, int scale) {
        int places = scale - number.tag();
        return places > Decimals.MAX_DIGITS ? TOO_WIDE : product(number.bits(), Decimals.powerOfTen(places));
    }

    private static long product(long left, long right) {
        long low = left * right;
        return Math.multiplyHigh(left, right) == low >> 63 ? low : TOO_WIDE;
    }
}
