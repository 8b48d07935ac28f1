package io.tickgrep.read.layout;

import io.tickgrep.read.file.Cells;
import io.tickgrep.read.file.Dialect;
import io.tickgrep.read.file.Head;
import io.tickgrep.read.file.Heading;
import io.tickgrep.read.file.InputFile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds a file's separator, its header and its first row of data, among titles, comments and metadata. */
final class TableFinder {
    private static final String SEPARATORS = ",;\t|";
    private static final int FIRST_LOOK_LINES = 40;
    private static final int MOST_HEAD_LINES = 2000;
    private static final int ENOUGH_ROWS = 20;
    private static final Pattern SEPARATOR_LINE = Pattern.compile("\"?(?i:sep)=(.)\"?[,;\t]*\\R");
    private static final Pattern MARKUP = Pattern.compile("\\s*+(?i:<!doctype|<html|<\\?xml)");
    private static final Set<String> TICKER_LABELS = Set.of("ticker", "tickers", "symbol", "symbols", "");
    private static final Set<String> UNITS = Set.of("USD", "EUR", "GBP", "JPY", "CNY", "CHF", "UTC");

    private final Head head;
    private final char separator;
    private final boolean paddedQuotes;
    private final List<Line> lines = new ArrayList<>();
    /** How many cells most rows of data fill. */
    private final int width;

    private final int header;

    /** Why a line might be the header, from the weakest reason to the strongest. */
    private enum Claim {
        NONE,
        WORDS,
        TOO_FEW_NAMES,
        ONE_NAME_ABOVE_DATA,
        NAMES_IN_COMMENT,
        NAMES
    }

    private TableFinder(Head head, char separator, TraitFinder traitFinder) {
        this.head = head;
        this.separator = separator;
        paddedQuotes = separator != ' ' && hasPaddedQuotes(head.text(), separator);
        for (Cells cells : head.records(separator, paddedQuotes)) {
            // TongDaXin puts tabs in its header, whatever it puts between values.
            boolean isTabbed = cells.count() == 1 && cells.text(0).indexOf('\t') >= 0;
            Line tabbed = isTabbed ? new Line(cells.splitAtTabs(), traitFinder) : null;
            lines.add(tabbed != null && tabbed.knownNames() >= 2 ? tabbed : new Line(cells, traitFinder));
        }
        List<Line> timed = lines.stream().filter(Line::isLikeTick).toList();
        width = commonest(timed.isEmpty() ? lines.stream().filter(Line::isData).toList() : timed, Line::width);
        header = findHeader();
    }

    static Grid find(InputFile source, LayoutOptions options) {
        TraitFinder traitFinder = new TraitFinder(options);
        Head head = Head.read(source, options.encoding(), FIRST_LOOK_LINES);
        Optional<Heading> heading = Headings.of(head, options);
        if (heading.isPresent()) {
            return Headings.table(source, heading.get(), traitFinder);
        }
        if (MARKUP.matcher(head.text()).lookingAt()) {
            throw source.refusal("it is XML or a web page. Export it as CSV or JSON.");
        }
        Grid table = find(head, options, traitFinder);
        boolean isClear =
                table.rows().size() >= ENOUGH_ROWS && table.rows().get(0).isLikeTick();
        if (head.isWhole() || isClear) {
            return table;
        }
        Head longer = Head.read(source, options.encoding(), MOST_HEAD_LINES);
        table = find(longer, options, traitFinder);
        if (table.rows().isEmpty() && !longer.isWhole()) {
            throw source.refusal(
                    "its first 2,000 lines hold no rows of numbers or times. Check that it is a CSV file.");
        }
        return table;
    }

    private static Grid find(Head head, LayoutOptions options, TraitFinder traitFinder) {
        Matcher declared = SEPARATOR_LINE.matcher(head.text());
        String candidates = declared.lookingAt() ? declared.group(1) : SEPARATORS;
        if (options.delimiter() != null) {
            candidates = options.delimiter().toString();
        }
        return candidates
                .chars()
                .filter(separator -> separator != '"' && head.text().indexOf(separator) >= 0)
                .mapToObj(separator -> new TableFinder(head, (char) separator, traitFinder))
                .max(Comparator.comparing(TableFinder::hasNamesOverData).thenComparingInt(TableFinder::score))
                .orElseGet(() -> new TableFinder(head, ',', traitFinder))
                .table();
    }

    /** The value that most lines have, the larger on a tie; 0 for no lines. */
    static int commonest(List<Line> lines, ToIntFunction<Line> measure) {
        Map<Integer, Integer> counts = new HashMap<>();
        lines.forEach(line -> counts.merge(measure.applyAsInt(line), 1, Integer::sum));
        return counts.entrySet().stream()
                .max(Map.Entry.<Integer, Integer>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
                .map(Map.Entry::getKey)
                .orElse(0);
    }

    private static boolean hasPaddedQuotes(String text, char separator) {
        return text.indexOf('"') >= 0
                && Pattern.compile(
                                "(^|%1$s) ++\"|\" ++(%1$s|$)".formatted(Pattern.quote(String.valueOf(separator))),
                                Pattern.MULTILINE)
                        .matcher(text)
                        .find();
    }

    private boolean hasNamesOverData() {
        return header >= 0 && claim(header) == Claim.NAMES && isRightAboveData(header);
    }

    /** The right separator sets free the most numbers and times, and then the most column names. */
    private int score() {
        return lines.stream()
                .mapToInt(line ->
                        line.isData() ? 10 * line.values() + (line.timeColumn() < 0 ? 0 : 50) : line.knownNames())
                .sum();
    }

    private Grid table() {

        int first = header + 1;
        Line tickers = null;
        if (header >= 0 && isTickerRow(header - 1)) {
            tickers = lines.get(header - 1);
        } else if (header >= 0 && isTickerRow(header + 1)) {
            tickers = lines.get(first++);
        }
        while (first < lines.size() && (header < 0 ? isTitle(first) : isSubheading(lines.get(first)))) {
            first++;
        }
        int headLines = first < lines.size() ? (int) lines.get(first).cells().line() - 1 : 0;
        List<Line> above = lines.subList(0, first);
        return new Grid(
                new Dialect(head.charset(), separator, paddedQuotes, headLines),
                header < 0 ? null : lines.get(header),
                tickers,
                above,
                dataRows(above, lines.subList(first, lines.size())));
    }

    /** The index of the line above the data with the best claim to be the header, or -1. */
    private int findHeader() {
        int best = -1;
        Claim bestClaim = Claim.NONE;
        for (int index = 0; index < lines.size() && !isStartOfData(index, best); index++) {
            Claim claim = claim(index);
            boolean namesMore = claim == bestClaim
                    && best >= 0
                    && lines.get(index).knownNames() > lines.get(best).knownNames();
            if (claim.compareTo(bestClaim) > 0 || namesMore) {
                best = index;
                bestClaim = claim;
            }
        }
        return best;
    }

    private Claim claim(int index) {
        Line line = lines.get(index);
        int known = 2 * line.values() > line.width() ? 0 : line.knownNames();
        boolean isComment = RowRules.isComment(line.cells());
        boolean fits = line.width() >= Math.max(width - 1, Math.min(width, 2));
        if (known >= 2 && fits) {
            return isComment ? Claim.NAMES_IN_COMMENT : Claim.NAMES;
        }
        if (known >= 2) {
            return Claim.TOO_FEW_NAMES;
        }
        if (!fits || isComment || line.values() > 0 || isRule(line) || isDamagedRow(index)) {
            return Claim.NONE;
        }
        if (isRightAboveData(index)) {
            return known == 1 ? Claim.ONE_NAME_ABOVE_DATA : Claim.WORDS;
        }
        return known == 1 || (width == 0 && line.width() > 1) ? Claim.WORDS : Claim.NONE;
    }

    private boolean isRightAboveData(int index) {
        return lines.stream()
                .skip(index + 1L)
                .filter(line -> !isRule(line))
                .findFirst()
                .filter(Line::isData)
                .isPresent();
    }

    /** Words among rows of data, or with the symbol of the row below, are neither a header nor a title. */
    private boolean isDamagedRow(int index) {
        Line line = lines.get(index);
        Line below = lines.get(Math.min(index + 1, lines.size() - 1));
        if (!below.isData() || below.width() != width) {
            return false;
        }
        return lines.subList(0, index).stream().anyMatch(above -> above.isData() && above.isShapedLike(below))
                || (line.width() == width
                        && !line.cells().isBlank(0)
                        && below.cells().holds(0, line.cells().text(0)));
    }

    /** Whether the line is plainly a row, as a line of metadata would not be, given the best header above it or -1. */
    private boolean isStartOfData(int index, int above) {
        Line line = lines.get(index);
        if (line.isLikeTick()
                && above >= 0
                && lines.get(above).width() == line.width()
                && lines.get(above).namesTimeAndPrice()) {
            return true;
        }
        if (!line.isData() || line.width() != width) {
            return false;
        }
        if (line.isLikeTick() && lines.stream().skip(index + 1L).anyMatch(line::isShapedLike)) {
            return true;
        }
        Line next = lines.get(Math.min(index + 1, lines.size() - 1));
        if (next.width() != width) {
            return false;
        }
        if (above >= 0 && claim(above) == Claim.NAMES) {
            return next.isData();
        }
        boolean isRich = line.timeColumn() >= 0 ? line.isLikeTick() : line.values() > 2 && line.knownNames() == 0;
        return isRich && line.timeColumn() == next.timeColumn();
    }

    private boolean isTickerRow(int index) {
        if (index < 0
                || index >= lines.size()
                || lines.get(index).width() != lines.get(header).width()) {
            return false;
        }
        List<String> texts = lines.get(index).texts();
        String label = Meaning.key(texts.get(0));
        List<String> tickers = texts.subList(1, texts.size());
        return TICKER_LABELS.contains(label)
                && !tickers.isEmpty()
                && lines.get(index).knownNames() < lines.get(header).knownNames()
                && !tickers.contains("")
                && (!label.isEmpty()
                        || tickers.stream()
                                .allMatch(ticker -> RowRules.isLikeTicker(ticker)
                                        && !UNITS.contains(ticker)
                                        && ticker.chars().anyMatch(Character::isLetter)));
    }

    private boolean isTitle(int index) {
        Line line = lines.get(index);
        return line.isData() ? line.width() < Math.min(width, 2) || isDateline(line) : !isDamagedRow(index);
    }

    /** A label and a date, as in "Exported,2024-01-05", with a label that no row has. */
    private boolean isDateline(Line line) {
        String label = line.cells().text(0);
        return line.width() == 2
                && width > 2
                && line.timeColumn() == 1
                && !RowRules.isLikeTicker(label)
                && lines.stream().filter(other -> other.cells().holds(0, label)).count() == 1;
    }

    /** Under a header, a line that is not plainly part of it is a row, if perhaps a bad one. */
    private static boolean isSubheading(Line line) {
        if (line.isData()) {
            return false;
        }
        return RowRules.isComment(line.cells())
                || isRule(line)
                || line.cells().isBlank(0)
                || line.knownNames() >= Math.min(2, line.width())
                || line.texts().stream()
                        .allMatch(text ->
                                text.isEmpty() || UNITS.contains(text) || "([$€£¥%".indexOf(text.charAt(0)) >= 0);
    }

    private static boolean isRule(Line line) {
        return line.texts().stream()
                .allMatch(text -> text.chars().allMatch(character -> "-=+_: ".indexOf(character) >= 0));
    }

    /** Leaves out what would blur the picture of the columns: comments, repeated headers, and a footer. */
    private List<Line> dataRows(List<Line> above, List<Line> below) {
        List<List<String>> repeats = above.stream().map(Line::texts).toList();
        List<Line> rows = new ArrayList<>(below);
        rows.removeIf(
                line -> RowRules.isComment(line.cells()) || (line.timeColumn() < 0 && repeats.contains(line.texts())));
        while (rows.size() > 1 && isUnlike(rows.get(rows.size() - 1), rows.get(0))) {
            rows.remove(rows.size() - 1);
        }
        return rows;
    }

    private static boolean isUnlike(Line last, Line first) {
        return (first.isData() && !last.isData())
                || (RowRules.isTotal(last.cells()) && last.timeColumn() < 0)
                || (first.timeColumn() >= 0 && last.timeColumn() < 0 && last.values() != first.values());
    }
}
