package io.tickgrep.sql.indicator;

import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.data.stored.Stored;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;

/** Gives back each value so many rows later. */
final class Lag implements Stored {
    private final int length;
    private final DoubleArrayList values = new DoubleArrayList(1);
    private int oldest;

    Lag(int length) {
        this.length = length;
    }

    double add(double value) {
        if (values.size() < length) {
            values.add(value);
            return Double.NaN;
        }
        double earlier = values.set(oldest, value);
        oldest = oldest + 1 == length ? 0 : oldest + 1;
        return earlier;
    }

    @Override
    public void write(StateWriter out) {
        out.list(values, out::real);
        out.number(oldest);
    }

    @Override
    public void read(StateReader in) {
        values.addAll(in.list(in::real));
        oldest = in.count();
    }
}
