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
                continue;
            }
            long difference = (number >>> 1) ^ -(number & 1);
            if (Tag.isTime(code)) {
                int unit = (Tag.DATE - code) / RowEncoder.TIME_TAGS;
                difference *= RowEncoder.TIME_UNITS[unit];
                code = (byte) (code + unit * RowEncoder.TIME_TAGS);
            }
            row.set(column, code, row.value(column) + difference);
        }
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
