package io.tickgrep.input.json;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What may be a row: a message, or an item of an array in it. It has the values of the objects inside it too. */
final class Part {
    /** Keys may be data, as the prices of an order book are, and then have no end. */
    static final int MOST_KEYS = 2000;

    private static final int USUAL_KEYS = 16;

    final @Nullable Part outer;
    /** As {@link Key#holder}. */
    final String path;

    final boolean isArray;
    /** Its place among the parts of the source. */
    final long number;

    final long line;

    @Nullable
    Part firstInner;

    private Keys keys;
    private String[] values = new String[USUAL_KEYS];
    private boolean isComplete;

    /** All the values of a part, as they are at its end. */
    record Values(List<Key> keys, List<String> texts) implements Serializable {}

    Part(@Nullable Part outer, String path, boolean isArray, long number, long line, Keys none) {
        this.outer = outer;
        this.path = path;
        this.isArray = isArray;
        this.number = number;
        this.line = line;
        keys = none;
    }

    Keys keys() {
        return keys;
    }

    String value(int slot) {
        return values[slot];
    }

    void add(Key key, String value) {
        int slot = keys.size();
        if (slot < MOST_KEYS && !isComplete) {
            if (slot == values.length) {
                values = Arrays.copyOf(values, 2 * slot);
            }
            values[slot] = value;
            keys = keys.with(key);
        }
    }

    Values values() {
        return new Values(keys.toList(), List.of(Arrays.copyOf(values, keys.size())));
    }

    void addAll(Values more) {
        for (int slot = 0; slot < more.keys.size(); slot++) {
            add(more.keys.get(slot), more.texts.get(slot));
        }
    }

    /** Gives it ahead of time the values that are still to be read. */
    void complete(Values all) {
        int read = keys.size();
        for (int slot = read; slot < all.keys.size(); slot++) {
            add(all.keys.get(slot), all.texts.get(slot));
        }
        isComplete = true;
    }
}
