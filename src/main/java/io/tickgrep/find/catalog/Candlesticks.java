package io.tickgrep.find.catalog;

import io.tickgrep.find.candle.CandleDetector;
import io.tickgrep.find.candle.Candlestick;
import io.tickgrep.find.columns.ResultLayout;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The candlesticks as users choose them. */
final class Candlesticks {
    static final String GROUP = "candlesticks";

    static final List<PatternType> ALL =
            Candlestick.ALL.stream().map(Candlesticks::type).toList();

    /** Names from books, and those of TA-Lib that differ by more than their spelling. */
    static final Map<String, String> OTHER_NAMES = Map.ofEntries(
            Map.entry("3starsinsouth", "three-stars-in-the-south"),
            Map.entry("concealbabyswall", "concealing-baby-swallow"),
            Map.entry("gapsidesidewhite", "side-by-side-white-lines"),
            Map.entry("hikkakemod", "modified-hikkake"),
            Map.entry("risefall3methods", "three-methods"),
            Map.entry("xsidegap3methods", "gap-three-methods"),
            Map.entry("stalled-pattern", "stalled"),
            Map.entry("deliberation", "stalled"),
            Map.entry("piercing-line", "piercing"),
            Map.entry("piercing-pattern", "piercing"),
            Map.entry("dark-cloud", "dark-cloud-cover"),
            Map.entry("kicker", "kicking"),
            Map.entry("three-inside-up", "bullish-three-inside"),
            Map.entry("three-inside-down", "bearish-three-inside"),
            Map.entry("three-outside-up", "bullish-three-outside"),
            Map.entry("three-outside-down", "bearish-three-outside"),
            Map.entry("rising-three-methods", "bullish-three-methods"),
            Map.entry("falling-three-methods", "bearish-three-methods"),
            Map.entry("upside-tasuki-gap", "bullish-tasuki-gap"),
            Map.entry("downside-tasuki-gap", "bearish-tasuki-gap"),
            Map.entry("upside-gap-three-methods", "bullish-gap-three-methods"),
            Map.entry("downside-gap-three-methods", "bearish-gap-three-methods"),
            Map.entry("candlestick", GROUP));

    private Candlesticks() {}

    private static PatternType type(Candlestick pattern) {
        return new PatternType(
                pattern.name(),
                pattern.forms().stream().map(Candlesticks::describe).distinct().collect(Collectors.joining(", or ")),
                "",
                List.of(PatternOption.TREND),
                pattern.forms().stream().map(Candlestick.Form::direction).collect(Collectors.toUnmodifiableSet()),
                given -> new PatternType.Settled(
                        new CandleDetector(
                                List.of(pattern.name()),
                                given.find(PatternOption.TREND).orElse(true)),
                        ResultLayout.COMMON));
    }

    private static String describe(Candlestick.Form form) {
        return form.direction()
                + switch (form.trend()) {
                    case RISE -> " after a rise";
                    case FALL -> " after a fall";
                    case ANY -> "";
                };
    }
}
