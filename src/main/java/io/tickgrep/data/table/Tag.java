package io.tickgrep.data.table;

/**
 * What a cell holds. A cell is a tag, a long value and, for some tags, a text; no object is made per cell.
 *
 * <p>A tag from 0 to {@link #MAX_SCALE} is an exact decimal: the tag is its scale and the value its digits.
 */
public final class Tag {
    public static final int MAX_SCALE = 60;

    public static final byte NULL = -1;
    public static final byte TEXT = -2;
    /** A result too wide for a long, held as its plain text. Readers never make one. */
    public static final byte WIDE_DECIMAL = -3;
    /** The value is 0 or 1. */
    public static final byte BOOLEAN = -4;
    /** The value is a length of time in nanoseconds. */
    public static final byte INTERVAL = -5;
    /** The time of a row in a file without times. Ordering replaces it with the row's number, from 1. */
    public static final byte POSITION = -6;

    /** A result that is JSON already, held as its text. */
    public static final byte JSON = -7;

    // The value of a time is nanoseconds since 1970-01-01T00:00, on its own clock if it has no zone.
    public static final byte DATE = -8;
    public static final byte LOCAL_TIME = -9;
    public static final byte INSTANT = -10;

    private Tag() {}

    public static boolean isDecimal(byte tag) {
        return tag >= 0;
    }

    public static boolean isTime(byte tag) {
        return tag <= DATE;
    }

    public static boolean hasText(byte tag) {
        return tag == TEXT || tag == WIDE_DECIMAL || tag == JSON;
    }
}
