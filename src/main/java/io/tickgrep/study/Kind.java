package io.tickgrep.study;

import java.io.Serializable;
import java.util.Comparator;

/**
 * The matches that are counted together.
 *
 * @param direction bullish, bearish, or empty where a pattern has none
 */
public record Kind(String pattern, String direction) implements Comparable<Kind>, Serializable {
    private static final Comparator<Kind> ORDER =
            Comparator.comparing(Kind::pattern).thenComparing(Kind::direction);

    @Override
    public int compareTo(Kind other) {
        return ORDER.compare(this, other);
    }

    String describe() {
        return direction.isEmpty() ? pattern : pattern + " (" + direction + ")";
    }
}
