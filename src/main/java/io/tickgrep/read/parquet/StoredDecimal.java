package io.tickgrep.read.parquet;

import io.tickgrep.data.table.Decimals;
import io.tickgrep.data.table.Tag;
import java.math.BigDecimal;
import java.math.BigInteger;

/** Reads a decimal whose digits are a two's complement number of any length, highest byte first. */
final class StoredDecimal {
    private static final long LIMIT = Decimals.powerOfTen(Decimals.MAX_DIGITS);
    private static final long LOW_HALF = 0xffffffffL;

    private StoredDecimal() {}

    static void read(byte[] bytes, int start, int length, int scale, Batch cells, int index) {
        boolean isNegative = bytes[start] < 0;
        long high = isNegative ? -1 : 0;
        long low = high;
        for (int place = start; place < start + length; place++) {
            high = high << Byte.SIZE | low >>> (Long.SIZE - Byte.SIZE);
            low = low << Byte.SIZE | (bytes[place] & 0xff);
        }
        if (isNegative) {
            high = low == 0 ? -high : ~high;
            low = -low;
        }
        // Spark's usual type has 18 places, and fits a cell once some of its zeros are gone.
        int places = scale;
        long remainder = 0;
        for (; !fits(high, low) && places > 0 && remainder == 0; places--) {
            long upper = high % 10 << Integer.SIZE | low >>> Integer.SIZE;
            long lower = upper % 10 << Integer.SIZE | (low & LOW_HALF);
            high /= 10;
            low = (upper / 10) << Integer.SIZE | lower / 10;
            remainder = lower % 10;
        }
        if (length <= 2 * Long.BYTES && remainder == 0 && fits(high, low) && places <= Tag.MAX_SCALE) {
            cells.set(index, (byte) places, isNegative ? -low : low);
        } else {
            cells.setText(index, new BigDecimal(new BigInteger(bytes, start, length), scale).toPlainString());
        }
    }

    private static boolean fits(long high, long low) {
        return high == 0 && low >= 0 && low < LIMIT;
    }
}
