package io.tickgrep.sql.indicator;

import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.data.stored.Stored;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;

/**
 * The mean or the variance of the last so many values. Nothing is ever subtracted, so a value that has left the window
 * leaves no error behind. Values come in rounds of the window's length. When one is full, each of its places gets the
 * figures of the values from there on; a window is then such a tail, and the head of the next round.
 */
final class Moments implements Stored {
    private final int length;
    private final boolean givesVariance;

    /** The values of this round, and after them the means of the last round's tails. */
    private final DoubleArrayList cells = new DoubleArrayList(1);

    /** For each tail, the sum of its squared distances from its mean. */
    private final DoubleArrayList spreads = new DoubleArrayList(0);

    private int count;
    private double mean;
    private double spread;

    Moments(int length, boolean givesVariance) {
        this.length = length;
        this.givesVariance = givesVariance;
    }

    double add(double value) {
        if (count < cells.size()) {
            cells.set(count, value);
        } else {
            cells.add(value);
        }
        include(value);
        if (count == length) {
            double whole = givesVariance ? spread / length : mean;
            turnIntoTails();
            return whole;
        }
        if (cells.size() < length) {
            return Double.NaN;
        }
        double apart = cells.getDouble(count) - mean;
        double tailShare = (double) (length - count) / length;
        return givesVariance
                ? (spread + spreads.getDouble(count) + apart * apart * count * tailShare) / length
                : mean + apart * tailShare;
    }

    /** Welford's update. */
    private void include(double value) {
        double apart = value - mean;
        mean += apart / ++count;
        spread += apart * (value - mean);
    }

    private void turnIntoTails() {
        spreads.size(givesVariance ? length : 0);
        clear();
        for (int place = length - 1; place > 0; place--) {
            include(cells.getDouble(place));
            cells.set(place, mean);
            if (givesVariance) {
                spreads.set(place, spread);
            }
        }
        clear();
    }

    private void clear() {
        count = 0;
        mean = 0;
        spread = 0;
    }

    @Override
    public void write(StateWriter out) {
        out.list(cells, out::real);
        out.list(spreads, out::real);
        out.number(count);
        out.real(mean);
        out.real(spread);
    }

    @Override
    public void read(StateReader in) {
        cells.addAll(in.list(in::real));
        spreads.addAll(in.list(in::real));
        count = in.count();
        mean = in.real();
        spread = in.real();
    }
}
