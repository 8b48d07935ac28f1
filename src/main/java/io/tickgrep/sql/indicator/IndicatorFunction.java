package io.tickgrep.sql.indicator;

import java.util.EnumSet;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Every indicator: how it is called, and what it works out. */
public enum IndicatorFunction {
    SMA("sma(20) or sma(volume, 20)", 1, 1, computed(Formulas::mean)),
    EMA("ema(20) or ema(high, 20)", 1, 1, computed(Formulas::exponentialMean)),
    RSI("rsi(14) or rsi(open, 14)", 1, 1, computed(Formulas::relativeStrength)),
    STDEV("stdev(20) or stdev(volume, 20)", 1, 1, computed(Formulas::deviation)),
    HIGHEST("highest(20) or highest(high, 20)", 1, 1, lengths -> new Extreme(lengths[0], 1)),
    LOWEST("lowest(20) or lowest(low, 20)", 1, 1, lengths -> new Extreme(lengths[0], -1)),
    CHANGE_PCT("change_pct(5) or change_pct(volume, 5)", 1, 1, computed(Formulas::change)),
    PREV("prev(1), prev(high) or prev(high, 2)", 1, 1, lengths -> new Earlier(lengths[0])),
    MACD("macd(12, 26) or macd(open, 12, 26)", 1, 2, computed(Formulas::convergence)),
    MACD_SIGNAL("macd_signal(12, 26, 9) or macd_signal(open, 12, 26, 9)", 1, 3, computed(Formulas::signal)),
    ATR("atr(14)", 0, 1, computed(Formulas::averageRange), Input.CLOSE, Input.HIGH, Input.LOW),
    RVOL("rvol(50)", 0, 1, computed(Formulas::relativeVolume), Input.VOLUME),
    VWAP(
            "vwap()",
            0,
            0,
            computed(Formulas::weightedPrice),
            Input.CLOSE,
            Input.HIGH,
            Input.LOW,
            Input.TRADED,
            Input.DAY),
    CROSSES_ABOVE("crosses_above(close, sma(50))", 2, 0, lengths -> new Crossing(1)),
    CROSSES_BELOW("crosses_below(close, sma(50))", 2, 0, lengths -> new Crossing(-1));

    /** What an indicator reads of a row without being told to. */
    public enum Input {
        CLOSE,
        /** The close of a row that is no bar, as is the low. */
        HIGH,
        LOW,
        VOLUME,
        /** The volume, or 0 where it is not known. */
        TRADED,
        /** A number that changes with each day of trading. */
        DAY
    }

    /** What the column of volumes may be called. The first that is there is taken. */
    public static final List<String> VOLUME_NAMES = List.of("volume", "vol", "size", "qty", "quantity");

    /** Examples of calls, for messages. */
    public final String usage;

    /** How many expressions a call begins with. A single one may be left out, and is then the close. */
    public final int expressions;

    /** How many whole numbers follow those. */
    public final int lengths;

    @SuppressWarnings("ImmutableEnumChecker") // Neither is ever changed.
    public final List<Input> inputs;

    @SuppressWarnings("ImmutableEnumChecker")
    private final Function<int[], Indicator> starter;

    IndicatorFunction(String usage, int expressions, int lengths, Function<int[], Indicator> starter, Input... inputs) {
        this.usage = usage;
        this.expressions = expressions;
        this.lengths = lengths;
        this.starter = starter;
        this.inputs = List.of(inputs);
    }

    private static Function<int[], Indicator> computed(BiFunction<Formulas, int[], Formulas.Formula> formula) {
        return lengths -> new Computed(parts -> formula.apply(parts, lengths));
    }

    public Indicator start(int[] givenLengths) {
        return starter.apply(givenLengths);
    }

    /** Whether its length is 1 if left out. */
    public boolean looksOneBack() {
        return this == PREV || this == CHANGE_PCT;
    }

    public boolean isCrossing() {
        return this == CROSSES_ABOVE || this == CROSSES_BELOW;
    }

    /** Whether its values are in the unit of its first input, so that that of a price can be drawn among the prices. */
    public boolean keepsUnit() {
        return EnumSet.of(SMA, EMA, HIGHEST, LOWEST, PREV, VWAP).contains(this);
    }
}
