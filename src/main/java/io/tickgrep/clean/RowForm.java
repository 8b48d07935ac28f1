package io.tickgrep.clean;

/** What a row with a price is. Cells and checkpoints hold its code, so a new one goes last. */
@SuppressWarnings("EnumOrdinal")
public enum RowForm {
    /** A trade or a quote, which may share its time with others. */
    PRICE,
    BAR,
    /** A candle that says that it has closed, so no later row replaces it. */
    CLOSED,
    /** A candle that says that it has not. It counts only if the next candle comes before its own close does. */
    OPEN,
    /** As OPEN, but its time may be that of the message, which does not show where the next candle starts. */
    UPDATE,
    /** A bar that was filled in for a halt. */
    HALTED,
    /** A bar whose high and low are on another basis than its close. */
    CLOSE_ALONE;

    private static final RowForm[] ALL = values();

    public int code() {
        return ordinal();
    }

    static RowForm of(long code) {
        return ALL[(int) code];
    }
}
