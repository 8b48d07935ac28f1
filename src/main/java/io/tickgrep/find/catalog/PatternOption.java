package io.tickgrep.find.catalog;

import io.tickgrep.Decimal;
import io.tickgrep.clean.bars.TimeSpan;
import io.tickgrep.fault.BadUsage;
import io.tickgrep.fault.SafeText;
import io.tickgrep.find.series.Amount;
import io.tickgrep.find.series.SwingSize;
import java.util.function.Function;

/**
 * An option of one or more patterns.
 *
 * @param parser throws an IllegalArgumentException whose message is what was expected
 */
public record PatternOption<T>(String name, String label, String help, Function<String, T> parser) {
    static final PatternOption<Boolean> FLATS = new PatternOption<>(
            "--flats",
            "ignore|break",
            "A repeated price is passed over (default), or ends the attempt.",
            OptionValues::ignoresFlats);
    static final PatternOption<Integer> MIN_FALLS =
            new PatternOption<>("--min-falls", "N", "At least this many falling ticks.", OptionValues::count);
    static final PatternOption<Integer> MIN_RISES =
            new PatternOption<>("--min-rises", "N", "At least this many rising ticks.", OptionValues::count);
    static final PatternOption<Amount> MIN_DROP = new PatternOption<>(
            "--min-drop", "AMOUNT", "Least drop from start to bottom: 2% or 0.5.", OptionValues::amount);
    static final PatternOption<Amount> MIN_RISE = new PatternOption<>(
            "--min-rise", "AMOUNT", "Least rise from start to top: 2% or 0.5.", OptionValues::amount);
    static final PatternOption<Amount> RECOVERY = new PatternOption<>(
            "--recovery", "SHARE", "How much of its move a dip or spike wins back (default 80%).", OptionValues::share);
    static final PatternOption<TimeSpan> WITHIN = new PatternOption<>(
            "--within",
            "TIME",
            "Longest time from start to end: 15m (ms, s, m, h, d, w, mo, y).",
            OptionValues::timeSpan);
    static final PatternOption<Decimal> ABOVE =
            new PatternOption<>("--above", "PRICE", "The start and the end are above this.", OptionValues::price);
    static final PatternOption<Decimal> BELOW =
            new PatternOption<>("--below", "PRICE", "The low ticks are at or below this.", OptionValues::price);
    static final PatternOption<Integer> MIN_TICKS =
            new PatternOption<>("--min-ticks", "N", "At least this many low ticks (default 2).", OptionValues::count);
    static final PatternOption<Integer> MAX_TICKS =
            new PatternOption<>("--max-ticks", "N", "At most this many low ticks (default 4).", OptionValues::count);
    public static final PatternOption<SwingSize> SWING = new PatternOption<>(
            "--swing",
            "SIZE",
            "Match on swing highs and lows this far apart: 5%, 0.5 or 3atr (average true ranges).",
            OptionValues::swingSize);
    static final PatternOption<Amount> TOLERANCE = new PatternOption<>(
            "--tolerance",
            "AMOUNT",
            "How near two level prices are: 1% or 0.2. Default: a share of the shape's height.",
            OptionValues::amount);
    static final PatternOption<Boolean> TREND = new PatternOption<>(
            "--trend",
            "textbook|any",
            "A candlestick needs its textbook's trend before it (default), or none, as in TA-Lib.",
            OptionValues::asksForTrend);
    public static final PatternOption<TimeSpan> BARS = new PatternOption<>(
            "--bars",
            "TIME",
            "First turn the ticks into bars of this length: 5m (s, m, h, d, w, mo, y).",
            OptionValues::barLength);
    public static final PatternOption<TimeSpan> LAST = new PatternOption<>(
            "--last",
            "TIME",
            "Only what became known in this time before the input's latest tick: 2w or 3mo.",
            OptionValues::timeSpan);

    /** Refuses a bad value as bad usage. */
    public T parse(String text) {
        try {
            return parser.apply(text.strip());
        } catch (IllegalArgumentException expected) {
            throw new BadUsage(name + " is " + SafeText.quote(text) + ", expected " + expected.getMessage() + ".");
        }
    }
}
