package io.tickgrep.find.series;

import io.tickgrep.Tick;
import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Reduces each run of rises, of falls and of repeats to the turn that begins it.
 *
 * @param ignoresFlats whether a repeated price goes on with the run before it
 */
public record Turns(boolean ignoresFlats) implements Reduction.ToTurns {
    @Override
    public String name() {
        return "turns";
    }

    @Override
    public Reducer<Turn> start() {
        return new Runs(ignoresFlats);
    }

    private static final class Runs implements Reducer<Turn> {
        private final boolean ignoresFlats;
        private @Nullable Tick reached;
        private @Nullable Tick left;
        private int direction;
        private long steps;

        Runs(boolean ignoresFlats) {
            this.ignoresFlats = ignoresFlats;
        }

        @Override
        public void add(Tick tick, Consumer<Turn> turns) {
            if (reached == null || left == null) {
                turns.accept(Turn.opening(tick));
            } else {
                int step = Integer.signum(tick.close().compareTo(left.close()));
                if (step == 0 && ignoresFlats) {
                    left = tick;
                    return;
                }
                if (step != direction) {
                    turns.accept(new Turn(step, tick, reached, left, steps));
                    direction = step;
                    steps = 0;
                }
                steps++;
            }
            reached = tick;
            left = tick;
        }

        @Override
        public void write(StateWriter out) {
            out.optional(reached, out::tick);
            out.optional(left, out::tick);
            out.small(direction);
            out.number(steps);
        }

        @Override
        public void read(StateReader in) {
            reached = in.optional(in::tick);
            left = in.optional(in::tick);
            direction = in.small();
            steps = in.number();
        }
    }
}
