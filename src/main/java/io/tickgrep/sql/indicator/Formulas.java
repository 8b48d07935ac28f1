package io.tickgrep.sql.indicator;

import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.data.stored.Stored;
import java.util.ArrayList;
import java.util.List;

/**
 * The indicators that are worked out in floating point. Each method makes one, of parts that this object keeps so that
 * they can be stored. NaN stands for a value that is not known yet, and every part passes it on without taking it.
 */
final class Formulas implements Stored {
    private final List<Stored> parts = new ArrayList<>(2);

    /** Takes a row's inputs, and gives the value there. */
    interface Formula {
        double next(double[] inputs);
    }

    Formula mean(int[] lengths) {
        Moments window = keep(new Moments(lengths[0], false));
        return inputs -> window.add(inputs[0]);
    }

    Formula deviation(int[] lengths) {
        Moments window = keep(new Moments(lengths[0], true));
        return inputs -> Math.sqrt(window.add(inputs[0]));
    }

    Formula exponentialMean(int[] lengths) {
        Smoothing mean = exponential(lengths[0]);
        return inputs -> mean.add(inputs[0]);
    }

    /** Prices that have never moved are neither overbought nor oversold. */
    Formula relativeStrength(int[] lengths) {
        Lag before = keep(new Lag(1));
        Smoothing gains = wilders(lengths[0]);
        Smoothing losses = wilders(lengths[0]);
        return inputs -> {
            double change = inputs[0] - before.add(inputs[0]);
            double gain = gains.add(Math.max(change, 0));
            double both = gain + losses.add(Math.max(-change, 0));
            return both == 0 ? 50 : 100 * gain / both;
        };
    }

    /** As everywhere, a change is a share of the base's magnitude, so a rise below zero is still a rise. */
    Formula change(int[] lengths) {
        Lag before = keep(new Lag(lengths[0]));
        return inputs -> {
            double base = before.add(inputs[0]);
            return 100 * (inputs[0] - base) / Math.abs(base);
        };
    }

    /** TA-Lib starts the fast mean late, so that both have their first value at one row. */
    Formula convergence(int[] lengths) {
        int shorter = Math.min(lengths[0], lengths[1]);
        int longer = Math.max(lengths[0], lengths[1]);
        Smoothing slow = exponential(longer);
        Smoothing fast = exponential(shorter);
        return inputs -> {
            double base = slow.add(inputs[0]);
            return slow.count() > longer - shorter ? fast.add(inputs[0]) - base : Double.NaN;
        };
    }

    Formula signal(int[] lengths) {
        Formula line = convergence(lengths);
        Smoothing mean = exponential(lengths[2]);
        return inputs -> mean.add(line.next(inputs));
    }

    /** Of the close, the high and the low. */
    Formula averageRange(int[] lengths) {
        Lag before = keep(new Lag(1));
        Smoothing mean = wilders(lengths[0]);
        return inputs -> {
            double lastClose = before.add(inputs[0]);
            return mean.add(Math.max(inputs[1], lastClose) - Math.min(inputs[2], lastClose));
        };
    }

    Formula relativeVolume(int[] lengths) {
        Formula mean = mean(lengths);
        Lag before = keep(new Lag(1));
        return inputs -> inputs[0] / before.add(mean.next(inputs));
    }

    /** Of the close, the high, the low, the volume and the day. A bar counts at the mean of the first three. */
    Formula weightedPrice(int[] unusedLengths) {
        DayMean mean = keep(new DayMean());
        return inputs ->
                mean.add(inputs[0] + (inputs[1] - inputs[0] + (inputs[2] - inputs[0])) / 3, inputs[3], inputs[4]);
    }

    private Smoothing exponential(int length) {
        return keep(new Smoothing(length, 2.0 / (length + 1)));
    }

    private Smoothing wilders(int length) {
        return keep(new Smoothing(length, 1.0 / length));
    }

    private <T extends Stored> T keep(T part) {
        parts.add(part);
        return part;
    }

    @Override
    public void write(StateWriter out) {
        parts.forEach(part -> part.write(out));
    }

    @Override
    public void read(StateReader in) {
        parts.forEach(part -> part.read(in));
    }
}
