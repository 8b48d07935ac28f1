package io.tickgrep.study;

import java.io.Serializable;
import java.math.BigDecimal;

/**
 * The returns after one kind of match over one horizon, across symbols, with their base. Sums across symbols are
 * exact, so that the order of adding does not show.
 */
final class Evidence implements Serializable {
    private static final long serialVersionUID = 1;
    private static final int RETURNS_IN_BLOCK = 3;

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
        double baseMean = base.mean();
        count += matches.count;
        rises += matches.rises;
        sum = sum.add(new BigDecimal(matches.sum));
        baseSum = baseSum.add(new BigDecimal(matches.count * baseMean));
        halvedBaseSum = halvedBaseSum.add(new BigDecimal(base.sumByHalvesFor(matches.periods, matches.periods::count)));
        duration = duration.add(new BigDecimal(matches.duration));
        periods.addWeighted(matches.periods, 1, -baseMean, 1);
        base.cancelLuck((double) matches.count, periods);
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

    long count() {
        return count;
    }

    Estimate estimate() {
        return Estimate.of(
                mean() - baseMean(),
                mean() - halvedBaseSum.doubleValue() / count,
                periods,
                count,
                RETURNS_IN_BLOCK * duration.doubleValue() / count);
    }

    Edge toEdge(Kind kind, Horizon horizon, Holm holm, KindEvidence races) {
        Estimate estimate = estimate();
        return new Edge(
                kind,
                horizon,
                count,
                mean(),
                median.of(count),
                (double) rises / count,
                baseMean(),
                estimate,
                holm.judge(estimate, kind.sign()),
                races.targetFirst(),
                races.targetChance());
    }

    boolean hasEstimatedMedian() {
        return median.isEstimate();
    }
}
