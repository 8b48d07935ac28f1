package io.tickgrep.study;

import io.tickgrep.fault.BadUsage;
import io.tickgrep.find.series.Amount;
import java.io.Serializable;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * How a match is traded. A stop or target that is null is the match's own, if it has one.
 *
 * @param side 1 to buy every match, -1 to sell it short, and 0 to go by its direction
 * @param cost of each side of a trade
 */
public record TradeRules(
        int side,
        @Nullable Distance stop,
        @Nullable Distance target,
        @Nullable Horizon hold,
        Amount cost) implements Serializable {

    /** What a distance is counted in. */
    public enum Unit {
        PRICE,
        /** The entry's price. */
        ENTRY,
        /** The average true range when the match became known. */
        ATR,
        /** The distance from the entry to the stop. */
        RISK
    }

    /** How far an exit is from the entry. */
    public record Distance(BigDecimal size, Unit unit) implements Serializable {}

    /** Refuses rules that leave such matches, which have no levels of their own, without an exit. */
    public void requireExitFor(String matches) {
        if (stop == null && target == null && hold == null) {
            throw new BadUsage(
                    "--trades needs an exit for " + matches + ", as only a chart shape has a stop and a target"
                            + " of its own. Add --stop, --target or --hold, as in --stop 2atr --target 2R or --hold 10.");
        }
        if (stop == null && target != null && target.unit == Unit.RISK) {
            throw new BadUsage("a --target in R is a multiple of the distance to the stop, so it needs --stop for "
                    + matches + ".");
        }
    }

    boolean needsAtr() {
        return (stop != null && stop.unit == Unit.ATR) || (target != null && target.unit == Unit.ATR);
    }

    /** A match with no direction is bought. */
    int sideOf(Kind kind) {
        return side != 0 ? side : kind.sign() < 0 ? -1 : 1;
    }

    BigDecimal costOf(BigDecimal entry, BigDecimal exit) {
        return cost.size().multiply(cost.relative() ? entry.abs().add(exit.abs()) : BigDecimal.valueOf(2));
    }
}
