package io.tickgrep.find.pattern;

import io.tickgrep.Swing;
import io.tickgrep.find.series.Reduction;
import io.tickgrep.find.series.Side;
import io.tickgrep.find.series.Signal;
import java.util.List;

/** A high, a low and a high: the V on swings, and on {@link io.tickgrep.find.series.Retracements} the dip. */
public record SwingV(String name, Side side, Reduction<Swing> reduction, Bounds bounds)
        implements SwingPattern<Trough> {
    @Override
    public List<String> steps() {
        return Trough.names(side);
    }

    @Override
    public List<Swing> candidate(List<Swing> latest) {
        if (latest.size() < reach()) {
            return List.of();
        }
        boolean opensHigh = side == Side.BOTTOM;
        boolean isShaped = latest.get(0).high() == opensHigh
                && latest.get(1).high() != opensHigh
                && latest.get(2).high() == opensHigh;
        return isShaped ? latest : List.of();
    }

    @Override
    public Trough measure(List<Swing> points) {
        return new Trough(
                points.get(0).tick(), points.get(1).tick(), points.get(2).tick(), 1);
    }

    @Override
    public Rules<Trough> rules() {
        return bounds.rules();
    }

    @Override
    public Signal found(List<Swing> points) {
        return measure(points).found(name, side, points.get(2).confirmedBy());
    }

    @Override
    public int reach() {
        return 3;
    }

    @Override
    public List<Reduction<Swing>> reductions() {
        return List.of(reduction);
    }
}
