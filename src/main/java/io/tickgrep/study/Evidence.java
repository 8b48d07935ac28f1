package io.tickgrep.study;

import java.io.Serializable;
import java.math.BigDecimal;

/**
 * The returns after one kind of match over one horizon, across symbols, with their base. Sums across symbols are
 * exact, so that the order of adding does not show.
 */
final class Evidence implements Serializable {
    private static final long serialVersionUID = 1;
    /** Doubles add exactly while they are multiples of this and their sum is under four million. */
    private static final double GRAIN = 0x1p-31;

    private final Median median = new Median();
    /** For each period, its matches and what it adds to the sum of their returns less their base. */
    private final Bins periods = new Bins(SymbolReturns.MOST_PERIODS);

    private long count;
    private long rises;
    private BigDecimal sum = BigDecimal.ZERO;
    private BigDecimal baseSum = BigDecimal.ZERO;
    private BigDecimal halvedBaseSum = BigDecimal.ZERO;
    private BigDecimal duration = BigDecimal.ZERO;

    void addToMedian(double change) {
        median.add(change);
    }

    void add(SymbolReturns matches, SymbolReturns base) {
        if (matches.count == 0) {
            return;
        }
        double baseMean = base.sum / base.count;
        count += matches.count;
        rises += matches.rises;
        sum = sum.add(new BigDecimal(matches.sum));
        baseSum = baseSum.add(new BigDecimal(matches.count * baseMean));
        halvedBaseSum = halvedBaseSum.add(new BigDecimal(base.sumByHalvesFor(matches)));
        duration = duration.add(new BigDecimal(matches.duration));
        addPeriods(matches.periods, baseMean, 1, 1);
        // The base is measured on the same prices. Where matches are many, most of its luck cancels theirs.
        addPeriods(base.periods, baseMean, -(double) matches.count / base.count, 0);
    }

    private void addPeriods(Bins returns, double baseMean, double weight, int matchesEach) {
        periods.widenLike(returns);
        for (int bin = 0; bin < returns.size(); bin++) {
            double excess = weight * (returns.sum(bin) - returns.count(bin) * baseMean);
            periods.add(returns.key(bin), matchesEach * returns.count(bin), Math.rint(excess / GRAIN) * GRAIN);
        }
    }

    void addAll(Evidence other) {
        count += other.count;
        rises += other.rises;
        sum = sum.add(other.sum);
        baseSum = baseSum.add(other.baseSum);
        halvedBaseSum = halvedBaseSum.add(other.halvedBaseSum);
        duration = duration.add(other.duration);
        median.addAll(other.median);
        periods.addAll(other.periods);
    }

    double mean() {
        return sum.doubleValue() / count;
    }

    double baseMean() {
        return baseSum.doubleValue() / count;
    }

    Edge toEdge(Kind kind, Horizon horizon, double targetFirst) {
        double edge = mean() - baseMean();
        double margin = Margin.of(periods, count, duration.doubleValue() / count);
        // A base includes the moves that made the matches, which flatters a dip however many symbols there are. Half
        // a series has twice that bias, so the change from halving measures it (the half-panel jackknife).
        double unbiased = edge - (baseMean() - halvedBaseSum.doubleValue() / count);
        return new Edge(
                kind,
                horizon,
                count,
                mean(),
                median.of(count),
                (double) rises / count,
                baseMean(),
                Math.min(edge, unbiased) - margin,
                Math.max(edge, unbiased) + margin,
                targetFirst);
    }

    boolean hasEstimatedMedian() {
        return median.isEstimate();
    }
}
