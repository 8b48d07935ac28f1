package io.tickgrep.find.pattern;

import io.tickgrep.find.series.Rejections;
import java.io.Serializable;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Conditions on a whole shape, each with the name that users see when it leaves a search with no match. */
public record Rules<T>(List<Rule<T>> all) implements Serializable {
    record Rule<T>(String name, Check<T> check) implements Serializable {}

    interface Check<T> extends Serializable {
        boolean holds(T shape);
    }

    static <T> Rules<T> none() {
        return new Rules<>(List.of());
    }

    Rules<T> and(String name, Check<T> check) {
        return new Rules<>(
                Stream.concat(all.stream(), Stream.of(new Rule<>(name, check))).toList());
    }

    boolean hold(T shape) {
        return firstBroken(shape) == null;
    }

    /** Counts the shape against the first rule that it breaks. */
    boolean hold(T shape, Rejections rejections) {
        String broken = firstBroken(shape);
        if (broken != null) {
            rejections.add(broken);
        }
        return broken == null;
    }

    private @Nullable String firstBroken(T shape) {
        for (int index = 0; index < all.size(); index++) {
            Rule<T> rule = all.get(index);
            if (!rule.check().holds(shape)) {
                return rule.name();
            }
        }
        return null;
    }
}
