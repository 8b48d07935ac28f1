package io.tickgrep.study;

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

    /** Taking these as the base: for each match, the mean of the half of the series that it lies in, added up. */
    double sumByHalvesFor(SymbolReturns matches) {
        long earlyCount = 0;
        double earlySum = 0;
        int split = 0;
        for (; split < periods.size() && 2 * earlyCount < count; split++) {
            earlyCount += periods.count(split);
            earlySum += periods.sum(split);
        }
        if (split == periods.size()) {
            return matches.count * sum / count;
        }
        long earlyMatches = 0;
        for (int bin = 0; bin < matches.periods.size() && matches.periods.key(bin) < periods.key(split); bin++) {
            earlyMatches += matches.periods.count(bin);
        }
        return earlyMatches * earlySum / earlyCount
                + (matches.count - earlyMatches) * (sum - earlySum) / (count - earlyCount);
    }
}
