package io.tickgrep.find.candle;

/** What the price did in the ten bars before a pattern's first candle. */
public enum Trend {
    /** The last close is above both the first and their mean. */
    RISE,
    FALL,
    ANY;

    Trend opposite() {
        return this == ANY ? ANY : this == RISE ? FALL : RISE;
    }

    boolean leadsTo(Candle[] candles, int first) {
        if (this == ANY || first < Usual.BARS) {
            return this == ANY;
        }
        double last = candles[first - 1].close;
        double overMean = 0;
        for (int place = first - Usual.BARS; place < first; place++) {
            overMean += last - candles[place].close;
        }
        double change = last - candles[first - Usual.BARS].close;
        return this == RISE ? overMean > 0 && change > 0 : overMean < 0 && change < 0;
    }
}
