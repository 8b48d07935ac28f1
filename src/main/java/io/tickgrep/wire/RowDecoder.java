package io.tickgrep.wire;

import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Tag;
import java.nio.charset.StandardCharsets;
import java.util.function.Consumer;

/** Reads back what a {@link RowEncoder} wrote. */
public final class RowDecoder {
    private final byte[] bytes;
    private int at;
    private int file;

    public RowDecoder(byte[] bytes) {
        this.bytes = bytes;
    }

    /** For a block of results, which holds rows and nothing else. The same row is filled for each. */
    public static void forEachRow(Block block, int width, Consumer<Row> rows) {
        Row row = new Row(width);
        for (RowDecoder decoder = new RowDecoder(block.bytes()); decoder.hasNext(); ) {
            decoder.read(row);
            rows.accept(row);
        }
    }

    /** For a block of ticks: its symbol. */
    public static String firstText(Block block) {
        Row key = new Row(1);
        new RowDecoder(block.bytes()).read(key);
        return key.text(0);
    }

    public boolean hasNext() {
        return at < bytes.length;
    }

    /** Fills the row, which is new at first and then as the last call left it: it stands for the row above. */
    public void read(Row row) {
        read(row, 0, row.width());
    }

    /** The same for its cells from the first column up to, but not including, the end column. */
    public void read(Row row, int firstColumn, int endColumn) {
        if (endColumn > firstColumn && bytes[at] == RowEncoder.NEW_FILE) {
            file = (int) readVarintAfter(at);
        }
        for (int column = firstColumn; column < endColumn; column++) {
            byte code = bytes[at];
            long number = readVarintAfter(at);
            if (Tag.hasText(code)) {
                row.set(column, code, number == 0 ? row.text(column) : readText((int) number - 1));
            } else {
                row.set(column, tagOf(code), row.value(column) + differenceOf(code, number));
            }
        }
    }

    /**
     * Reads on into two arrays, cell after cell, until they are full or a row has text or is of another file. It is a
     * quarter quicker than reading row by row. The arrays begin with the row above.
     *
     * @return how many cells they hold
     */
    public int readNumbers(int width, byte[] tags, long[] values) {
        int cell = width;
        int rowEnd = cell;
        int rowStart = at;
        while (at < bytes.length && cell < values.length) {
            byte code = bytes[at];
            if (code == RowEncoder.NEW_FILE || Tag.hasText(code)) {
                break;
            }
            tags[cell] = tagOf(code);
            values[cell] = values[cell - width] + differenceOf(code, readVarintAfter(at));
            if (++cell == rowEnd + width) {
                rowEnd = cell;
                rowStart = at;
            }
        }
        at = rowStart;
        return rowEnd;
    }

    private static byte tagOf(byte code) {
        return Tag.isTime(code) ? (byte) (code + unitOf(code) * RowEncoder.TIME_TAGS) : code;
    }

    private static long differenceOf(byte code, long number) {
        long difference = (number >>> 1) ^ -(number & 1);
        return Tag.isTime(code) ? difference * RowEncoder.TIME_UNITS[unitOf(code)] : difference;
    }

    private static int unitOf(byte code) {
        return (Tag.DATE - code) / RowEncoder.TIME_TAGS;
    }

    /** The file that the last row came from. */
    public int file() {
        return file;
    }

    private String readText(int length) {
        at += length;
        return new String(bytes, at - length, length, StandardCharsets.UTF_8);
    }

    private long readVarintAfter(int code) {
        // With no branch on whether there is a second byte, as in the encoder.
        int first = bytes[code + 1];
        int more = first >> 31;
        int last = code + 1 - more;
        int next = bytes[last];
        long value = (first & 0x7f) | (((next & 0x7f) << 7) & more);
        for (int shift = 14; next < 0; shift += 7) {
            next = bytes[++last];
            value |= (next & 0x7fL) << shift;
        }
        at = last + 1;
        return value;
    }
}
