package io.tickgrep.clean;

import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.data.stored.Stored;
import java.util.ArrayDeque;
import java.util.concurrent.TimeUnit;

/**
 * Follows the close of every bar, be it a tick or not, for the steps that ticks do not show: those among bars that were
 * left out, and that from a close to the next day's previous close. A step is the logarithm of a ratio, with no sign.
 */
final class Closes implements Stored {
    /** The size of a step that is a split, whatever else the file says. */
    static final double RESTATED = Double.POSITIVE_INFINITY;

    private static final long DAY = TimeUnit.DAYS.toNanos(1);
    private static final double ROUNDING = 0.005;
    private static final int MOST_TRUST = 8;

    private record Unseen(long time, double size) {}

    private final ArrayDeque<Unseen> steps = new ArrayDeque<>(0);
    private long lastTime;
    private double lastClose;
    private double lastPrevious;
    private boolean wasLeftOut;

    /** Whether the rows left out are another series, such as another venue's, and so fill no gap. */
    private boolean leavesOutOthers;

    /** Below 0 where previous closes are mostly not the close before, as in month ends picked from daily rows. */
    private int trust;

    /** The previous close is 0 where the row has none. */
    void add(long time, double close, double previous, boolean isLeftOut) {
        leavesOutOthers |= lastClose > 0 && time == lastTime && close != lastClose && isLeftOut != wasLeftOut;
        if (isLeftOut && leavesOutOthers) {
            return;
        }
        if (lastClose > 0) {
            if (isRestated(time, previous)) {
                note(time, RESTATED);
            } else if ((isLeftOut || wasLeftOut) && !leavesOutOthers) {
                note(time, Math.abs(Math.log(close / lastClose)));
            }
        }
        lastTime = time;
        lastClose = close;
        lastPrevious = previous;
        wasLeftOut = isLeftOut;
    }

    /** Every bar of a day may give the close of the day before, so only a day's first is judged. */
    private boolean isRestated(long time, double previous) {
        if (previous <= 0 || previous == lastPrevious || Math.floorDiv(time, DAY) == Math.floorDiv(lastTime, DAY)) {
            return false;
        }
        double size = Math.abs(Math.log(previous / lastClose));
        boolean isTrusted = trust >= 0;
        trust = size < ROUNDING ? Math.min(MOST_TRUST, trust + 1) : Math.max(-MOST_TRUST, trust - 1);
        return isTrusted && size > Breaks.LEAST_ADJUSTMENT;
    }

    /** A gap of any length takes one place. */
    private void note(long time, double size) {
        double before =
                wasLeftOut && !steps.isEmpty() && steps.getLast().time == lastTime ? steps.removeLast().size : 0;
        steps.add(new Unseen(time, Math.max(before, size)));
    }

    /** The largest step up to a tick's time that has not been taken yet, or 0. */
    double takeLargest(long time) {
        double size = 0;
        while (!steps.isEmpty() && steps.element().time <= time) {
            size = Math.max(size, steps.remove().size);
        }
        return size;
    }

    @Override
    public void write(StateWriter out) {
        out.list(steps, step -> {
            out.time(step.time);
            out.real(step.size);
        });
        out.time(lastTime);
        out.real(lastClose);
        out.real(lastPrevious);
        out.flag(wasLeftOut);
        out.flag(leavesOutOthers);
        out.small(trust);
    }

    @Override
    public void read(StateReader in) {
        steps.addAll(in.list(() -> new Unseen(in.time(), in.real())));
        lastTime = in.time();
        lastClose = in.real();
        lastPrevious = in.real();
        wasLeftOut = in.flag();
        leavesOutOthers = in.flag();
        trust = in.small();
    }
}
