package io.tickgrep.find.series;

import io.tickgrep.Decimal;
import java.math.BigDecimal;

/** A distance between prices: absolute, or a share of the magnitude of the price it is measured from. */
public record Amount(BigDecimal size, double approximateSize, boolean relative) implements SwingSize {
    /** Far more than the rounding of a few operations on doubles can add up to. */
    private static final double ROUNDING = 1e-14;

    public static Amount of(BigDecimal size, boolean relative) {
        return new Amount(size, size.doubleValue(), relative);
    }

    /** Negative, zero or positive as the two prices are nearer than, exactly or further than this apart. Exact. */
    public int compareDistance(Decimal from, Decimal to) {
        double start = from.approximate();
        double end = to.approximate();
        double bound = distance(start);
        double excess = Math.abs(end - start) - bound;
        if (Math.abs(excess) > ROUNDING * (Math.abs(start) + Math.abs(end) + bound)) {
            return excess > 0 ? 1 : -1;
        }
        return to.exact().subtract(from.exact()).abs().compareTo(exactDistance(from));
    }

    /** Whether the price has won back this share of a move, or this amount. Exact. */
    public boolean isRegained(Decimal start, Decimal turn, Decimal now) {
        double move = start.approximate() - turn.approximate();
        double excess = Math.abs(now.approximate() - turn.approximate()) - distance(move);
        if (Math.abs(excess) > ROUNDING * (1 + approximateSize) * (Math.abs(start.approximate()) + Math.abs(move))) {
            return excess > 0;
        }
        BigDecimal exactMove = start.exact().subtract(turn.exact()).abs();
        return now.exact().subtract(turn.exact()).abs().compareTo(relative ? size.multiply(exactMove) : size) >= 0;
    }

    BigDecimal exactDistance(Decimal from) {
        return relative ? size.multiply(from.exact().abs()) : size;
    }

    double distance(double from) {
        return relative ? approximateSize * Math.abs(from) : approximateSize;
    }
}
