package io.tickgrep.read.layout;

import io.tickgrep.fault.Counts;
import io.tickgrep.read.file.Cells;
import io.tickgrep.read.value.Missing;
import java.io.Serializable;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Tells a file's rows of data from its other lines. A column that the file lacks is {@link #NONE}.
 *
 * @param fewestCells a shorter row has been cut off, or has lost a cell
 * @param usualCells how many cells most rows have, empty ones at the end too
 * @param mostCells a row with values past these has gained a separator
 * @param shortestTime a time cell with fewer characters may be a total row's count
 * @param headRows the records above the data, which turn up again where files were joined
 */
public record RowRules(
        int fewestCells,
        int usualCells,
        int mostCells,
        int symbolColumn,
        int timeColumn,
        int shortestTime,
        int priceColumn,
        List<List<String>> headRows)
        implements Serializable {

    /** Past the end of any row, so its cell is always empty. */
    public static final int NONE = Integer.MAX_VALUE - 1;

    private static final Pattern TOTAL = Pattern.compile("(grand |sub)?totaa?l[es]?\\b.*|.*\\b(rows?|records?)\\b.*"
            + "|(sum|suma|summe|somme|summary|gesamt|average|avg|mean|median|min(imum)?|max(imum)?|highest|lowest"
            + "|count|end|eof|合计|总计|合計|平均|итого)[: ]*");
    private static final Pattern NUMBER = Pattern.compile("[-+(\\p{Sc} ]*[.,]?\\d.*");
    /** A space after the mark, or a date, as where a row was commented out. */
    private static final Pattern PLAIN_COMMENT = Pattern.compile("#|#+\\s.*|#\\d{4}\\D.*");

    private static final Pattern SPLIT_NUMBER = Pattern.compile("\\D?\\d{1,3},\\d{3}\\.\\d+");

    /** What a record is. */
    public enum Kind {
        DATA,
        BLANK,
        COMMENT,
        REPEATED_HEADER,
        /** A header that differs from the first, so the rows below it cannot be read by the same layout. */
        OTHER_HEADER,
        /** A footer if it is at the end of the file, and otherwise a row like any other. */
        LIKE_FOOTER
    }

    public Kind kindOf(Cells cells) {
        // Nearly every row is settled here, with no object made.
        char first = cells.first(timeColumn == NONE ? priceColumn : timeColumn);
        if (first >= '0'
                && first <= '9'
                && cells.end(timeColumn) - cells.start(timeColumn) >= shortestTime
                && cells.count() >= fewestCells
                && cells.first(0) != '#') {
            return Kind.DATA;
        }
        if (cells.isBlank()) {
            return Kind.BLANK;
        }
        for (List<String> headRow : headRows) {
            if (cells.filledCount() == headRow.size()
                    && cells.holds(0, headRow.get(0))
                    && cells.texts().equals(headRow)) {
                return Kind.REPEATED_HEADER;
            }
        }
        if (isComment(cells)) {
            return Kind.COMMENT;
        }
        if (timeColumn == NONE ? Character.isDigit(first) : isLikeTime(cells.text(timeColumn))) {
            return cells.text(timeColumn).length() < shortestTime && isTotal(cells) ? Kind.LIKE_FOOTER : Kind.DATA;
        }
        if (isHeader(cells)) {
            return Kind.OTHER_HEADER;
        }
        return isLikeFooter(cells) ? Kind.LIKE_FOOTER : Kind.DATA;
    }

    public boolean hasRightWidth(Cells cells) {
        if (cells.count() <= usualCells && cells.count() <= mostCells) {
            return cells.count() >= fewestCells;
        }
        return cells.filledCount() <= mostCells && (cells.count() <= usualCells || !hasSplitPrice(cells));
    }

    /** An unquoted 1,234.5 can push a row's empty last cell out, where it looks like a trailing separator. */
    private boolean hasSplitPrice(Cells cells) {
        return priceColumn != NONE
                && SPLIT_NUMBER
                        .matcher(cells.text(priceColumn) + "," + cells.text(priceColumn + 1))
                        .matches();
    }

    public String explainWidth(Cells cells) {
        String found = "the row has " + Counts.of(cells.count(), "cell") + "; expected ";
        return cells.count() < fewestCells
                ? found + fewestCells + ". It may have been cut off."
                : found + mostCells + ". A value that holds the separator, such as 1,234.5, must be in quotes.";
    }

    /** A row may start with # too: with a broker's symbol such as #AAPL, or a spreadsheet's ###### for a date. */
    static boolean isComment(Cells cells) {
        if (cells.first(0) != '#') {
            return false;
        }
        String label = cells.text(0);
        if (cells.filledCount() == 1 || PLAIN_COMMENT.matcher(label).matches()) {
            return true;
        }
        if (isLikeTicker(label)) {
            return false;
        }
        long values = cells.texts().stream().filter(NUMBER.asMatchPredicate()).count();
        return values < (label.matches("#+") ? 1 : 2);
    }

    static boolean isTotal(Cells cells) {
        int column = 0;
        while (column < cells.count() && cells.isBlank(column)) {
            column++;
        }
        if (Character.isDigit(cells.first(column)) && cells.filledCount() > 1) {
            return false;
        }
        return isTotal(cells.text(column));
    }

    private static boolean isTotal(String label) {
        return TOTAL.matcher(label.toLowerCase(Locale.ROOT)).matches();
    }

    static boolean isLikeTicker(String text) {
        return !text.isEmpty()
                && text.chars()
                        .allMatch(character -> character > ' ' && character < 0x7f && !Character.isLowerCase(character))
                && text.chars().anyMatch(Character::isLetterOrDigit);
    }

    private static boolean isLikeTime(String text) {
        int digits = 0;
        for (int index = 0; index < text.length(); index++) {
            digits += Character.isDigit(text.charAt(index)) ? 1 : 0;
        }
        return digits > 0 && (5 * digits >= 2 * text.length() || (digits >= 6 && Character.isDigit(text.charAt(0))));
    }

    private boolean isHeader(Cells cells) {
        if (cells.filledCount() < 2 || (timeColumn == NONE && priceColumn == NONE)) {
            return false;
        }
        List<String> texts = cells.texts();
        boolean isOtherTicker = texts.get(0).equals("Ticker")
                && headRows.stream().anyMatch(row -> row.get(0).equals("Ticker"));
        return !headRows.isEmpty() && (isOtherTicker || Meaning.includeTimeAndPrice(texts));
    }

    /** A tick whose time is damaged, or spelt out in words, still has its symbol or its price. */
    private boolean isLikeFooter(Cells cells) {
        boolean isWhole = cells.count() >= fewestCells;
        if (timeColumn == NONE) {
            return !isWhole && !isLikeTicker(cells.text(0)) && !isLikeTime(cells.text(0));
        }
        boolean hasTime =
                !Missing.matches(cells.characters(timeColumn), cells.start(timeColumn), cells.end(timeColumn));
        boolean hasNumber = IntStream.range(0, cells.count())
                .anyMatch(column -> column != timeColumn
                        && NUMBER.matcher(cells.text(column)).matches());
        if (isWhole && hasTime && hasNumber) {
            return isTotal(cells.text(timeColumn));
        }
        if (isTotal(cells)) {
            return true;
        }
        if (symbolColumn == NONE) {
            boolean isLabelled = cells.text(priceColumn).contains(":");
            return hasTime || isLabelled || (!isWhole && !isLikeTime(cells.text(0)));
        }
        String symbol = cells.text(symbolColumn);
        boolean hasPrice = NUMBER.matcher(cells.text(priceColumn)).matches();
        boolean lacksOnlyValues = isWhole && !hasTime && symbol.indexOf(' ') < 0;
        return symbol.isEmpty() || !(hasPrice || lacksOnlyValues || isLikeTicker(symbol));
    }
}
