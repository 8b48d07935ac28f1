package io.tickgrep.read.options;

import io.tickgrep.clean.CleanOptions;
import io.tickgrep.clean.CleanOptions.Duplicates;
import io.tickgrep.clean.CleanOptions.Zero;
import io.tickgrep.fault.BadUsage;
import io.tickgrep.read.select.Bound;
import io.tickgrep.read.select.Hours;
import io.tickgrep.read.select.Selection;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which rows make up each series. */
public final class SeriesOptions {
    /** For --from, on a feed: where reading starts, which is no bound on the times of ticks. */
    public static final String NOW = "now";

    @Option(
            names = "--where",
            paramLabel = "CONDITION",
            description =
                    "Read only the rows that meet a SQL condition on the file's columns, such as \"size >= 100\".")
    private @Nullable String where;

    @Option(
            names = "--symbols",
            paramLabel = "A,B|@FILE",
            description = "Read only these symbols, or those of a watchlist.")
    private List<String> symbols = new ArrayList<>();

    @Option(names = "--from", paramLabel = "TIME", description = "Read from this date or time on.")
    private @Nullable String from;

    @Option(
            names = "--to",
            paramLabel = "TIME",
            description = "Read up to and including this time, or the whole of this date.")
    private @Nullable String to;

    @Option(names = "--hours", paramLabel = "FROM-TO", description = "Read only this part of each day: 09:30-16:00.")
    private @Nullable String hours;

    @Option(
            names = "--zero",
            paramLabel = "keep|skip",
            description = "Whether a price of 0 or -1 is a tick. Default: not in a series that is far above zero.")
    private @Nullable String zero;

    @Option(
            names = "--duplicates",
            paramLabel = "last|keep",
            description =
                    "Of bars that share a time, take the last, or keep every row. Default: stop if their closes differ.")
    private @Nullable String duplicates;

    @Option(
            names = "--max-jump",
            paramLabel = "PERCENT",
            description = "Let no match span a single step larger than this, such as 40%%, as it may be a split.")
    private @Nullable String maxJump;

    /** A watchlist may be a pipe, which can be read only once. */
    private @Nullable List<String> parsedSymbols;

    Selection toSelection() {
        if (where != null && where.isBlank()) {
            throw new BadUsage("--where needs a condition, such as \"size >= 100\".");
        }
        Bound first = from == null || from.equals(NOW) ? null : parseBound("--from", from, false);
        Bound last = to == null ? null : parseBound("--to", to, true);
        if (first != null && last != null && first.instant() > last.instant() && first.written() > last.written()) {
            throw new BadUsage("--from is later than --to, so no row would be read.");
        }
        parsedSymbols = parsedSymbols == null ? parseSymbols() : parsedSymbols;
        return new Selection(where, parsedSymbols, first, last, hours == null ? null : parseHours(hours));
    }

    CleanOptions toCleanOptions() {
        return new CleanOptions(
                zero == null ? Zero.AUTO : parseZero(zero),
                duplicates == null ? Duplicates.AUTO : parseDuplicates(duplicates),
                maxJump == null ? null : parseMaxJump(maxJump));
    }

    private List<String> parseSymbols() {
        List<String> names = symbols.stream()
                .flatMap(list -> Watchlist.symbols(list).stream())
                .map(name -> Normalizer.normalize(name.strip(), Normalizer.Form.NFC))
                .filter(name -> !name.isEmpty())
                .distinct()
                .toList();
        if (names.isEmpty() && !symbols.isEmpty()) {
            throw new BadUsage("--symbols needs a symbol, or several with commas between them.");
        }
        return names;
    }

    public static Bound parseBound(String option, String value, boolean isLast) {
        return Bound.parse(value.strip(), isLast)
                .orElseThrow(() ->
                        InputOptions.invalid(option, value, "a date or time such as 2024-05-13 or '2024-05-13 09:30'"));
    }

    private static Hours parseHours(String value) {
        return Hours.parse(value)
                .orElseThrow(() -> InputOptions.invalid("--hours", value, "two times of day such as 09:30-16:00"));
    }

    private static Zero parseZero(String value) {
        return switch (value.toLowerCase(Locale.ROOT)) {
            case "keep" -> Zero.KEEP;
            case "skip" -> Zero.SKIP;
            default -> throw InputOptions.invalid("--zero", value, "keep or skip");
        };
    }

    private static Duplicates parseDuplicates(String value) {
        return switch (value.toLowerCase(Locale.ROOT)) {
            case "last" -> Duplicates.LAST;
            case "keep" -> Duplicates.KEEP;
            default -> throw InputOptions.invalid("--duplicates", value, "last or keep");
        };
    }

    private static BigDecimal parseMaxJump(String value) {
        if (!value.matches("(?=.*[1-9])\\d{0,9}\\.?\\d{1,9} ?%")) {
            throw InputOptions.invalid("--max-jump", value, "a percentage above 0, such as 40%");
        }
        return new BigDecimal(value.replace("%", "").strip()).movePointLeft(2);
    }
}
