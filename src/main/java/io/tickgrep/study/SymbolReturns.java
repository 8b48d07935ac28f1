package io.tickgrep.study;

import java.util.function.IntToDoubleFunction;

/** The returns of one symbol over one horizon, after its matches of one kind or after all its ticks. */
final class SymbolReturns {
    static final int MOST_PERIODS = 512;

    /** By the time at which they start. Empty for a step of a path, which needs no interval. */
    final Bins periods = new Bins(MOST_PERIODS);

    long count;
    long rises;
    double sum;
    /** How long they last, added up. */
    double duration;

    private final boolean byPeriod;

    SymbolReturns(boolean byPeriod) {
        this.byPeriod = byPeriod;
    }

    void add(long from, long to, double change) {
        count++;
        sum += change;
        if (byPeriod) {
            rises += change > 0 ? 1 : 0;
            duration += Math.abs((double) to - from);
            periods.add(from, 1, change);
        }
    }

    double mean() {
        return sum / count;
    }

    /**
     * Taking these as the base of so many returns. It is measured on the same prices, so where they are many, most of
     * its luck cancels theirs.
     */
    void cancelLuck(double returns, Bins excess) {
        excess.addWeighted(periods, -returns / count, returns / count * mean(), 0);
    }

    /** Taking these as the base: the weight of each bin times the mean of the half of the series that it lies in. */
    double sumByHalvesFor(Bins bins, IntToDoubleFunction weight) {
        long earlyCount = 0;
        double earlySum = 0;
        int split = 0;
        for (; split < periods.size() && 2 * earlyCount < count; split++) {
            earlyCount += periods.count(split);
            earlySum += periods.sum(split);
        }
        double total = 0;
        for (int bin = 0; bin < bins.size(); bin++) {
            boolean isEarly = split == periods.size() || bins.key(bin) < periods.key(split);
            total += weight.applyAsDouble(bin)
                    * (isEarly ? earlySum / earlyCount : (sum - earlySum) / (count - earlyCount));
        }
        return total;
    }
}
