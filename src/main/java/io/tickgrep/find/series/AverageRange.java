package io.tickgrep.find.series;

import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.data.stored.Stored;

/** Wilder's average true range over 14 ticks. Ticks with no range are passed over, or a quiet spell would zero it. */
final class AverageRange implements Stored {
    private static final int TICKS = 14;

    private double lastClose = Double.NaN;
    private double average;
    private int count;

    /** Returns the average so far, which is 0 until the price has moved. */
    double add(double high, double low, double close) {
        double range = Double.isNaN(lastClose) ? high - low : Math.max(high, lastClose) - Math.min(low, lastClose);
        lastClose = close;
        if (range > 0) {
            count = Math.min(TICKS, count + 1);
            average += (range - average) / count;
        }
        return average;
    }

    @Override
    public void write(StateWriter out) {
        out.real(lastClose);
        out.real(average);
        out.small(count);
    }

    @Override
    public void read(StateReader in) {
        lastClose = in.real();
        average = in.real();
        count = in.small();
    }
}
