package io.tickgrep.read.json;

/** What a price in a message is. The first is the most likely to be wanted. */
public enum Kind {
    TRADE("trades"),
    /** Nothing says what it is. */
    PLAIN("prices"),
    /** As PLAIN, on a channel whose name says nothing that is known. Beside a channel of trades, it is not more of them. */
    CHANNEL("prices"),
    /** As PLAIN, with a bid and an ask beside it. */
    QUOTED("prices with quotes"),
    /** It is listed inside something that has a price of its own, as the fills of a trade are. */
    DETAIL("prices"),
    TICKER("tickers"),
    BOOK("an order book"),
    /** It is not under a key that is read as the price. */
    OTHER("other prices");

    private final String noun;

    Kind(String noun) {
        this.noun = noun;
    }

    String noun() {
        return noun;
    }

    /** Whether the two may be rows of one table. A key that some rows lack does not make them another kind. */
    boolean goesWith(Kind other) {
        return this == other || (this == PLAIN && other.mayBePlain()) || (other == PLAIN && mayBePlain());
    }

    boolean outranks(Kind other) {
        return compareTo(other) < 0
                && (other == BOOK || other == OTHER || (this == TRADE && other != PLAIN && other != CHANNEL));
    }

    /** Whether it is read only for want of trades. */
    boolean isTicker() {
        return this == TICKER || this == QUOTED;
    }

    private boolean mayBePlain() {
        return this == TRADE || this == QUOTED || this == CHANNEL;
    }
}
