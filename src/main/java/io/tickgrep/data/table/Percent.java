package io.tickgrep.data.table;

import io.tickgrep.Decimal;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** Percentages in results: exact, then rounded half up to four places. */
public final class Percent {
    private static final byte PLACES = 4;
    private static final long UNITS_IN_WHOLE = 1_000_000;
    private static final long LARGEST_SAFE = Long.MAX_VALUE / UNITS_IN_WHOLE / 8;

    private Percent() {}

    /** Writes how far one price is above another, as a share of the base's magnitude; nothing for a base of 0. */
    public static void write(Decimal upper, Decimal lower, Decimal base, Row result, int column) {
        if (base.digits() != 0 && fitsLong(upper, base) && fitsLong(lower, base)) {
            long change = upper.digits() - lower.digits();
            long magnitude = Math.abs(base.digits());
            long rounded = (2 * UNITS_IN_WHOLE * Math.abs(change) + magnitude) / (2 * magnitude);
            result.set(column, PLACES, Long.signum(change) * rounded);
        } else {
            write(upper.exact().subtract(lower.exact()), base.exact(), result, column);
        }
    }

    public static void write(BigDecimal change, BigDecimal base, Row result, int column) {
        if (base.signum() == 0) {
            result.setNull(column);
        } else {
            result.setDecimal(column, change.movePointRight(2).divide(base.abs(), PLACES, RoundingMode.HALF_UP));
        }
    }

    private static boolean fitsLong(Decimal price, Decimal base) {
        return price.scale() == base.scale() && Math.abs(price.digits()) <= LARGEST_SAFE;
    }
}
