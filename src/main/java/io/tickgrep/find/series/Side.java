package io.tickgrep.find.series;

import io.tickgrep.Decimal;
import io.tickgrep.Direction;

/** Which way a shape points. A top is a bottom with every comparison turned round. */
public enum Side {
    BOTTOM(-1),
    TOP(1);

    private final int sign;

    Side(int sign) {
        this.sign = sign;
    }

    /** The way outwards: -1 for a bottom, and 1 for a top. */
    public int sign() {
        return sign;
    }

    public boolean isBeyond(Decimal price, Decimal other) {
        return sign * price.compareTo(other) > 0;
    }

    public Side opposite() {
        return choose(TOP, BOTTOM);
    }

    /** Where the price goes after such a turn. */
    public Direction direction() {
        return choose(Direction.BULLISH, Direction.BEARISH);
    }

    public <T> T choose(T forBottom, T forTop) {
        return this == BOTTOM ? forBottom : forTop;
    }
}
