package io.tickgrep.study;

import io.tickgrep.Breakout;
import io.tickgrep.Tick;
import io.tickgrep.study.TradeRules.Distance;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A match that is to be traded, with all that was known of it then.
 *
 * @param own its stop and target, if it has them
 * @param atr NaN where it is not known
 * @param onEnd is run once the trade is filled in
 */
record Order(Trade trade, @Nullable Breakout own, Tick known, double atr, TradeEvidence.Book book, Runnable onEnd) {
    private static final MathContext ATR_DIGITS = new MathContext(8);

    /** Sets the entry and the exits, and says whether a trade can be made: only with the entry between them. */
    boolean enter(Trade.Fill entry, TradeRules rules) {
        trade.entry = entry;
        BigDecimal price = entry.price();
        if (price.signum() == 0 || (rules.needsAtr() && Double.isNaN(atr))) {
            return false;
        }
        if (own != null) {
            // A shape that is traded against its direction has the two the other way round.
            boolean isWithShape = own.target().compareTo(own.stop()) == trade.side;
            trade.stop = isWithShape ? own.stop() : own.target();
            trade.target = isWithShape ? own.target() : own.stop();
        }
        if (rules.stop() != null) {
            trade.stop = level(price, rules.stop(), -trade.side);
        }
        if (rules.target() != null) {
            trade.target = level(price, rules.target(), trade.side);
        }
        return (trade.stop == null || price.compareTo(trade.stop) == trade.side)
                && (trade.target == null || trade.target.compareTo(price) == trade.side);
    }

    void end(Trade.Outcome outcome) {
        trade.outcome = outcome;
        book.add(trade, known.epochNanoseconds());
        onEnd.run();
    }

    private BigDecimal level(BigDecimal entry, Distance distance, int sign) {
        BigDecimal unit = switch (distance.unit()) {
            case PRICE -> BigDecimal.ONE;
            case ENTRY -> entry.abs();
            case ATR -> new BigDecimal(atr, ATR_DIGITS);
            case RISK -> Objects.requireNonNull(trade.risk());
        };
        BigDecimal away = distance.size().multiply(unit);
        return sign > 0 ? entry.add(away) : entry.subtract(away);
    }
}
