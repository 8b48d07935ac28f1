package io.tickgrep.find.series;

/**
 * Compares figures that were worked out in doubles. Prices move in whole steps, so exact ties are common, and rounding
 * would settle them one way in dollars and the other in cents.
 */
public final class Rounding {
    /** Far more than the error of a few operations, and far less than any price step. */
    private static final double SHARE_OF_PRICE = 1e-12;

    private Rounding() {}

    /** {@code price} is of the size of those that the two figures came from. */
    public static boolean isAtLeast(double figure, double bound, double price) {
        return figure >= bound - SHARE_OF_PRICE * (Math.abs(price) + Math.abs(bound));
    }
}
