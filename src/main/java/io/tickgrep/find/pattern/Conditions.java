package io.tickgrep.find.pattern;

import java.io.Serializable;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.flink.cep.pattern.conditions.IterativeCondition;

/** Lets a pattern write its {@link IterativeCondition}s as lambdas, and look up the events that its steps took. */
final class Conditions {
    interface Test<E> extends Serializable {
        boolean accepts(E event, IterativeCondition.Context<E> earlier) throws Exception;
    }

    private Conditions() {}

    static <E> IterativeCondition<E> when(Test<E> test) {
        return new Iterative<>(test);
    }

    static <E> E last(Iterable<E> events) {
        Iterator<E> rest = events.iterator();
        E last = rest.next();
        while (rest.hasNext()) {
            last = rest.next();
        }
        return last;
    }

    static <E> E last(Map<String, List<E>> steps, String step) {
        List<E> events = Objects.requireNonNull(steps.get(step));
        return events.get(events.size() - 1);
    }

    private static final class Iterative<E> extends IterativeCondition<E> {
        private static final long serialVersionUID = 1;

        private final Test<E> test;

        Iterative(Test<E> test) {
            this.test = test;
        }

        @Override
        public boolean filter(E event, Context<E> earlier) throws Exception {
            return test.accepts(event, earlier);
        }
    }
}
