package io.tickgrep.clean;

/**
 * What a cell of a symbol's table holds. A run has only those that its files give and its search needs.
 * Checkpoints hold the names of those that are labels.
 */
public enum TickCell {
    TIME,
    /** NULL in a row that is no tick, but may still state a split. */
    PRICE,
    OPEN,
    HIGH,
    LOW,
    VOLUME,
    /** How many seconds ahead of UTC the time was written. */
    OFFSET,
    /** A whole number where ids count the trades, and otherwise a hash with a scale of 1. */
    TRADE_ID,
    /** The factor of a split, on its day or on every day up to it. */
    SPLIT,
    /** The close divided by the adjusted close, or a vendor's own such factor. */
    ADJUSTMENT,
    /** The close of a bar, even of one that the options leave out. */
    OWN_CLOSE,
    /** What a bar says that the close before it was. */
    PREVIOUS_CLOSE,
    /** In the notice that a trade was cancelled, the price of that trade, or 0 if it gives none. */
    CANCELLED_PRICE,
    /** The code of a bar's {@link RowForm}, in a run where not every row is a plain bar. */
    BAR_MARK,
    CONTRACT,
    BAR_SIZE,
    SIDE,
    LEVEL,
    VENUE,
    MARKET,
    CURRENCY
}
