package io.tickgrep.study;

/** The times, prices and eras of the ticks whose returns are not yet known, by their number from 0. */
final class OpenTicks {
    private long[] times = new long[16];
    private double[] prices = new double[16];
    private int[] eras = new int[16];
    private long count;

    /** Ticks before the oldest one needed may be forgotten. */
    void add(long time, double price, int era, long oldestNeeded) {
        if (count - oldestNeeded == times.length) {
            long[] moreTimes = new long[2 * times.length];
            double[] morePrices = new double[moreTimes.length];
            int[] moreEras = new int[moreTimes.length];
            for (long number = oldestNeeded; number < count; number++) {
                moreEras[(int) number & (moreTimes.length - 1)] = era(number);
                moreTimes[(int) number & (moreTimes.length - 1)] = time(number);
                morePrices[(int) number & (moreTimes.length - 1)] = price(number);
            }
            times = moreTimes;
            prices = morePrices;
            eras = moreEras;
        }
        times[slot(count)] = time;
        eras[slot(count)] = era;
        prices[slot(count++)] = price;
    }

    long count() {
        return count;
    }

    long time(long number) {
        return times[slot(number)];
    }

    double price(long number) {
        return prices[slot(number)];
    }

    int era(long number) {
        return eras[slot(number)];
    }

    private int slot(long number) {
        return (int) number & (times.length - 1);
    }
}
