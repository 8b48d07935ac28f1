package io.tickgrep.find.series;

import io.tickgrep.Decimal;
import io.tickgrep.Tick;
import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Reduces each run of ticks on one side of a level to the turn that begins it. A run above the level goes up. Any other
 * goes down, reaches its first lowest tick, and makes a step with each tick at or below a second level.
 */
public record Zones(Decimal above, Decimal below) implements Reduction.ToTurns {
    @Override
    public String name() {
        return "zones";
    }

    @Override
    public Reducer<Turn> start() {
        return new Stays(this);
    }

    private static final class Stays implements Reducer<Turn> {
        private final Zones levels;
        private @Nullable Tick lowest;
        private @Nullable Tick last;
        private int direction;
        private long lowTicks;

        Stays(Zones levels) {
            this.levels = levels;
        }

        @Override
        public void add(Tick tick, Consumer<Turn> turns) {
            int zone = tick.close().compareTo(levels.above) > 0 ? 1 : -1;
            if (lowest == null || last == null) {
                turns.accept(Turn.opening(tick));
                lowest = tick;
            } else if (zone != direction) {
                turns.accept(new Turn(zone, tick, lowest, last, lowTicks));
                lowest = tick;
                lowTicks = 0;
            } else if (tick.close().compareTo(lowest.close()) < 0) {
                lowest = tick;
            }
            lowTicks += tick.close().compareTo(levels.below) <= 0 ? 1 : 0;
            direction = zone;
            last = tick;
        }

        @Override
        public void write(StateWriter out) {
            out.optional(lowest, out::tick);
            out.optional(last, out::tick);
            out.small(direction);
            out.number(lowTicks);
        }

        @Override
        public void read(StateReader in) {
            lowest = in.optional(in::tick);
            last = in.optional(in::tick);
            direction = in.small();
            lowTicks = in.number();
        }
    }
}
