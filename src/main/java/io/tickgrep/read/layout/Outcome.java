package io.tickgrep.read.layout;

import io.tickgrep.fault.Refusal;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A choice or the refusal to make it, which is thrown only if someone needs the choice. */
public final class Outcome<T> {
    private final @Nullable T value;
    private final String problem;

    private Outcome(@Nullable T value, String problem) {
        this.value = value;
        this.problem = problem;
    }

    public static <T> Outcome<T> of(Supplier<T> choice) {
        try {
            return new Outcome<>(choice.get(), "");
        } catch (Refusal refusal) {
            return new Outcome<>(null, String.valueOf(refusal.getMessage()));
        }
    }

    public T get() {
        if (value == null) {
            throw new Refusal(problem);
        }
        return value;
    }

    public Optional<T> ifChosen() {
        return Optional.ofNullable(value);
    }
}
