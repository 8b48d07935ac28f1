package io.tickgrep.sql.indicator;

import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.sql.value.Value;

/** Whether one value is beyond another at this row, and was not at the row before. */
final class Crossing implements Indicator {
    private final int sign;
    private int rows;
    private boolean wasBeyond;
    private boolean isBeyond;

    /** The sign is 1 for above, and -1 for below. */
    Crossing(int sign) {
        this.sign = sign;
    }

    @Override
    public void add(Value[] inputs) {
        rows = Math.min(2, rows + 1);
        wasBeyond = isBeyond;
        isBeyond = sign * inputs[0].compare(inputs[1]) > 0;
    }

    @Override
    public Value value(Value result) {
        return rows < 2 ? Value.NULL : Value.of(isBeyond && !wasBeyond);
    }

    @Override
    public void write(StateWriter out) {
        out.small(rows);
        out.flag(wasBeyond);
        out.flag(isBeyond);
    }

    @Override
    public void read(StateReader in) {
        rows = in.small();
        wasBeyond = in.flag();
        isBeyond = in.flag();
    }
}
