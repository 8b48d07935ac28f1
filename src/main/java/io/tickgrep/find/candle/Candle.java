package io.tickgrep.find.candle;

import org.jspecify.annotations.Nullable;

/** One bar, measured. Its traits are bits, so one comparison rules out most patterns. */
final class Candle {
    static final int ANY = 0;

    /** It closes at or above its open. */
    static final int WHITE = 1 << 0;

    static final int BLACK = 1 << 1;

    /** Its body is larger than usual. */
    static final int LONG = 1 << 2;

    static final int NOT_LONG = 1 << 3;
    static final int SHORT = 1 << 4;
    static final int DOJI = 1 << 5;

    /** Its upper shadow is under a tiny size. */
    static final int NO_UPPER = 1 << 6;

    static final int NO_LOWER = 1 << 7;
    static final int HAS_UPPER = 1 << 8;
    static final int HAS_LOWER = 1 << 9;

    /** Its upper shadow is smaller than usual. */
    static final int SMALL_UPPER = 1 << 10;

    static final int SMALL_LOWER = 1 << 11;

    /** Its upper shadow is larger than its body. */
    static final int LONG_UPPER = 1 << 12;

    static final int LONG_LOWER = 1 << 13;

    /** Its body is wholly above that of the candle before. The rest also compare it with that one. */
    static final int GAP_UP = 1 << 14;

    static final int GAP_DOWN = 1 << 15;

    /** All of it is above, shadows too. */
    static final int CLEAR_ABOVE = 1 << 16;

    static final int CLEAR_BELOW = 1 << 17;
    static final int CLOSES_HIGHER = 1 << 18;
    static final int CLOSES_LOWER = 1 << 19;
    static final int SAME_CLOSE = 1 << 20;
    static final int OPENS_IN_BODY = 1 << 21;
    static final int OPENS_UNDER_LOW = 1 << 22;

    /** It opens above that open, and at most a little above that close. */
    static final int FOLLOWS_ON = 1 << 23;

    /** It has a lower high and a lower low. */
    static final int STEPS_DOWN = 1 << 24;

    /** It has a lower high and a higher low. */
    static final int INSIDE = 1 << 25;

    /** Its body lies within that body, and may share its ends. */
    static final int BODY_INSIDE = 1 << 26;

    static final int MARUBOZU = LONG | NO_UPPER | NO_LOWER;

    final double open;
    final double high;
    final double low;
    final double close;
    final double top;
    final double bottom;
    final double body;
    final Usual usual;

    /** Its own in the low half, and those of the candle before in the high half. */
    final long traits;

    Candle(double open, double high, double low, double close, boolean isWhite, Usual usual, @Nullable Candle before) {
        this.open = open;
        this.high = high;
        this.low = low;
        this.close = close;
        this.usual = usual;
        top = Math.max(open, close);
        bottom = Math.min(open, close);
        body = top - bottom;
        traits = ownTraits(isWhite) | (before == null ? 0 : before.traits << Integer.SIZE | traitsAfter(before));
    }

    /** Its colour changes even where it has no body, so that a mirrored rule means the other colour. */
    Candle upsideDown(@Nullable Candle before) {
        return new Candle(-open, -low, -high, -close, has(BLACK), usual, before);
    }

    boolean has(long wanted) {
        return (traits & wanted) == wanted;
    }

    double upper() {
        return high - top;
    }

    double lower() {
        return bottom - low;
    }

    boolean hasInBody(double price) {
        return price > bottom && price < top;
    }

    boolean hasNearBody(double price) {
        return price >= bottom - usual.near() && price <= top + usual.near();
    }

    boolean isSame(double price, double other) {
        return Math.abs(price - other) <= usual.same();
    }

    /** The price that is some tenths of the way back from its close to its open. */
    double tenthsBack(int tenths) {
        return close + (open - close) * tenths / 10;
    }

    private int ownTraits(boolean isWhite) {
        return bit(WHITE, isWhite)
                | bit(BLACK, !isWhite)
                | bit(LONG, body > usual.body())
                | bit(NOT_LONG, body <= usual.body())
                | bit(SHORT, body < usual.body())
                | bit(DOJI, body <= usual.tiny())
                | bit(NO_UPPER, upper() < usual.tiny())
                | bit(NO_LOWER, lower() < usual.tiny())
                | bit(HAS_UPPER, upper() > usual.tiny())
                | bit(HAS_LOWER, lower() > usual.tiny())
                | bit(SMALL_UPPER, upper() < usual.shadow())
                | bit(SMALL_LOWER, lower() < usual.shadow())
                | bit(LONG_UPPER, upper() > body)
                | bit(LONG_LOWER, lower() > body);
    }

    private int traitsAfter(Candle before) {
        return bit(GAP_UP, bottom > before.top)
                | bit(GAP_DOWN, top < before.bottom)
                | bit(CLEAR_ABOVE, low > before.high)
                | bit(CLEAR_BELOW, high < before.low)
                | bit(CLOSES_HIGHER, close > before.close)
                | bit(CLOSES_LOWER, close < before.close)
                | bit(SAME_CLOSE, before.isSame(close, before.close))
                | bit(OPENS_IN_BODY, before.hasInBody(open))
                | bit(OPENS_UNDER_LOW, open < before.low)
                | bit(FOLLOWS_ON, open > before.open && open <= before.close + before.usual.near())
                | bit(STEPS_DOWN, high < before.high && low < before.low)
                | bit(INSIDE, high < before.high && low > before.low)
                | bit(BODY_INSIDE, top <= before.top && bottom >= before.bottom);
    }

    private static int bit(int trait, boolean holds) {
        return holds ? trait : 0;
    }
}
