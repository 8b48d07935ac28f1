package io.tickgrep.sql.match;

import io.tickgrep.data.table.Tag;
import io.tickgrep.sql.value.Value;
import java.util.Arrays;

/** What some {@link Probe}s say about the match so far. Each part names its kind, so that no two kinds look alike. */
public final class MemoKey {
    static final int WORDS_PER_PART = 2;

    // Kinds lie above every Tag, as a tag is the kind of a value.
    static final int COUNT = 100;
    static final int ROW = 101;
    static final int DISTANCE = 102;

    private final long[] words;
    private int length;
    private boolean usable;

    MemoKey(int parts) {
        words = new long[parts * WORDS_PER_PART];
    }

    void clear() {
        length = 0;
        usable = true;
    }

    void add(int kind, long content) {
        words[length++] = kind;
        words[length++] = content;
    }

    void add(Value value) {
        if (Tag.hasText(value.tag())) {
            spoil();
        } else {
            add(value.tag(), value.isNull() ? 0 : value.bits());
        }
    }

    /** Says that the fact has no short description, so nothing that depends on it can be remembered. */
    void spoil() {
        usable = false;
    }

    boolean isUsable() {
        return usable;
    }

    long hash(long seed) {
        long hash = seed;
        for (int index = 0; index < length; index++) {
            hash = Long.rotateLeft(hash * 0x9E3779B97F4A7C15L, 31) + words[index];
        }
        return hash;
    }

    /** The parts of a probe show how many they are, so no key is a prefix of another by the same probes. */
    boolean isAt(long[] store, int offset) {
        return Arrays.equals(words, 0, length, store, offset, offset + length);
    }

    void copyTo(long[] store, int offset) {
        System.arraycopy(words, 0, store, offset, length);
    }
}
