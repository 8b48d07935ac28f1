package io.tickgrep.sql.indicator;

import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.sql.value.Reals;
import io.tickgrep.sql.value.Value;
import java.util.function.Function;

/** An indicator of {@link Formulas}. Its value is rounded, so that the noise of floating point decides no comparison. */
final class Computed implements Indicator {
    private static final int DIGITS = 13;
    private static final double NOISE = 1e-14;
    private static final int MOST_INPUTS = 5;

    private final Formulas parts = new Formulas();
    private final Formulas.Formula formula;
    private final double[] numbers = new double[MOST_INPUTS];
    private final Value latest = new Value();
    private double value = Double.NaN;

    Computed(Function<Formulas, Formulas.Formula> maker) {
        formula = maker.apply(parts);
    }

    @Override
    public void add(Value[] inputs) {
        for (int index = 0; index < inputs.length; index++) {
            numbers[index] = Reals.approximate(inputs[index]);
        }
        latest.set(inputs[0]);
        value = formula.next(numbers);
    }

    /** The mean of a flat price is that price, even if it was written with more digits than are kept here. */
    @Override
    public Value value(Value result) {
        if (!Double.isFinite(value)) {
            return Value.NULL;
        }
        return Math.abs(value - Reals.approximate(latest)) < NOISE * Math.abs(value)
                ? latest
                : Reals.round(value, DIGITS, result);
    }

    @Override
    public void write(StateWriter out) {
        parts.write(out);
        latest.write(out);
        out.real(value);
    }

    @Override
    public void read(StateReader in) {
        parts.read(in);
        latest.read(in);
        value = in.real();
    }
}
