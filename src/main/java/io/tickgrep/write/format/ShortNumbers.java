package io.tickgrep.write.format;

import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Tag;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Drops the digits that binary arithmetic or a division left on a number, and that no market quoted. */
final class ShortNumbers {
    /** A number with this many digits or fewer is taken at its word, unless it has the places of a padded float. */
    private static final int TRUSTED_DIGITS = 11;

    private static final long LEAST_UNTRUSTED =
            BigDecimal.TEN.pow(TRUSTED_DIGITS).longValueExact();
    /** No market quotes more finely than this. */
    private static final int QUOTED_PLACES = 9;
    /** Those of a percentage. They are never cut into. */
    private static final int KEPT_PLACES = 4;

    /** Those with which most programs print a float, whatever it holds. */
    private static final int PADDED_PLACES = 6;
    /** The share by which a float, or a sum of a few, may miss the price that it stands for. */
    private static final double FLOAT_ERROR = 5e-7;

    /** Those to which an indicator is worked out. */
    private static final int COMPUTED_DIGITS = 13;
    /** Those that a float holds. */
    private static final int READABLE_DIGITS = 7;

    private static final int CENTS = 2;
    private static final int SHOWN_DIGITS = 8;
    private static final MathContext SOUND_IN_A_DOUBLE = new MathContext(14);

    private ShortNumbers() {}

    /** A quick test that spares nearly every cell the rest. */
    static boolean mayHaveNoise(Row row, int column) {
        byte tag = row.tag(column);
        return tag == Tag.WIDE_DECIMAL
                || tag >= PADDED_PLACES
                || (tag > KEPT_PLACES && Math.abs(row.value(column)) >= LEAST_UNTRUSTED);
    }

    /** Whether a number has just the digits of an indicator. */
    static boolean looksComputed(String spelled) {
        BigDecimal number = new BigDecimal(spelled);
        return number.precision() == COMPUTED_DIGITS && number.scale() > KEPT_PLACES && !spelled.endsWith("0");
    }

    /** For a number that no market quoted. */
    static String round(String spelled) {
        return readable(new BigDecimal(spelled)).toPlainString();
    }

    static String trim(String spelled) {
        BigDecimal written = new BigDecimal(spelled);
        if (written.scale() < PADDED_PLACES) {
            return trimLong(spelled);
        }
        BigDecimal price = priceBehind(written).stripTrailingZeros();
        return trimLong(price.setScale(Math.max(CENTS, price.scale())).toPlainString());
    }

    /** For a float such as 17.280001 or 1052.079956, the price that was stored in it. Any other number stays. */
    private static BigDecimal priceBehind(BigDecimal written) {
        double error = FLOAT_ERROR * Math.abs(written.doubleValue());
        for (int places = CENTS; places <= KEPT_PLACES && written.scale() <= QUOTED_PLACES; places++) {
            BigDecimal price = written.setScale(places, RoundingMode.HALF_UP);
            // Where the error is no small part of a step, any number would be near one.
            if (20 * error <= price.ulp().doubleValue()
                    && price.subtract(written).abs().doubleValue() <= error) {
                return price;
            }
        }
        return written.scale() == PADDED_PLACES ? readable(written) : written;
    }

    private static BigDecimal readable(BigDecimal number) {
        int places = Math.max(CENTS, READABLE_DIGITS - number.precision() + number.scale());
        return number.setScale(Math.min(number.scale(), places), RoundingMode.HALF_UP);
    }

    private static String trimLong(String spelled) {
        BigDecimal number = new BigDecimal(spelled).stripTrailingZeros();
        if (number.precision() <= TRUSTED_DIGITS || number.scale() <= KEPT_PLACES) {
            return spelled;
        }
        BigDecimal sound = number.round(SOUND_IN_A_DOUBLE).stripTrailingZeros();
        BigDecimal shorter = number;
        if (sound.precision() > TRUSTED_DIGITS && isFloat(number)) {
            shorter = shortestOfFloat(number);
        } else if (number.scale() > QUOTED_PLACES) {
            boolean isQuote = sound.precision() <= TRUSTED_DIGITS
                    || (sound.scale() <= QUOTED_PLACES && sound.precision() < SOUND_IN_A_DOUBLE.getPrecision());
            int places = Math.max(KEPT_PLACES, SHOWN_DIGITS - number.precision() + number.scale());
            shorter = isQuote && sound.scale() < number.scale() ? sound : number.setScale(places, RoundingMode.HALF_UP);
        }
        return shorter.compareTo(number) == 0
                ? spelled
                : shorter.stripTrailingZeros().toPlainString();
    }

    /** Whether it is a 32-bit float written out, whole or cut off so late that it cannot be chance. */
    private static boolean isFloat(BigDecimal number) {
        if (!Float.isFinite(number.floatValue())) {
            return false;
        }
        BigDecimal error = new BigDecimal(number.floatValue()).subtract(number).abs();
        return error.signum() == 0 || error.compareTo(number.abs().movePointLeft(SOUND_IN_A_DOUBLE.getPrecision())) < 0;
    }

    /** The price that was stored in the float. */
    private static BigDecimal shortestOfFloat(BigDecimal number) {
        for (int places = 0; ; places++) {
            BigDecimal rounded = number.setScale(places, RoundingMode.HALF_UP);
            if (rounded.floatValue() == number.floatValue()) {
                return rounded;
            }
        }
    }
}
