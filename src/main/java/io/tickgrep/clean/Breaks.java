package io.tickgrep.clean;

import io.tickgrep.clean.RowTally.Count;
import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.data.stored.Stored;
import java.math.BigDecimal;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/** Finds the steps that are no price move. */
final class Breaks implements Stored {
    /** A dividend moves the adjusted close too, but seldom by this much. */
    static final double LEAST_ADJUSTMENT = Math.log(1.09);

    private static final double LEAST_HUNDREDFOLD = 70;
    private static final double MOST_HUNDREDFOLD = 140;

    /** A split that was stated, and whose tick has not come yet. Its size is the logarithm of its factor. */
    private record Split(long time, double size) {}

    private final @Nullable BigDecimal maxJump;
    private final double roughMaxJump;
    private final ArrayDeque<Split> splits = new ArrayDeque<>(0);

    private double factor;
    private long factorTime;
    private boolean wasSplitDay;
    private double adjustment;

    Breaks(@Nullable BigDecimal maxJump) {
        this.maxJump = maxJump;
        roughMaxJump = maxJump == null ? Double.POSITIVE_INFINITY : maxJump.doubleValue() * 0.999;
    }

    /** Takes the split factor of every row, be it a tick or not. */
    void noteFactor(long time, double stated) {
        if (stated == factor) {
            wasSplitDay &= time == factorTime;
            return;
        }
        // Most vendors state a split on its day alone, so the return to 1 is none.
        if (factor != 0 && !(stated == 1 && wasSplitDay)) {
            splits.add(new Split(time, Math.abs(Math.log(stated / factor))));
        }
        wasSplitDay = factor == 1;
        factor = stated;
        factorTime = time;
    }

    /** Why the step to this row is a break, or null. It must see every tick, with its step from {@link Closes}. */
    @Nullable
    Count cause(@Nullable Candidate before, Candidate row, double unseenStep) {
        double split = takeSplit(row);
        if (before == null) {
            return null;
        }
        double ratio = row.price() / before.price();
        // Prices that were adjusted for a split take no step at it.
        if (unseenStep == Closes.RESTATED
                || (split > 0 && Math.max(unseenStep, Math.abs(Math.log(ratio))) > split / 2)) {
            return Count.SPLIT;
        }
        if (isHundredfold(ratio)
                && Math.min(before.close().digits(), row.close().digits()) > 2) {
            return Count.HUNDREDFOLD;
        }
        return maxJump != null && Math.abs(ratio - 1) > roughMaxJump && isOver(maxJump, before, row)
                ? Count.JUMP
                : null;
    }

    static boolean isHundredfold(double ratio) {
        return (ratio > LEAST_HUNDREDFOLD && ratio < MOST_HUNDREDFOLD)
                || (ratio * LEAST_HUNDREDFOLD < 1 && ratio * MOST_HUNDREDFOLD > 1);
    }

    /** Whether the step is more than a share of the price before it. No step from 0 is. */
    static boolean isOver(BigDecimal share, Candidate before, Candidate row) {
        BigDecimal base = before.close().exact();
        BigDecimal step = row.close().exact().subtract(base).abs();
        return base.signum() != 0 && step.compareTo(base.abs().multiply(share)) > 0;
    }

    private double takeSplit(Candidate row) {
        double size = 0;
        while (!splits.isEmpty() && splits.element().time() <= row.time()) {
            size = Math.max(size, splits.remove().size());
        }
        if (row.adjustment() > 0) {
            double change = adjustment == 0 ? 0 : Math.abs(Math.log(row.adjustment() / adjustment));
            adjustment = row.adjustment();
            size = Math.max(size, change > LEAST_ADJUSTMENT ? change : 0);
        }
        return size;
    }

    @Override
    public void write(StateWriter out) {
        out.list(splits, split -> {
            out.time(split.time);
            out.real(split.size);
        });
        out.real(factor);
        out.number(factorTime);
        out.flag(wasSplitDay);
        out.real(adjustment);
    }

    @Override
    public void read(StateReader in) {
        splits.addAll(in.list(() -> new Split(in.time(), in.real())));
        factor = in.real();
        factorTime = in.number();
        wasSplitDay = in.flag();
        adjustment = in.real();
    }
}
