package io.tickgrep.sql.value;

import io.tickgrep.data.table.Decimals;
import io.tickgrep.data.table.Tag;

/** Gives the digits and the scale that BigDecimal would, several times as fast. Ratios and AVG are common in DEFINE. */
final class LongDivision {
    /** The least number with as many digits as a quotient may have. */
    private static final long FULL = Decimals.powerOfTen(Decimals.MAX_DIGITS - 1);

    private LongDivision() {}

    /** Returns false, leaving the result alone, if the divisor is zero or the work does not fit in longs. */
    static boolean divide(Value left, Value right, Value result) {
        if (!isBelow(left, 10 * FULL) || !isBelow(right, FULL) || right.bits() == 0) {
            return false;
        }
        long divisor = Math.abs(right.bits());
        long quotient = Math.abs(left.bits()) / divisor;
        long rest = Math.abs(left.bits()) - quotient * divisor;
        int places = 0;
        while (rest != 0 && quotient < FULL) {
            int more = Decimals.MAX_DIGITS - digitCount(Math.max(quotient, rest));
            long shifted = rest * Decimals.powerOfTen(more);
            long digits = shifted / divisor;
            quotient = quotient * Decimals.powerOfTen(more) + digits;
            rest = shifted - digits * divisor;
            places += more;
        }
        quotient += 2 * rest >= divisor ? 1 : 0;
        for (; rest == 0 && places > 0 && quotient % 10 == 0; places--) {
            quotient /= 10;
        }
        int scale = left.tag() - right.tag() + places;
        if (scale < 0 || scale > Tag.MAX_SCALE || quotient == 10 * FULL) {
            return false;
        }
        result.set((byte) scale, quotient * Long.signum(left.bits()) * Long.signum(right.bits()));
        return true;
    }

    private static boolean isBelow(Value number, long bound) {
        return Tag.isDecimal(number.tag()) && number.bits() < bound && number.bits() > -bound;
    }

    /** A bit is a little over 0.3 of a digit, so the estimate is right or one short. */
    private static int digitCount(long positive) {
        int estimate = (Long.SIZE - Long.numberOfLeadingZeros(positive)) * 301 / 1000;
        return positive < Decimals.powerOfTen(estimate) ? estimate : estimate + 1;
    }
}
