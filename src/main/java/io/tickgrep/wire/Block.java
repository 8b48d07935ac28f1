package io.tickgrep.wire;

/**
 * Packed rows that share a key. Everything that crosses the network is a block.
 *
 * @param key a {@link RowKey}
 * @param order the block's place among those with its key
 * @param earliest for ticks, the lowest of their times; where they have none, the order
 * @param latest the highest
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and a copy per block would be waste.
public record Block(String key, long order, int rows, byte[] bytes, long earliest, long latest) {
    /** A block is sent on once it is this big. */
    public static final int FULL_BYTES = 32 * 1024;

    public Block(String key, long order, int rows, byte[] bytes) {
        this(key, order, rows, bytes, order, order);
    }

    /** Text that sorts by key and then order. It is short, as Flink copies it a character at a time. */
    public String place() {
        String digits = Long.toHexString(order);
        return key + '\0' + (char) ('a' + digits.length()) + digits;
    }
}
