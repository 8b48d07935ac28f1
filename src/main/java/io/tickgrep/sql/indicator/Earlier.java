package io.tickgrep.sql.indicator;

import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.sql.value.Value;
import java.util.ArrayDeque;
import java.util.Deque;

/** The value of so many rows ago, exactly as it was. */
final class Earlier implements Indicator {
    private final int length;
    private final Deque<Value> values = new ArrayDeque<>(2);

    Earlier(int length) {
        this.length = length;
    }

    @Override
    public void add(Value[] inputs) {
        values.add((values.size() > length ? values.remove() : new Value()).set(inputs[0]));
    }

    @Override
    public Value value(Value result) {
        return values.size() > length ? values.element() : Value.NULL;
    }

    @Override
    public boolean takesNull() {
        return true;
    }

    @Override
    public void write(StateWriter out) {
        out.list(values, value -> value.write(out));
    }

    @Override
    public void read(StateReader in) {
        values.addAll(in.list(() -> new Value().read(in)));
    }
}
