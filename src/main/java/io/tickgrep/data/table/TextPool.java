package io.tickgrep.data.table;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The texts of a column. Those that repeat, such as symbols and sides, are held once. */
final class TextPool {
    /** A column of unique texts would only pay for a full index. */
    private static final int MOST_INDEXED = 1 << 16;

    /** A String, its array and its place in the list. */
    private static final long BYTES_PER_TEXT = 52;

    private final List<String> texts = new ArrayList<>();
    private final Map<String, Integer> indexes = new HashMap<>();
    private long bytes;

    int add(String text) {
        Integer known = indexes.get(text);
        if (known != null) {
            return known;
        }
        if (indexes.size() < MOST_INDEXED) {
            indexes.put(text, texts.size());
        }
        texts.add(text);
        bytes += bytesOf(text);
        return texts.size() - 1;
    }

    /** What the texts take on the heap. */
    long bytes() {
        return bytes;
    }

    private static long bytesOf(String text) {
        for (int index = 0; index < text.length(); index++) {
            if (text.charAt(index) > 0xff) {
                return BYTES_PER_TEXT + 2L * text.length();
            }
        }
        return BYTES_PER_TEXT + text.length();
    }

    String get(int index) {
        return texts.get(index);
    }
}
