package io.tickgrep.read.layout;

import io.tickgrep.data.table.FieldType;
import io.tickgrep.read.file.DatedName;
import io.tickgrep.read.file.InputFile;
import io.tickgrep.read.file.Piece;
import io.tickgrep.read.json.JsonFormat;
import io.tickgrep.read.layout.TraitFinder.Trait;
import io.tickgrep.read.value.DecimalMark;
import io.tickgrep.read.value.Notation;
import io.tickgrep.read.value.TimeParser;
import io.tickgrep.read.value.TimeStyle;
import java.time.LocalDate;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** How one source is laid out. A choice that cannot be made is refused only when it is asked for. */
public final class Layout {
    private static final int SHORTEST_EPOCH = 9;

    private static final Set<Meaning> PRICES =
            EnumSet.of(Meaning.OPEN, Meaning.HIGH, Meaning.LOW, Meaning.CLOSE, Meaning.TRADE, Meaning.QUOTE);

    private final Columns columns;
    private final long headerLine;
    private final int linesPassedOver;
    private final boolean isEmpty;
    private final Outcome<TimeChoice> time;
    private final Outcome<Integer> price;
    private final Outcome<SymbolChoice> symbol;
    private final RowRules rules;
    private final Map<Integer, TimeStyle> timeStyles = new ConcurrentHashMap<>();

    private Layout(InputFile source, Grid table, LayoutOptions options, boolean mayBeOneDay) {
        columns = Naming.columns(Piece.whole(source, table.format()), table, options);
        Line header = table.header();
        headerLine = header == null ? 0 : header.cells().line();
        linesPassedOver = table.otherLines();
        isEmpty = table.rows().isEmpty();
        if (isEmpty && !isHeaderAlone(table)) {
            throw source.refusal(
                    "it holds no rows of numbers or times. Check that it is a CSV file, or give its separator with --delimiter.");
        }
        time = choose(table, () -> TimeFinder.find(columns, mayBeOneDay));
        price = choose(table, () -> PriceFinder.find(columns, timeOrNone().isDaily()));
        symbol = choose(table, () -> new SymbolFinder(columns, timeOrNone(), priceOrNone()).find());
        int symbolColumn = symbol.ifChosen()
                .flatMap(choice -> choice.columns().stream().findFirst())
                .orElse(RowRules.NONE);
        rules = RuleFinder.find(table, columns, symbolColumn, timeOrNone().column(), priceOrNone());
    }

    /** The last argument says whether closes that all have one midnight are daily, and not the first of finer bars. */
    public static Layout of(InputFile source, LayoutOptions options, boolean mayBeOneDay) {
        Grid table = TableFinder.find(source, options);
        return new Layout(
                source,
                table,
                table.format() instanceof JsonFormat json ? JsonKeys.resolve(options, json, source) : options,
                mayBeOneDay);
    }

    /** Prose must not pass for an empty table. */
    private static boolean isHeaderAlone(Grid table) {
        long lines = table.above().stream()
                .filter(line -> !RowRules.isComment(line.cells()))
                .count();
        Line header = table.header();
        return lines == 0 || (header != null && (lines == 1 || header.knownNames() >= 2));
    }

    private TimeChoice timeOrNone() {
        return time.ifChosen().orElse(TimeChoice.ROW_ORDER);
    }

    private int priceOrNone() {
        return price.ifChosen().orElse(RowRules.NONE);
    }

    private <T> Outcome<T> choose(Grid table, Supplier<T> finder) {
        boolean isNameless = !isEmpty
                && table.header() == null
                && columns.options().columns().isEmpty()
                && columns.options().priceColumn() == null
                && columns.meaning(0) == Meaning.UNKNOWN;
        return Outcome.of(() -> {
            if (isNameless) {
                throw columns.refusal(new Headerless(columns).advise());
            }
            return finder.get();
        });
    }

    /** Whether the file also has its tickers' columns under their own names, as AAPL or AAPL.Close. */
    public boolean isWide() {
        return series().get(0).ticker() != null && series().get(0).shared() > 1;
    }

    public Piece file() {
        return columns.file();
    }

    public InputFile source() {
        return columns.source();
    }

    /** Whether it has no row of data. */
    public boolean isEmpty() {
        return isEmpty;
    }

    /** From 1; 0 for a file with no header. */
    public long headerLine() {
        return headerLine;
    }

    /** Titles, comments and the like above the data. */
    public int linesPassedOver() {
        return linesPassedOver;
    }

    public List<String> names() {
        return columns.names();
    }

    public List<Lane> series() {
        return columns.series();
    }

    public RowRules rules() {
        return rules;
    }

    public Outcome<SymbolChoice> symbol() {
        return symbol;
    }

    public Outcome<TimeChoice> time() {
        return time;
    }

    public Outcome<Integer> price() {
        return price;
    }

    /** Refuses a column that could be read in two ways. */
    public DecimalMark decimalMark(int column) {
        return Conventions.decimalMark(columns, column);
    }

    /** Refuses a column that could be read in two ways. */
    public TimeStyle timeStyle(int column) {
        // Settling one may take a pass over the file.
        return timeStyles.computeIfAbsent(column, unsettled -> Conventions.timeStyle(columns, column));
    }

    /** Whether the column's times have no time of day. */
    public boolean holdsDays(int column) {
        if (column == timeOrNone().column() && !timeOrNone().isJoined()) {
            return timeOrNone().isDaily();
        }
        return columns.profile(column).isEmpty() || Conventions.holdsDays(columns, column);
    }

    /** How many digits the column's clocks have, if they are written without colons. */
    public int clockWidth(int column) {
        return Clocks.width(columns, column);
    }

    /** Whether a column that is not the price holds prices too is told by its name. */
    public Notation notation(int column) {
        boolean isPrices = column == priceOrNone()
                || PRICES.contains(columns.meaning(column))
                || columns.has(column, Role.UNSIGNED);
        return isPrices ? Conventions.notation(columns, column) : Notation.PLAIN;
    }

    /** The day of times of day that have no date: that in the file's name, or for a count the first of 1970. */
    public Optional<LocalDate> impliedDay() {
        TimeChoice choice = timeOrNone();
        if (choice.isRowOrder() || choice.isJoined() || !Clocks.areIn(columns, choice.column())) {
            return Optional.empty();
        }
        Optional<LocalDate> named = DatedName.day(source().stem());
        return unitOfDay(choice.column()) > 0 ? named.or(() -> Optional.of(LocalDate.EPOCH)) : named;
    }

    /** See {@link TimeStyle#unitOfDay}. */
    public int unitOfDay(int column) {
        return Clocks.unit(columns, column);
    }

    /** The first row's date or time, read with no zone; nothing where it cannot be. */
    public Optional<TimeParser> firstTime() {
        int column = timeOrNone().column();
        if (column == RowRules.NONE) {
            return Optional.empty();
        }
        Optional<LocalDate> day = impliedDay();
        char[] text = day.map(LocalDate::toString)
                .orElse(columns.profile(column).first())
                .toCharArray();
        return Outcome.of(() -> day.isPresent() ? TimeStyle.of(TimeStyle.Kind.CALENDAR) : timeStyle(column))
                .ifChosen()
                .map(style -> TimeParser.of(style, null))
                .filter(parser -> text.length > 0 && parser.parse(text, 0, text.length));
    }

    public Extras extras() {
        List<Integer> symbolColumns =
                symbol.ifChosen().map(SymbolChoice::columns).orElse(List.of());
        return new Extras(columns, timeOrNone(), priceOrNone(), symbolColumns);
    }

    /** Whether the column is the date, and dates a night session to the day after it. */
    public boolean isTradingDay(int column) {
        return columns.has(column, Role.TRADING_DAY);
    }

    /** What each column holds, by its role or its values in the head; nothing for one that is empty there. */
    public List<Optional<FieldType>> types() {
        return types(columns::profile);
    }

    /** As {@link #types()}, by the values in so many rows. */
    public List<Optional<FieldType>> types(int rows) {
        return types(columns.profileAll(rows, rules)::get);
    }

    private List<Optional<FieldType>> types(IntFunction<Profile> profiles) {
        return IntStream.range(0, columns.width())
                .mapToObj(column -> typeByRole(column).or(profiles.apply(column)::type))
                .toList();
    }

    /** Times such as 1, 2, 3 are numbers to a query, not the first seconds of 1970. */
    private boolean isCounter(Profile times) {
        return times.isAll(Trait.NUMBER)
                && times.longestNumber() < SHORTEST_EPOCH
                && !times.holdsDates()
                && columns.options().timeFormat() == null;
    }

    private Optional<FieldType> typeByRole(int column) {
        if (column == timeOrNone().column()
                && rules.timeColumn() != RowRules.NONE
                && !columns.profile(column).isMostly(Trait.CLOCK)) {
            return Optional.of(isCounter(columns.profile(column)) ? FieldType.NUMBER : FieldType.TIME);
        }
        if (column == priceOrNone() || notation(column) == Notation.FRACTIONS) {
            return Optional.of(FieldType.NUMBER);
        }
        boolean isSymbol = symbol.ifChosen()
                .filter(choice -> choice.columns().indexOf(column) == 0)
                .isPresent();
        return isSymbol || column == timeOrNone().clockColumn() ? Optional.of(FieldType.TEXT) : Optional.empty();
    }
}
