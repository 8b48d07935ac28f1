package io.tickgrep.read.parquet;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Reads small numbers that are stored in runs, each repeated or packed: the entries of a dictionary, and the marks of
 * NULLs. Nearly every cell has both, and the library's decoder takes a call for each number and an array for each run.
 */
final class Runs {
    private final ByteBuffer bytes;
    private final int width;
    private final long mask;
    private long left;
    private boolean isPacked;
    private int repeated;

    /** Where the next packed number starts. */
    private long bit;

    /** The width of a number is in bits. */
    Runs(ByteBuffer bytes, int width) {
        Faults.require(width >= 0 && width <= Integer.SIZE, "a width of numbers");
        this.bytes = bytes.slice().order(ByteOrder.LITTLE_ENDIAN);
        this.width = width;
        mask = (1L << width) - 1;
    }

    void read(int[] numbers, int count) {
        for (int done = 0; done < count; ) {
            if (left == 0) {
                startRun();
            }
            int end = done + (int) Math.min(left, count - done);
            if (isPacked) {
                unpack(numbers, done, end);
            } else {
                Arrays.fill(numbers, done, end, repeated);
            }
            left -= end - done;
            done = end;
        }
    }

    private void startRun() {
        long header = 0;
        for (int shift = 0, next = -1; next < 0; shift += 7) {
            next = bytes.get();
            header |= (next & 0x7fL) << shift;
        }
        isPacked = (header & 1) == 1;
        left = (header & 0xffffffffL) >> 1;
        int start = bytes.position();
        if (isPacked) {
            bit = (long) start * Byte.SIZE;
            // The last run may stop short of its eight numbers.
            bytes.position((int) Math.min(start + left * width, bytes.limit()));
            left *= Byte.SIZE;
        } else {
            bytes.position(start + (width + Byte.SIZE - 1) / Byte.SIZE);
            repeated = (int) (wordAt(start) & mask);
        }
    }

    private void unpack(int[] numbers, int from, int to) {
        long at = bit;
        bit += (long) (to - from) * width;
        Faults.require(bit <= (long) bytes.limit() * Byte.SIZE, "a whole run");
        for (int index = from; index < to; index++, at += width) {
            numbers[index] = (int) (wordAt((int) (at >> 3)) >>> (at & 7) & mask);
        }
    }

    private long wordAt(int start) {
        if (start <= bytes.limit() - Long.BYTES) {
            return bytes.getLong(start);
        }
        long word = 0;
        for (int place = bytes.limit() - 1; place >= start; place--) {
            word = word << Byte.SIZE | (bytes.get(place) & 0xff);
        }
        return word;
    }
}
