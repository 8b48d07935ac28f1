package io.tickgrep.data.table;

/** Exact work on decimals that are held as digits in a long and a scale. */
public final class Decimals {
    public static final int MAX_DIGITS = 18;

    private static final long[] POWERS_OF_TEN = new long[MAX_DIGITS + 1];

    static {
        POWERS_OF_TEN[0] = 1;
        for (int exponent = 1; exponent <= MAX_DIGITS; exponent++) {
            POWERS_OF_TEN[exponent] = POWERS_OF_TEN[exponent - 1] * 10;
        }
    }

    private Decimals() {}

    /** The exponent is from 0 to {@link #MAX_DIGITS}. */
    public static long powerOfTen(int exponent) {
        return POWERS_OF_TEN[exponent];
    }

    /** Whether there are at most {@link #MAX_DIGITS} of them. */
    public static boolean fit(long digits) {
        return digits < POWERS_OF_TEN[MAX_DIGITS] && digits > -POWERS_OF_TEN[MAX_DIGITS];
    }

    public static int compare(long left, int leftScale, long right, int rightScale) {
        if (leftScale == rightScale) {
            return Long.compare(left, right);
        }
        return leftScale < rightScale
                ? compareShifted(left, rightScale - leftScale, right)
                : -compareShifted(right, leftScale - rightScale, left);
    }

    /** Near enough to draw with or to average, never to decide a match. */
    public static double approximate(long digits, int scale) {
        return scale <= MAX_DIGITS ? (double) digits / POWERS_OF_TEN[scale] : digits / Math.pow(10, scale);
    }

    private static int compareShifted(long digits, int places, long other) {
        if (digits == 0) {
            return -Long.signum(other);
        }
        if (places <= MAX_DIGITS) {
            long shifted = digits * POWERS_OF_TEN[places];
            if (Math.multiplyHigh(digits, POWERS_OF_TEN[places]) == shifted >> 63) {
                return Long.compare(shifted, other);
            }
        }
        // Past the range of a long, so further from zero than the other.
        return Long.signum(digits);
    }
}
