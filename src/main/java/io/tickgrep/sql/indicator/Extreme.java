package io.tickgrep.sql.indicator;

import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.sql.value.Value;
import java.util.ArrayDeque;
import java.util.Deque;

/** The highest or lowest of the last so many values. It is exact, so that a new high equals its own highest. */
final class Extreme implements Indicator {
    private final int length;
    private final int sign;

    /** The values that no later one has reached, the oldest first. */
    private final Deque<Candidate> candidates = new ArrayDeque<>(2);

    private long count;

    private record Candidate(long number, Value value) {}

    /** The sign is 1 for the highest, and -1 for the lowest. */
    Extreme(int length, int sign) {
        this.length = length;
        this.sign = sign;
    }

    @Override
    public void add(Value[] inputs) {
        while (!candidates.isEmpty() && sign * inputs[0].compare(candidates.getLast().value) >= 0) {
            candidates.removeLast();
        }
        candidates.add(new Candidate(++count, new Value().set(inputs[0])));
        if (candidates.element().number <= count - length) {
            candidates.remove();
        }
    }

    @Override
    public Value value(Value result) {
        return count < length ? Value.NULL : candidates.element().value;
    }

    @Override
    public void write(StateWriter out) {
        out.number(count);
        out.list(candidates, candidate -> {
            out.number(count - candidate.number);
            candidate.value.write(out);
        });
    }

    @Override
    public void read(StateReader in) {
        count = in.number();
        candidates.addAll(in.list(() -> new Candidate(count - in.number(), new Value().read(in))));
    }
}
