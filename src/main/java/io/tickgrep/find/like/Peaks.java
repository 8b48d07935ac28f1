package io.tickgrep.find.like;

import io.tickgrep.Likeness;
import io.tickgrep.Tick;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Finds the windows of one length that are more similar than all that end in the half length before them, and no less
 * than those in the tenth of a length after. Such a peak is known at the end of that tenth.
 */
final class Peaks {
    /** Similarities are rounded to this, so that windows of one shape tie. */
    private static final double PLACES = 1e10;

    private final Example example;
    private final Correlation correlation;
    private final int length;
    private final int delay;

    /** Those of the latest windows, in a ring. NaN stands for none, and loses every comparison. */
    private final double[] similarities;

    private long ticks;
    private long bestAt;
    private double best = Double.NEGATIVE_INFINITY;
    private double bestMean;
    private double bestDeviation;

    /** The position is that of the first tick that it will be given. */
    Peaks(Example example, Correlation.Weights weights, long position) {
        this.example = example;
        correlation = new Correlation(weights, position);
        length = example.length();
        delay = delay(length);
        similarities = new double[2 * Integer.highestOneBit(length / 2 + delay)];
        Arrays.fill(similarities, Double.NaN);
    }

    /** The ticks from the end of a match until it is known. */
    static int delay(int length) {
        return Math.max(1, length / 10);
    }

    /** No earlier tick bears on a peak that is still to be found. */
    static int reach(int length) {
        return length + length / 2 + delay(length);
    }

    /** Takes the next tick and the step to it. Gives the likeness of the window that this shows to be a peak, if there is one. */
    @Nullable
    Likeness add(Tick tick, double step) {
        double exact = correlation.add(step);
        if (++ticks < length) {
            return null;
        }
        double similarity = Math.rint(exact * PLACES) / PLACES;
        similarities[slot(ticks)] = similarity;
        if (similarity > best) {
            best = similarity;
            bestAt = ticks;
            bestMean = mean(tick);
            bestDeviation = correlation.deviation();
        } else if (ticks == bestAt + delay) {
            double peak = best;
            best = Double.NEGATIVE_INFINITY;
            return beatsEarlier(peak) ? new Likeness(peak, false, example.points(), bestMean, bestDeviation) : null;
        }
        return null;
    }

    /** That of the window that ends at the latest tick; null where it is flat. */
    @Nullable
    Likeness latest(Tick tick) {
        double similarity = similarities[slot(ticks)];
        return Double.isNaN(similarity)
                ? null
                : new Likeness(similarity, true, example.points(), mean(tick), correlation.deviation());
    }

    private double mean(Tick last) {
        return last.close().approximate() + correlation.meanOverLast();
    }

    private boolean beatsEarlier(double peak) {
        for (int back = 1; back <= length / 2; back++) {
            if (similarities[slot(bestAt - back)] >= peak) {
                return false;
            }
        }
        return true;
    }

    private int slot(long tick) {
        return (int) tick & (similarities.length - 1);
    }
}
