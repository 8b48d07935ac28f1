package io.tickgrep.sql.indicator;

import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.data.stored.Stored;
import io.tickgrep.sql.value.Expression;
import io.tickgrep.sql.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The indicators of some expressions, for one thread. Each series has its own {@link History} of them. */
public final class Indicators {
    private final List<Step> steps = new ArrayList<>();
    private History current = new History();

    private static final class Step {
        final Supplier<Indicator> starter;
        final Expression[] inputs;
        final Value[] values;

        Step(Supplier<Indicator> starter, List<Expression> inputs) {
            this.starter = starter;
            this.inputs = inputs.toArray(new Expression[0]);
            values = new Value[inputs.size()];
        }

        /** Returns whether none is NULL. */
        boolean evaluateInputs(int row) {
            boolean areKnown = true;
            for (int index = 0; index < inputs.length; index++) {
                values[index] = inputs[index].evaluate(row);
                areKnown &= !values[index].isNull();
            }
            return areKnown;
        }
    }

    /** Its inputs may read those that were added before. The expression reads the series that was used last. */
    public Expression add(Supplier<Indicator> starter, List<Expression> inputs) {
        int index = steps.size();
        steps.add(new Step(starter, inputs));
        Value result = new Value();
        return row -> {
            Indicator indicator = current.indicators[index];
            return indicator == null ? Value.NULL : indicator.value(result);
        };
    }

    public boolean isEmpty() {
        return steps.isEmpty();
    }

    /** For a series that begins, or begins again after a break. */
    public History start() {
        return new History();
    }

    /** What the indicators know of one series. */
    public final class History implements Stored {
        /** Null for one whose last input was NULL. */
        private final @Nullable Indicator[] indicators = new Indicator[steps.size()];

        private History() {}

        /** Takes the series' next row, at which the inputs are evaluated. */
        public void advance(int row) {
            use();
            for (int index = 0; index < indicators.length; index++) {
                Step step = steps.get(index);
                Indicator known = indicators[index];
                Indicator indicator = known == null ? step.starter.get() : known;
                boolean goesOn = step.evaluateInputs(row) || indicator.takesNull();
                if (goesOn) {
                    indicator.add(step.values);
                }
                indicators[index] = goesOn ? indicator : null;
            }
        }

        /** Has the expressions read this series. */
        public void use() {
            current = this;
        }

        @Override
        public void write(StateWriter out) {
            for (Indicator indicator : indicators) {
                out.optional(indicator, each -> each.write(out));
            }
        }

        @Override
        public void read(StateReader in) {
            for (int index = 0; index < indicators.length; index++) {
                if (in.flag()) {
                    Indicator indicator = steps.get(index).starter.get();
                    indicator.read(in);
                    indicators[index] = indicator;
                }
            }
        }
    }
}
