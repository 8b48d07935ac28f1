package io.tickgrep.find.series;

import io.tickgrep.Tick;
import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import java.io.Serializable;

/**
 * The place where one run gives way to the next. A run is a stretch of ticks that all go one way.
 *
 * @param direction of the new run: -1 down, 1 up, and 0 for repeated prices or the start of a series
 * @param tick the first of the new run
 * @param reached the tick at which the old run reached its furthest price
 * @param left the last tick of the old run
 * @param steps how many moves the old run made
 */
public record Turn(int direction, Tick tick, Tick reached, Tick left, long steps) implements Serializable {
    static Turn opening(Tick first) {
        return new Turn(0, first, first, first, 0);
    }

    public void write(StateWriter out) {
        out.small(direction);
        out.tick(tick);
        out.tick(reached);
        out.tick(left);
        out.number(steps);
    }

    public static Turn read(StateReader in) {
        return new Turn(in.small(), in.tick(), in.tick(), in.tick(), in.number());
    }
}
