package io.tickgrep.study;

import java.io.Serializable;
import java.math.BigDecimal;
import java.util.EnumMap;
import java.util.Map;
import org.apache.commons.lang3.mutable.MutableDouble;

/** The trades on one kind of match, across symbols. Sums across symbols are exact, as those of {@link Evidence} are. */
final class TradeEvidence implements Serializable {
    private static final long serialVersionUID = 1;

    private final Median bars = new Median();
    private final Bins periods = new Bins(SymbolReturns.MOST_PERIODS);
    private final Map<Sum, BigDecimal> sums = new EnumMap<>(Sum.class);

    /** What is added up. */
    enum Sum {
        TRADES,
        WINS,
        PROFITS,
        LOSSES,
        WITH_STOP,
        R,
        DURATION,
        EXCESS,
        HALVED_EXCESS,
        /** Trades that were cut short by a break or the end of the data. */
        CUT_SHORT,
        /** Matches that gave no trade. */
        UNTRADED
    }

    /** The trades of one symbol. */
    final class Book {
        final Holdings.Account account;

        private final Map<Sum, MutableDouble> own = new EnumMap<>(Sum.class);

        Book(Holdings holdings) {
            account = holdings.new Account();
        }

        /** Takes a trade that has ended, on a match that became known at this time. */
        void add(Trade trade, long known) {
            if (trade.entry == null || trade.exit == null) {
                add(Sum.UNTRADED, 1);
                return;
            }
            double net = trade.net.doubleValue();
            add(Sum.TRADES, 1);
            add(Sum.WINS, net > 0 ? 1 : 0);
            add(
                    net > 0 ? Sum.PROFITS : Sum.LOSSES,
                    Math.abs(net / trade.entry.price().doubleValue()));
            add(Sum.DURATION, Math.abs((double) trade.exit.tick().epochNanoseconds() - known));
            add(Sum.CUT_SHORT, trade.outcome == Trade.Outcome.OPEN || trade.outcome == Trade.Outcome.BREAK ? 1 : 0);
            BigDecimal risk = trade.risk();
            if (risk != null) {
                add(Sum.WITH_STOP, 1);
                add(Sum.R, net / risk.doubleValue());
            }
            bars.add((double) trade.barsHeld);
        }

        private void add(Sum sum, double amount) {
            own.computeIfAbsent(sum, absent -> new MutableDouble()).add(amount);
        }

        void end() {
            Holdings.Excess excess = account.excess();
            add(Sum.EXCESS, excess.whole());
            add(Sum.HALVED_EXCESS, excess.halved());
            account.addExcessTo(periods);
            own.forEach((sum, amount) -> sums.merge(sum, new BigDecimal(amount.doubleValue()), BigDecimal::add));
        }
    }

    void addAll(TradeEvidence other) {
        other.sums.forEach((sum, amount) -> sums.merge(sum, amount, BigDecimal::add));
        bars.addAll(other.bars);
        periods.addAll(other.periods);
    }

    long count(Sum sum) {
        return (long) total(sum);
    }

    /** Gains are counted as they happen, so a block need be no longer than a trade. */
    Estimate estimate() {
        return Estimate.of(mean(Sum.EXCESS), mean(Sum.HALVED_EXCESS), periods, count(Sum.TRADES), mean(Sum.DURATION));
    }

    TradeEdge toEdge(Kind kind, Holm holm) {
        Estimate estimate = estimate();
        double net = mean(Sum.PROFITS) - mean(Sum.LOSSES);
        Verdict verdict = holm.judge(estimate, 1);
        return new TradeEdge(
                kind,
                count(Sum.TRADES),
                mean(Sum.WINS),
                net,
                total(Sum.R) / total(Sum.WITH_STOP),
                total(Sum.PROFITS) / total(Sum.LOSSES),
                bars.of(count(Sum.TRADES)),
                estimate,
                verdict == Verdict.WORKED && net <= 0 ? Verdict.UNPROFITABLE : verdict);
    }

    boolean hasEstimatedMedian() {
        return bars.isEstimate();
    }

    private double mean(Sum sum) {
        return total(sum) / total(Sum.TRADES);
    }

    private double total(Sum sum) {
        return sums.getOrDefault(sum, BigDecimal.ZERO).doubleValue();
    }
}
