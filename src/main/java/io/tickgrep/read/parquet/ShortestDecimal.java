package io.tickgrep.read.parquet;

import io.tickgrep.data.table.Tag;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;

/**
 * Sets a cell to the shortest decimal that reads back as a given float, and the nearest of those. Java 17's toString
 * is not always that, and makes objects. A whole number keeps one place, as the writers' own CSV files have it.
 */
final class ShortestDecimal {
    /** The powers of ten that a double holds exactly. */
    private static final double[] POWERS =
            DoubleStream.iterate(1, power -> power * 10).limit(23).toArray();

    /** Decimals with up to 15 digits never share a double. */
    private static final double DISTINCT = 1e15;

    /** From here up, not every whole number is a float. */
    private static final float WHOLE_FLOATS = 0x1p24f;

    private static final int FLOAT_PLACES = 12;

    private ShortestDecimal() {}

    static void ofDouble(double number, Batch cells, int index) {
        double size = Math.abs(number);
        // 1233 / 4096 is just under the logarithm of 2, so these are the places of 15 or 16 digits.
        int places = Math.min(14 - ((Math.getExponent(size) * 1233) >> 12), POWERS.length - 1);
        places -= places > 0 && size * POWERS[places] >= DISTINCT ? 1 : 0;
        if (places > 0) {
            double digits = Math.rint(size * POWERS[places]);
            if (digits / POWERS[places] == size) {
                setWithoutZeros((long) Math.copySign(digits, number), places, cells, index);
                return;
            }
            if (places + 2 < POWERS.length
                    && (setIfNear(number, places + 1, cells, index) || setIfNear(number, places + 2, cells, index))) {
                return;
            }
        }
        search(number, decimal -> decimal.doubleValue() == number, cells, index);
    }

    static void ofFloat(float number, Batch cells, int index) {
        // Up to these places the product is exact.
        for (int places = 1; places <= FLOAT_PLACES && Math.abs(number) < WHOLE_FLOATS; places++) {
            double digits = Math.rint(number * POWERS[places]);
            if ((float) (digits / POWERS[places]) == number) {
                cells.set(index, (byte) places, (long) digits);
                return;
            }
        }
        search(number, decimal -> decimal.floatValue() == number, cells, index);
    }

    private static void setWithoutZeros(long padded, int paddedPlaces, Batch cells, int index) {
        long digits = padded;
        int places = paddedPlaces;
        while (places > 8 && digits % 100_000_000 == 0) {
            digits /= 100_000_000;
            places -= 8;
        }
        if (places > 4 && digits % 10_000 == 0) {
            digits /= 10_000;
            places -= 4;
        }
        if (places > 2 && digits % 100 == 0) {
            digits /= 100;
            places -= 2;
        }
        if (places > 1 && digits % 10 == 0) {
            digits /= 10;
            places--;
        }
        cells.set(index, (byte) places, digits);
    }

    /** For 16 or 17 digits, more than a double holds: a fused multiplication gives what the product lost. */
    private static boolean setIfNear(double number, int places, Batch cells, int index) {
        double product = number * POWERS[places];
        double whole = Math.rint(product);
        double rest = product - whole + Math.fma(number, POWERS[places], -product);
        double carry = Math.rint(rest);
        boolean isNear = Math.abs(rest - carry) < Math.ulp(number) / 2 * POWERS[places];
        if (isNear) {
            cells.set(index, (byte) places, (long) whole + (long) carry);
        }
        return isNear;
    }

    /** For the very large and the very small, which go on as text. */
    private static void search(double number, Predicate<BigDecimal> readsBack, Batch cells, int index) {
        if (Double.isNaN(number)) {
            cells.set(index, Tag.NULL, 0);
        } else if (Double.isInfinite(number)) {
            cells.setText(index, number > 0 ? "inf" : "-inf");
        } else {
            BigDecimal exact = new BigDecimal(number);
            BigDecimal shortest = BigDecimal.ZERO;
            for (int digits = 1; !readsBack.test(shortest); digits++) {
                shortest = exact.round(new MathContext(digits, RoundingMode.HALF_EVEN));
            }
            boolean isWhole = shortest.scale() <= 0 && Math.abs(number) < 1e16;
            cells.setText(index, (isWhole ? shortest.setScale(1) : shortest).toString());
        }
    }
}
