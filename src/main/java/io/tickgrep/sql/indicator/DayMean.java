package io.tickgrep.sql.indicator;

import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.data.stored.Stored;

/** The weighted mean of one day's values. */
final class DayMean implements Stored {
    private double day = Double.NaN;
    private double weights;
    private double mean;

    double add(double value, double weight, double itsDay) {
        if (itsDay != day) {
            day = itsDay;
            weights = 0;
            mean = 0;
        }
        if (weight > 0) {
            weights += weight;
            mean += (value - mean) * (weight / weights);
        }
        return weights > 0 ? mean : Double.NaN;
    }

    @Override
    public void write(StateWriter out) {
        out.real(day);
        out.real(weights);
        out.real(mean);
    }

    @Override
    public void read(StateReader in) {
        day = in.real();
        weights = in.real();
        mean = in.real();
    }
}
