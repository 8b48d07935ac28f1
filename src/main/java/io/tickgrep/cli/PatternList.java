package io.tickgrep.cli;

import io.tickgrep.find.catalog.Catalog;
import io.tickgrep.find.catalog.PatternType;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.commons.text.WordUtils;

/** The text of --list-patterns. */
final class PatternList {
    private PatternList() {}

    static String text() {
        StringBuilder text = new StringBuilder();
        for (PatternType type : Catalog.PATTERNS) {
            text.append(WordUtils.wrap(type.name() + ": " + type.summary(), Usage.WIDTH, "\n", false))
                    .append("\n\n");
            if (!type.sketch().isEmpty()) {
                text.append(type.sketch().indent(6)).append('\n');
            }
            if (!type.isChartShape() && !type.options().isEmpty()) {
                addOptions(type, text);
            }
        }
        text.append("The chart shapes, from double-bottom on, need no option. They take:\n\n");
        addOptions(Catalog.PATTERNS.get(Catalog.PATTERNS.size() - 1), text);
        addCandlesticks(text);
        return text.append("""
                        Choose with --pattern NAME, or several with commas. shapes is every chart shape;
                        bullish and bearish are those that break that way. candlesticks is every
                        candlestick; bullish-engulfing or bearish-candlesticks is one direction. All
                        take --bars and --last, and the options that choose, test and watch in --help.
                        """).toString();
    }

    private static void addCandlesticks(StringBuilder text) {
        text.append("The candlesticks need the open, high and low of bars. They are:\n\n");
        Catalog.CANDLESTICKS.stream()
                .collect(Collectors.groupingBy(
                        PatternType::summary,
                        TreeMap::new,
                        Collectors.mapping(PatternType::name, Collectors.joining(", "))))
                .forEach((summary, names) -> text.append("  " + summary + ":\n")
                        .append(WordUtils.wrap(names, Usage.WIDTH - 6, "\n", false)
                                .indent(6)));
        text.append("\nThey take:\n\n");
        addOptions(Catalog.CANDLESTICKS.get(0), text);
    }

    private static void addOptions(PatternType type, StringBuilder text) {
        type.options().forEach(option -> text.append(Usage.entry(option.name() + " " + option.label(), option.help())));
        text.append('\n');
    }
}
