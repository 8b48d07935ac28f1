package io.tickgrep.clean;

import io.tickgrep.Bar;
import io.tickgrep.Decimal;
import io.tickgrep.clean.CleanOptions.Zero;
import org.apache.commons.lang3.ObjectUtils;
import org.jspecify.annotations.Nullable;

/** Makes a bar of the four prices in a row, some of which may be missing or wrong. */
public final class BarRepair {
    /** Rounding, or a closing auction, may put a close a little outside the range of its bar. */
    private static final double MOST_OUTSIDE = 0.01;

    private BarRepair() {}

    /** Null where the close lies well outside it, as when only one of the two was adjusted. */
    public static @Nullable Bar of(
            @Nullable Decimal open, @Nullable Decimal high, @Nullable Decimal low, Decimal close, Zero zero) {
        Decimal highest = priceOr(close, high, zero);
        Decimal lowest = priceOr(close, low, zero);
        if (close.compareTo(highest) > 0) {
            if (isFar(highest, close)) {
                return null;
            }
            highest = close;
        }
        if (close.compareTo(lowest) < 0) {
            if (isFar(lowest, close)) {
                return null;
            }
            lowest = close;
        }
        Decimal first = priceOr(close, open, zero);
        return new Bar(first, ObjectUtils.max(highest, first), ObjectUtils.min(lowest, first));
    }

    private static boolean isFar(Decimal end, Decimal close) {
        return Math.abs(end.approximate() - close.approximate()) > MOST_OUTSIDE * Math.abs(close.approximate());
    }

    /** The close, for a part of its bar that is missing, a stand-in, or in another unit. */
    private static Decimal priceOr(Decimal close, @Nullable Decimal part, Zero zero) {
        if (part == null) {
            return close;
        }
        boolean isStandIn = StandIns.isLikeOne(part) && close.digits() > 0 && zero != Zero.KEEP;
        return isStandIn || Breaks.isHundredfold(part.approximate() / close.approximate()) ? close : part;
    }
}
