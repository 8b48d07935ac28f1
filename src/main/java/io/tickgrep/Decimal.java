package io.tickgrep;

import io.tickgrep.data.table.Decimals;
import io.tickgrep.data.table.Tag;
import java.io.Serializable;
import java.math.BigDecimal;

/**
 * An exact number that keeps its written places, and is cheap to make and compare.
 *
 * @param digits the number without its decimal point
 * @param scale how many digits come after that point
 */
public record Decimal(long digits, byte scale) implements Comparable<Decimal>, Serializable {
    /** Throws an {@link IllegalArgumentException} for more than 18 significant digits or 60 places. */
    public static Decimal of(BigDecimal number) {
        BigDecimal trimmed = number.precision() > Decimals.MAX_DIGITS ? number.stripTrailingZeros() : number;
        if (trimmed.precision() - Math.min(0L, trimmed.scale()) > Decimals.MAX_DIGITS
                || trimmed.scale() > Tag.MAX_SCALE) {
            throw new IllegalArgumentException(number + " has more than " + Decimals.MAX_DIGITS + " digits or "
                    + Tag.MAX_SCALE + " places. Round it, or use BigDecimal.valueOf for a double.");
        }
        BigDecimal plain = trimmed.setScale(Math.max(0, trimmed.scale()));
        return new Decimal(plain.unscaledValue().longValueExact(), (byte) plain.scale());
    }

    /** The same number, with the same places. */
    public BigDecimal exact() {
        return BigDecimal.valueOf(digits, scale);
    }

    /** The number as a double. */
    public double approximate() {
        return Decimals.approximate(digits, scale);
    }

    /** By value, so 1.5 and 1.50 are level. */
    @Override
    public int compareTo(Decimal other) {
        return Decimals.compare(digits, scale, other.digits, other.scale);
    }

    @Override
    public String toString() {
        return exact().toPlainString();
    }
}
