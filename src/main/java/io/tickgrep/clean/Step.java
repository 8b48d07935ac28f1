package io.tickgrep.clean;

import io.tickgrep.Decimal;
import io.tickgrep.data.table.Spelling;
import io.tickgrep.data.table.Tag;
import io.tickgrep.fault.SafeText;
import java.io.Serializable;
import java.util.Comparator;

/** The change from one tick to the next, as the summary names it. */
public record Step(String symbol, byte timeTag, long time, Decimal from, Decimal to) implements Serializable {
    /** A halving is as large as a doubling. */
    public static final Comparator<Step> LARGEST_FIRST = Comparator.comparingDouble(Step::smallness)
            .thenComparing(Step::symbol)
            .thenComparingLong(Step::time)
            .thenComparing(Step::from);

    private double smallness() {
        double ratio = to.approximate() / from.approximate();
        return Math.abs(ratio) > 1 ? 1 / ratio : ratio;
    }

    @Override
    public String toString() {
        return SafeText.escape(symbol) + " " + from + " to " + to + (Tag.isTime(timeTag) ? " on " : " at tick ")
                + Spelling.of(timeTag, time);
    }
}
