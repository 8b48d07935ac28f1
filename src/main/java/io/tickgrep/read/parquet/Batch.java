package io.tickgrep.read.parquet;

import io.tickgrep.data.table.Tag;
import io.tickgrep.read.file.SharedText;
import io.tickgrep.read.file.TextCells;
import java.util.Arrays;

/** Cells of one column, or of its dictionary. Each is a {@link Tag}, and a value or a text. */
final class Batch {
    final byte[] tags;
    final long[] values;
    final SharedText[] texts;
    int count;

    Batch(int capacity) {
        tags = new byte[capacity];
        values = new long[capacity];
        texts = new SharedText[capacity];
    }

    void set(int index, byte tag, long value) {
        tags[index] = tag;
        values[index] = value;
    }

    /** Trims it as a cell of CSV is, and of the zero bytes that pad fixed-width text. */
    void setText(int index, String text) {
        char[] characters = text.toCharArray();
        int to = TextCells.endBeforePadding(characters, 0, characters.length);
        while (to > 0 && characters[to - 1] == 0) {
            to = TextCells.endBeforePadding(characters, 0, to - 1);
        }
        int from = TextCells.startAfterPadding(characters, 0, to);
        tags[index] = Tag.TEXT;
        texts[index] = new SharedText(Arrays.copyOfRange(characters, from, to));
    }

    void add(Batch source, int from, int length) {
        System.arraycopy(source.tags, from, tags, count, length);
        System.arraycopy(source.values, from, values, count, length);
        System.arraycopy(source.texts, from, texts, count, length);
        count += length;
    }

    void copy(Batch source, int from, int index) {
        byte tag = source.tags[from];
        tags[index] = tag;
        if (tag == Tag.TEXT) {
            texts[index] = source.texts[from];
        } else {
            values[index] = source.values[from];
        }
    }
}
