package io.tickgrep.read.value;

/** What a column's numbers stand for, beyond their digits. */
public enum Notation {
    /** Any number. */
    PLAIN,
    /** A volume, which may be written as 1.29M. */
    ABBREVIATED,
    /** A price, where the largest long or double says that there is none. So are all that follow. */
    PRICE,
    UNSIGNED,
    TEN_THOUSANDTHS,
    BILLIONTHS,
    /** See {@link Fractions}. */
    FRACTIONS
}
