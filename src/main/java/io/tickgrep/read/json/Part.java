package io.tickgrep.read.json;

import io.tickgrep.read.file.TextCells;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What may be a row: a message, or an item of an array in it. It has the values of the objects inside it too. */
final class Part {
    /** Keys may be data, as the prices of an order book are, and then have no end. */
    static final int MOST_KEYS = 2000;

    private static final int USUAL_KEYS = 12;
    private static final int USUAL_CHARACTERS = 64;
    private static final char[] NO_TEXT = {};

    final @Nullable Part outer;
    /** As {@link Key#holder}. */
    final String path;

    final boolean isArray;
    /** Its place among the parts of the source. */
    final long number;

    final long line;

    @Nullable
    Part firstInner;

    /** Left here by the {@link Judge}. */
    @Nullable
    Kind kindOfLabels;

    private Keys keys;

    /** The values end to end, which spares a string for each. Value i runs from bounds[i] to bounds[i + 1]. */
    private char[] text = NO_TEXT;

    private int[] bounds = new int[USUAL_KEYS];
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
        return new String(text, bounds[slot], bounds[slot + 1] - bounds[slot]);
    }

    boolean startsWithLetter(int slot) {
        return bounds[slot] < bounds[slot + 1] && Character.isLetter(text[bounds[slot]]);
    }

    void copy(int slot, TextCells cells) {
        cells.add(text, bounds[slot], bounds[slot + 1] - bounds[slot]);
    }

    void add(Key key, String value) {
        add(key, value.toCharArray(), 0, value.length());
    }

    void add(Key key, char[] value, int start, int length) {
        int slot = keys.size();
        if (slot == MOST_KEYS || isComplete) {
            return;
        }
        int end = bounds[slot] + length;
        if (end > text.length) {
            text = Arrays.copyOf(text, Math.max(USUAL_CHARACTERS, 2 * end));
        }
        if (slot + 1 == bounds.length) {
            bounds = Arrays.copyOf(bounds, 2 * bounds.length);
        }
        System.arraycopy(value, start, text, bounds[slot], length);
        bounds[slot + 1] = end;
        keys = keys.with(key);
    }

    Values values() {
        return new Values(
                keys.toList(),
                IntStream.range(0, keys.size()).mapToObj(this::value).toList());
    }

    void addAll(Values more) {
        for (int slot = 0; slot < more.keys.size(); slot++) {
            add(more.keys.get(slot), more.texts.get(slot));
        }
    }

    /** Gives it ahead of time the values that are still to be read. */
    void complete(Values all) {
        for (int slot = keys.size(); slot < all.keys.size(); slot++) {
            add(all.keys.get(slot), all.texts.get(slot));
        }
        isComplete = true;
    }
}
