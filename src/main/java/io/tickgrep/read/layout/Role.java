package io.tickgrep.read.layout;

/** What a column does besides its {@link Meaning}. The table in vendors.txt says which columns have which. */
public enum Role {
    /** Marks the trades among other events, where the file has any. */
    TRADES,
    /** Marks the events that are no trades. */
    NOT_TRADES,
    /** As NOT_TRADES, for a feed that has shown no trade by which TRADES could be trusted. */
    ORDERS,
    /** It is surely the TRADES column of a stream of orders, so a feed goes by it before any trade has come. */
    ORDER_EVENTS,
    /** Says what kind of message a row is, and so names no instrument. */
    MESSAGE_TYPE,
    /** The time of a bar, where another says when it was sent. */
    BAR_START,
    /** Marks a candle that has not closed yet. */
    UNFINISHED,
    /** Marks a bar that was filled in for a halt. */
    HALTED,
    /** Marks the notice that the trade with the same id was cancelled. */
    CANCELS,
    /** Marks the prints that were cancelled, late or off the market. */
    VOID,
    /** As VOID, with a code in each character. */
    VOID_LETTERS,
    /** As VOID, where a code is the place of a bit in a hexadecimal number. */
    VOID_BITS,
    /** Whole numbers in it are fixed-point prices. */
    BILLIONTHS,
    TEN_THOUSANDTHS,
    /** A minus sign in it is a remark. */
    UNSIGNED,
    SPLIT,
    /** As SPLIT, less one. */
    EXTRA_SHARES,
    ADJUSTED_CLOSE,
    /** The close before, as the exchange restates it after a split or a bonus issue. */
    PREVIOUS_CLOSE,
    /** The close less such a previous close. */
    CHANGE,
    /** A factor that changes at each split and dividend. */
    ADJUSTMENT,
    CONTRACT,
    SECURITY_ID,
    TRADE_ID,
    VENUE,
    MARKET,
    CURRENCY,
    BAR_SIZE,
    /** The side of a book. */
    SIDE,
    LEVEL,
    /** The part of the time that is below a second. */
    MILLISECONDS,
    MICROSECONDS,
    NANOSECONDS,
    /** Counts from midnight. */
    MILLISECONDS_OF_DAY,
    /** Dates a night session to the day after it. */
    TRADING_DAY,

    // The rest are about single messages of JSON, and give no column a role.
    /** A key that is the price where none has a known name. */
    PRICE_KEY,
    /** A key that holds some other price. */
    OTHER_PRICE_KEY,
    /** A key that only trades have. */
    TRADE_KEY,
    QUOTE_KEY,
    /** A key whose words say what kind of message it is. */
    LABEL,
    /** A label that names what was subscribed to. */
    CHANNEL,
    /** Such words, which also count in the path to a price. */
    TRADE_WORD,
    TICKER_WORD,
    BOOK_WORD,
    /** A key that holds one side of a book. */
    BOOK_KEY,
    /** What a schema has in place of a price. */
    TYPE_NAME;

    boolean isOfColumns() {
        return compareTo(PRICE_KEY) < 0;
    }
}
