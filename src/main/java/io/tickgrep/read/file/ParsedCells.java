package io.tickgrep.read.file;

import io.tickgrep.data.table.Tag;
import io.tickgrep.read.value.TextCache;
import org.jspecify.annotations.Nullable;

/**
 * What is known, with no look at their text, of one column's cells in a {@link RecordBatch}. A cell of CSV is taken for
 * what it would usually be, so whoever has other rules for numbers or times must not go by it.
 *
 * @param texts null where a text's value is its code for {@link TextCache#known}, or 0
 * @param stride how far apart the cells are in the arrays
 */
@SuppressWarnings("ArrayRecordComponent") // A passing view, which is never compared.
public record ParsedCells(byte[] tags, long[] values, SharedText @Nullable [] texts, int first, int stride) {
    static final ParsedCells UNKNOWN = new ParsedCells(new byte[] {Tag.TEXT}, new long[1], null, 0, 0);

    public byte tag(int record) {
        return tags[first + record * stride];
    }

    public long value(int record) {
        return values[first + record * stride];
    }

    /** What has been made of a cell's text before; or null. */
    public @Nullable String knownText(int record, TextCache cache) {
        if (tag(record) != Tag.TEXT) {
            return null;
        }
        return texts == null ? cache.known(value(record)) : texts[first + record * stride].reading;
    }
}
