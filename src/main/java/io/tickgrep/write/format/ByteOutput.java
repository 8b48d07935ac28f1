package io.tickgrep.write.format;

import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Spelling;
import io.tickgrep.data.table.Tag;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** A buffer that cells are spelled straight into, with no string per cell. */
final class ByteOutput {
    private byte[] bytes;
    private int size;

    ByteOutput(int capacity) {
        bytes = new byte[capacity];
    }

    static byte[] encode(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    void add(char ascii) {
        reserve(1);
        bytes[size++] = (byte) ascii;
    }

    void add(byte[] encoded) {
        reserve(encoded.length);
        System.arraycopy(encoded, 0, bytes, size, encoded.length);
        size += encoded.length;
    }

    /** For any cell but text, which each format makes safe in its own way. */
    void addValue(Row row, int column) {
        if (Tag.hasText(row.tag(column))) {
            add(encode(row.text(column)));
        } else {
            reserve(Spelling.MAX_BYTES);
            size = Spelling.write(row.tag(column), row.value(column), bytes, size);
        }
    }

    void writeTo(OutputStream out) throws IOException {
        out.write(bytes, 0, size);
    }

    private void reserve(int more) {
        if (size + more > bytes.length) {
            bytes = Arrays.copyOf(bytes, 2 * (size + more));
        }
    }
}
