package io.tickgrep.read.file;

import io.tickgrep.fault.Refusal;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** Work on many files at once. */
public final class InParallel {
    private InParallel() {}

    /** Results keep their order, and of several refusals the first in that order is thrown. */
    public static <T, R> List<R> map(List<T> items, Function<T, R> work) {
        List<Supplier<R>> outcomes =
                items.parallelStream().map(item -> attempt(item, work)).toList();
        return outcomes.stream().map(Supplier::get).toList();
    }

    private static <T, R> Supplier<R> attempt(T item, Function<T, R> work) {
        try {
            R result = work.apply(item);
            return () -> result;
        } catch (Refusal refusal) {
            return () -> {
                throw refusal;
            };
        }
    }
}
