package io.tickgrep.wire;

import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Tag;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * Packs rows into bytes, about five to a tick.
 *
 * <p>A cell is a code byte and a varint: the difference from the cell above, or for text its length plus one and its
 * UTF-8, or zero for the same text as above. The code is the tag, but for a time it also gives the unit of the
 * difference. {@link #NEW_FILE} and a varint before a row say which file it and the next rows came from.
 */
public final class RowEncoder {
    static final byte NEW_FILE = Byte.MIN_VALUE;
    static final int TIME_TAGS = 3;
    static final long[] TIME_UNITS = {1, 1_000, 1_000_000, 1_000_000_000};

    private static final int MAX_CELL_BYTES = 12;

    private final long[] valuesAbove;
    private final String[] textsAbove;
    private byte[] bytes = new byte[64];
    private int size;

    public RowEncoder(int width) {
        valuesAbove = new long[width];
        textsAbove = new String[width];
    }

    public int size() {
        return size;
    }

    /** Returns the bytes so far, and starts afresh. */
    public byte[] take() {
        byte[] taken = Arrays.copyOf(bytes, size);
        size = 0;
        Arrays.fill(valuesAbove, 0);
        Arrays.fill(textsAbove, null);
        return taken;
    }

    /** Writes the cells from the first column up to, but not including, the end column. */
    public void write(Row row, int firstColumn, int endColumn) {
        reserve((endColumn - firstColumn) * MAX_CELL_BYTES);
        long[] above = valuesAbove;
        byte[] out = bytes;
        int at = size;
        for (int column = firstColumn; column < endColumn; column++) {
            byte tag = row.tag(column);
            if (Tag.hasText(tag)) {
                out[at] = tag;
                size = at + 1;
                writeText(column, row.text(column));
                reserve((endColumn - column) * MAX_CELL_BYTES);
                out = bytes;
                at = size;
                continue;
            }
            long value = row.value(column);
            long difference = value - above[column];
            above[column] = value;
            if (Tag.isTime(tag)) {
                for (int unit = 1; unit < TIME_UNITS.length && difference % 1000 == 0; unit++) {
                    difference /= 1000;
                    tag = (byte) (tag - TIME_TAGS);
                }
            }
            out[at] = tag;
            at = writeVarint((difference << 1) ^ (difference >> 63), out, at + 1);
        }
        size = at;
    }

    public void startFile(int file) {
        reserve(MAX_CELL_BYTES);
        bytes[size++] = NEW_FILE;
        writeVarint(file);
    }

    private void writeText(int column, String text) {
        if (text.equals(textsAbove[column])) {
            writeVarint(0);
            return;
        }
        textsAbove[column] = text;
        byte[] encoded = text.getBytes(StandardCharsets.UTF_8);
        writeVarint(encoded.length + 1L);
        reserve(encoded.length);
        System.arraycopy(encoded, 0, bytes, size, encoded.length);
        size += encoded.length;
    }

    private void writeVarint(long value) {
        size = writeVarint(value, bytes, size);
    }

    /** Returns where it ends. */
    private static int writeVarint(long value, byte[] out, int start) {
        int at = start;
        long rest = value;
        for (; (rest >>> 14) != 0; rest >>>= 7) {
            out[at++] = (byte) (rest | 0x80);
        }
        // Whether a price's step takes one byte or two is a coin toss, so no branch asks.
        int more = (0x7f - (int) rest) >>> 31;
        out[at] = (byte) (rest | (more << 7));
        out[at + 1] = (byte) (rest >>> 7);
        return at + 1 + more;
    }

    private void reserve(int more) {
        if (size + more > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(size + more, bytes.length * 2));
        }
    }
}
