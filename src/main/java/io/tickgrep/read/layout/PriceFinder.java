package io.tickgrep.read.layout;

import io.tickgrep.read.parquet.ParquetFormat;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Chooses the column of prices. */
final class PriceFinder {
    private static final Pattern NOT_THE_CLOSE = Pattern.compile("adj|pre|prior|bid|ask|offer|time|date");

    /** Bytes that are no text are read as hexadecimal. */
    private static final Pattern RAW_BYTES = Pattern.compile("(?=\\d*[a-f])\\p{XDigit}{8,}|\\d{16}|\\d{32}");

    private PriceFinder() {}

    static int find(Columns columns, boolean isDaily) {
        int column = choose(columns, isDaily);
        if (columns.file().format() instanceof ParquetFormat parquet
                && parquet.binary().contains(name(columns, column))
                && columns.values(column).stream().anyMatch(RAW_BYTES.asMatchPredicate())) {
            throw columns.refusal("column " + columns.quote(column) + " is binary, and the file does not say what its"
                    + " bytes mean. Save the prices as numbers, or choose another column with --price-column.");
        }
        return column;
    }

    private static int choose(Columns columns, boolean isDaily) {
        String option = columns.options().priceColumn();
        if (option != null) {
            return columns.named("--price-column", option);
        }
        List<Integer> closes = columns.with(Meaning.CLOSE);
        List<Integer> trades = columns.with(Meaning.TRADE);
        if (closes.isEmpty() && trades.isEmpty()) {
            closes = columns.where(column -> isLabelledClose(columns, column));
        }
        if (closes.isEmpty() && trades.isEmpty()) {
            throw columns.refusal(advise(columns));
        }
        // In a stream of quotes the close is yesterday's, or not yet known, and stands still while the price moves.
        boolean usesClose = trades.isEmpty()
                || (!closes.isEmpty() && isCloseOfBars(columns, closes.get(0), trades.get(0), isDaily));
        List<Integer> best = usesClose ? closes : trades;
        if (best.size() > 1 && Meaning.rank(name(columns, best.get(0))) == Meaning.rank(name(columns, best.get(1)))) {
            throw columns.refusal(columns.quote(best.get(0)) + " (column " + (best.get(0) + 1) + ") and "
                    + columns.quote(best.get(1)) + " (column " + (best.get(1) + 1)
                    + ") could each be the price. Choose one with --price-column.");
        }
        if (isNeverFilled(columns, best.get(0)) && !columns.with(Meaning.QUOTE).isEmpty()) {
            throw columns.refusal(advise(columns));
        }
        return best.get(0);
    }

    private static boolean isNeverFilled(Columns columns, int column) {
        return columns.profile(column).isEmpty()
                && columns.profileUntil(column, Long.MAX_VALUE, profile -> !profile.isEmpty())
                        .isEmpty();
    }

    private static boolean isCloseOfBars(Columns columns, int close, int trade, boolean isDaily) {
        Profile closes = columns.profile(close);
        // A feed may not have shown a move yet, and within a day its last price is right for bars too.
        boolean mayMove = columns.profile(trade).varies() || (columns.isFeed() && !isDaily);
        if (closes.isEmpty() || closes.holdsDates() || (!closes.varies() && mayMove)) {
            return false;
        }
        return isDaily
                || (!columns.with(Meaning.OPEN).isEmpty()
                        && columns.with(Meaning.QUOTE).isEmpty());
    }

    /** AAPL.Close or close_AAPL, beside an open that is labelled in the same way. */
    private static boolean isLabelledClose(Columns columns, int column) {
        String name = name(columns, column).toLowerCase(Locale.ROOT);
        return name.contains("close")
                && !NOT_THE_CLOSE.matcher(name).find()
                && columns.names().stream().anyMatch(name.replace("close", "open")::equalsIgnoreCase);
    }

    private static String advise(Columns columns) {
        List<Integer> quotes = columns.with(Meaning.QUOTE).stream()
                .filter(column -> !isNeverFilled(columns, column))
                .toList();
        if (quotes.isEmpty() && !columns.with(Meaning.QUOTE).isEmpty()) {
            return "it has no trade price, and its quotes are all empty, so there is nothing to search.";
        }
        if (!quotes.isEmpty()) {
            return "it has quotes but no trade price. Choose a side, for example: --price-column "
                    + columns.quote(quotes.get(0));
        }
        return "no column is known as a price. Choose one with --price-column, by its name or number:"
                + columns.preview(true);
    }

    private static String name(Columns columns, int column) {
        return columns.names().get(column);
    }
}
