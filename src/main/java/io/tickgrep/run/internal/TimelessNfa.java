package io.tickgrep.run.internal;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.cep.nfa.NFA;
import org.apache.flink.cep.nfa.NFAState;
import org.apache.flink.cep.nfa.aftermatch.AfterMatchSkipStrategy;
import org.apache.flink.cep.nfa.sharedbuffer.SharedBufferAccessor;
import org.slf4j.LoggerFactory;

/**
 * CEP's automaton without its look for timeouts before each event, which buys a tenth of its time. On a {@link
 * StoppedClock} there are none to find.
 */
final class TimelessNfa<T> extends NFA<T> {
    private final Tuple2<Collection<Map<String, List<T>>>, Collection<Tuple2<Map<String, List<T>>, Long>>> nothing =
            Tuple2.of(List.of(), List.of());

    private TimelessNfa(NFA<T> opened) {
        super(opened.getStates(), Map.of(), 0, false);
    }

    /** On a Flink with other fields the operator keeps its own, and only speed is lost. */
    static void putInto(Object cepOperator) {
        try {
            NFA<?> opened = (NFA<?>) FieldUtils.readField(cepOperator, "nfa", true);
            FieldUtils.writeField(cepOperator, "nfa", new TimelessNfa<>(opened), true);
        } catch (IllegalAccessException | RuntimeException | LinkageError otherFlink) {
            LoggerFactory.getLogger(TimelessNfa.class).warn("CEP goes on looking for timeouts", otherFlink);
        }
    }

    @Override
    public Tuple2<Collection<Map<String, List<T>>>, Collection<Tuple2<Map<String, List<T>>, Long>>> advanceTime(
            SharedBufferAccessor<T> buffer, NFAState state, long time, AfterMatchSkipStrategy skip) {
        return nothing;
    }
}
