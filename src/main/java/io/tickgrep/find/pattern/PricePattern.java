package io.tickgrep.find.pattern;

import io.tickgrep.find.series.Reduction;
import io.tickgrep.find.series.Rejections;
import io.tickgrep.find.series.Setup;
import io.tickgrep.find.series.Signal;
import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import org.apache.flink.cep.PatternSelectFunction;
import org.apache.flink.cep.pattern.Pattern;

/**
 * A pattern with its options settled. Ticks go through its {@link #reductions}, then Flink CEP with its
 * {@link #pattern}, and then {@link #select}.
 *
 * @param <E> the events that CEP sees
 */
public interface PricePattern<E extends Serializable> extends Sought, PatternSelectFunction<E, Signal> {

    Class<E> eventType();

    /** One, or one for each size of swing. */
    List<? extends Reduction<E>> reductions();

    /** It holds all of the shape's conditions. */
    Pattern<E, ?> pattern();

    /** How many of a reduction's latest events {@link #unscreened} and {@link #screened} look at. */
    int reach();

    /** What CEP is shown for the last of these events. */
    default List<E> unscreened(List<E> latest) {
        return List.of(latest.get(latest.size() - 1));
    }

    default Screening screening() {
        return Screening.ALWAYS;
    }

    /** The events of the match that ends with the last of these, or none. Each call's events stand by themselves. */
    default List<E> screened(List<E> latest, Rejections rejections) {
        return unscreened(latest);
    }

    /** The chart shape that these events would make. The last is only likely, so CEP is not shown them. */
    default Optional<Setup> early(List<E> latest) {
        return Optional.empty();
    }

    /** Whether the step after CEP must see every tick, as for the breakout of a shape that {@link #select} gave. */
    default boolean needsEveryTick() {
        return false;
    }
}
