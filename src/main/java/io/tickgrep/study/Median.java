package io.tickgrep.study;

import java.io.Serializable;

/** The middle of some returns. It is exact until they take too many values, and then comes from a histogram. */
final class Median implements Serializable {
    private static final int MOST_VALUES = 4096;
    private static final long serialVersionUID = 1;
    /** Returns are held as results show them, in whole ten-thousandths of a percent, so that their sums are exact. */
    private static final double UNITS = 1e6;

    private final Bins histogram = new Bins(MOST_VALUES);

    void add(double change) {
        double units = Math.floor(Math.abs(change) * UNITS + 0.5);
        // The bits of a double are in its order, and dropping the low ones gives bins of one relative width.
        long key = Double.doubleToLongBits(units);
        histogram.add(change < 0 ? -key : key, 1, Math.copySign(units, change));
    }

    void addAll(Median other) {
        histogram.addAll(other.histogram);
    }

    boolean isEstimate() {
        return !histogram.isExact();
    }

    /** The count is that of the returns added. */
    double of(long count) {
        return (at((count - 1) / 2) + at(count / 2)) / 2 / UNITS;
    }

    private double at(long rank) {
        long passed = 0;
        for (int bin = 0; bin < histogram.size(); bin++) {
            passed += histogram.count(bin);
            if (passed > rank) {
                return histogram.sum(bin) / histogram.count(bin);
            }
        }
        return Double.NaN;
    }
}
