package io.tickgrep.find.candle;

/**
 * The sizes that a candle is measured against, from the bars before it.
 *
 * @param body the mean body of ten bars
 * @param tiny a tenth of their mean range: a doji's body, or a shadow that counts as none
 * @param shadow their mean shadow
 * @param same prices this close are the same: a twentieth of the mean range of five bars
 * @param near a fifth of that range
 * @param far three fifths of it
 */
record Usual(double body, double tiny, double shadow, double same, double near, double far) {
    static final int BARS = 10;
    private static final int RECENT_BARS = 5;

    /** Summed afresh, so nothing drifts. Whole sums that are divided once compare exactly with whole prices. */
    static Usual before(Candle[] candles, int place) {
        double bodies = 0;
        double ranges = 0;
        double recent = 0;
        for (int age = Math.min(place, BARS); age > 0; age--) {
            Candle candle = candles[place - age];
            bodies += candle.body;
            ranges += candle.high - candle.low;
            recent += age <= RECENT_BARS ? candle.high - candle.low : 0;
        }
        return new Usual(
                bodies / BARS,
                ranges / (10 * BARS),
                (ranges - bodies) / (2 * BARS),
                recent / (20 * RECENT_BARS),
                recent / (5 * RECENT_BARS),
                3 * recent / (5 * RECENT_BARS));
    }
}
