package io.tickgrep.sql.indicator;

import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.data.stored.Stored;

/** An exponential mean, which starts as the plain mean of its first values. */
final class Smoothing implements Stored {
    private final int length;
    private final double weight;
    private int count;
    private double mean;

    Smoothing(int length, double weight) {
        this.length = length;
        this.weight = weight;
    }

    double add(double value) {
        if (Double.isNaN(value)) {
            return value;
        }
        mean += count < length ? (value - mean) / ++count : (value - mean) * weight;
        return count < length ? Double.NaN : mean;
    }

    /** The values so far, up to its length. */
    int count() {
        return count;
    }

    @Override
    public void write(StateWriter out) {
        out.number(count);
        out.real(mean);
    }

    @Override
    public void read(StateReader in) {
        count = in.count();
        mean = in.real();
    }
}
