package io.tickgrep.cli;

import io.tickgrep.find.catalog.Catalog;
import io.tickgrep.find.catalog.PatternOption;
import io.tickgrep.find.catalog.PatternType;
import java.util.Locale;

/** The text of --list-patterns. */
final class PatternList {
    private PatternList() {}

    static String text() {
        StringBuilder text = new StringBuilder();
        for (PatternType type : Catalog.PATTERNS) {
            text.append(type.name()).append(": ").append(type.summary()).append("\n\n");
            if (!type.sketch().isEmpty()) {
                text.append(type.sketch().indent(6)).append('\n');
            }
            if (!type.isChartShape()) {
                addOptions(type, text);
            }
        }
        text.append("The chart shapes, from double-bottom on, need no option. They take:\n\n");
        addOptions(Catalog.PATTERNS.get(Catalog.PATTERNS.size() - 1), text);
        return text.append(
                        "Choose with --pattern NAME, or several with commas. shapes is every chart shape; bullish and")
                .append(" bearish\nare those that break that way. All take --bars, --last and --forward.\n")
                .toString();
    }

    private static void addOptions(PatternType type, StringBuilder text) {
        for (PatternOption<?> option : type.options()) {
            String usage = option.name() + " " + option.label();
            text.append(String.format(Locale.ROOT, "  %-22s %s", usage, option.help()))
                    .append('\n');
        }
        text.append('\n');
    }
}
