package io.tickgrep.read.layout;

import io.tickgrep.read.json.JsonFormat;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The columns of a file that bear on its ticks, besides their symbol, time and price. */
public final class Extras {
    private static final Pattern QUOTE = Pattern.compile("bid|ask|offer|mid");
    private static final Pattern FRACTION = Pattern.compile("\\d*[.,](?!0$)\\d+([eE].*)?");
    private static final Set<Role> MARKS =
            Set.of(Role.TRADES, Role.NOT_TRADES, Role.ORDERS, Role.VOID, Role.VOID_LETTERS, Role.VOID_BITS);
    private static final Set<Role> CODES = Set.of(Role.CONTRACT, Role.VENUE, Role.BAR_SIZE, Role.MILLISECONDS);
    private static final Set<Meaning> PARTS_OF_BARS =
            Set.of(Meaning.OPEN, Meaning.HIGH, Meaning.LOW, Meaning.CLOSE, Meaning.TRADE, Meaning.VOLUME);
    private static final Pattern ZERO = Pattern.compile("[0.,]+");
    /** Enough rows of a tape to meet a second venue. */
    private static final int MOST_ROWS = 100_000;

    private final Columns columns;
    private final TimeChoice time;
    private final int price;
    private final List<Integer> symbolColumns;

    Extras(Columns columns, TimeChoice time, int price, List<Integer> symbolColumns) {
        this.columns = columns;
        this.time = time;
        this.price = price;
        this.symbolColumns = symbolColumns;
    }

    /** The best column with the role, of those that do not name the symbol. CARRY goes with CARRY_CONTRACT. */
    public Optional<Integer> column(Role role) {
        return mark(role).map(Mark::column);
    }

    /** As {@link #column}, with its codes. */
    public Optional<Mark> mark(Role role) {
        return marks(role).stream()
                .min(Comparator.comparing((Mark mark) -> mark.when() != null)
                        .thenComparing(mark -> price == RowRules.NONE
                                || !columns.key(mark.column()).startsWith(columns.key(price))));
    }

    public List<Mark> marks(Role role) {
        return columns.roles().stream()
                .filter(mark -> mark.role() == role)
                .filter(mark -> isFree(mark.column()) && !(CODES.contains(role) && isMeasure(mark.column())))
                .toList();
    }

    /** Whether it holds messages whose time is known to be the start of their candle. */
    public boolean resendsCandles() {
        return isJson() && columns.has(time.column(), Role.BAR_START);
    }

    public boolean isJson() {
        return columns.file().format() instanceof JsonFormat;
    }

    public boolean isPriceOrVolume(int column) {
        return column == price
                || PARTS_OF_BARS.contains(columns.meaning(column))
                || columns.has(column, Role.ADJUSTED_CLOSE);
    }

    public boolean isSecurityId(int column) {
        return columns.has(column, Role.SECURITY_ID);
    }

    public Optional<Integer> tradeId() {
        return columns.with(Role.TRADE_ID).stream()
                .filter(column -> isFree(column) && couldBeIds(column) && !isMeasure(column))
                .findFirst();
    }

    /** Every trade may come twice, and then be cancelled. */
    private boolean couldBeIds(int column) {
        int distinct = new HashSet<>(columns.values(column)).size();
        return distinct == 1 ? columns.rowsWith(column) == 1 : 3L * distinct > columns.rowsWith(column);
    }

    /** Such as the index in a column "market", which as a venue would make a break of every row. */
    private boolean isMeasure(int column) {
        return seldomRepeats(column) && columns.values(column).stream().anyMatch(FRACTION.asMatchPredicate());
    }

    private boolean seldomRepeats(int column) {
        List<String> values = columns.values(column);
        return 2L * new HashSet<>(values).size() > columns.rowsWith(column);
    }

    /** They are about trades, so a bid or an ask that was chosen as the price has none. */
    public List<Mark> marks() {
        if (QUOTE.matcher(columns.key(price)).find()) {
            return List.of();
        }
        return columns.roles().stream()
                .filter(mark -> MARKS.contains(mark.role()) && isFree(mark.column()))
                .filter(mark -> mark.role() != Role.ORDERS || isFeed())
                .distinct()
                .toList();
    }

    public boolean isFeed() {
        return columns.isFeed();
    }

    /** Whether some row has one of its codes, which may take a pass over the file; or on a feed, is sure to. */
    public boolean uses(Mark mark) {
        return (isFeed() && columns.has(mark.column(), Role.ORDER_EVENTS))
                || columns.hasValue(mark.column(), Long.MAX_VALUE, mark::hasCode);
    }

    /** A value of the head that the mark does not allow. */
    public Optional<String> firstLeftOut(Mark mark) {
        return columns.values(mark.column()).stream()
                .filter(value -> !mark.allows(value))
                .findFirst();
    }

    /** Whether a column keeps its first value, as the venue of a tape does not. */
    public boolean isConstant(int column) {
        String first = columns.profile(column).first();
        return !columns.hasValue(column, MOST_ROWS, value -> !value.equals(first));
    }

    public String firstValue(int column) {
        return columns.profile(column).first();
    }

    /** Whether it has one row for each time: daily rows, and those with an open, a high and a low. */
    public boolean holdsBars() {
        return time.isDaily() ? isClose() || tradeId().isEmpty() : !time.isRowOrder() && hasRange();
    }

    /** The open, the high and the low, in that order; none unless the price is their bar's close. */
    public List<Integer> range() {
        boolean isOwn = columns.options().priceColumn() == null && hasRange() && (isClose() || !time.isRowOrder());
        return isOwn
                ? Stream.of(Meaning.OPEN, Meaning.HIGH, Meaning.LOW)
                        .map(part -> columns.with(part).get(0))
                        .toList()
                : List.of();
    }

    /** In a stream of quotes the three are those of the day so far. */
    private boolean hasRange() {
        if (Stream.of(Meaning.OPEN, Meaning.HIGH, Meaning.LOW)
                .anyMatch(part -> columns.with(part).isEmpty())) {
            return false;
        }
        Profile opens = columns.profile(columns.with(Meaning.OPEN).get(0));
        boolean isQuotes = !columns.with(Meaning.QUOTE).isEmpty()
                || (!opens.varies() && columns.profile(price).varies());
        return time.isDaily() || columns.meaning(price) != Meaning.TRADE || !isQuotes;
    }

    /** A stream of quotes counts the volume of the day so far, which no bar can add up. */
    public Optional<Integer> volume() {
        boolean isRunning =
                !holdsBars() && !isClose() && !columns.with(Meaning.OPEN).isEmpty();
        List<Integer> volumes = isRunning ? List.of() : columns.with(Meaning.VOLUME);
        // MetaTrader leaves the true volume of a currency at 0.
        return volumes.stream()
                .filter(column -> !columns.values(column).stream().allMatch(ZERO.asMatchPredicate()))
                .findFirst()
                .or(() -> volumes.stream().findFirst());
    }

    /** The close, whichever column is the price. */
    public Optional<Integer> close() {
        return columns.meaning(price) == Meaning.TRADE
                ? Optional.of(price)
                : columns.with(Meaning.CLOSE).stream().findFirst();
    }

    public boolean isAdjusted() {
        return columns.key(price).contains("adj");
    }

    /** Columns of text or whole numbers that nothing uses, one of which may name the instrument. */
    public List<Integer> unused() {
        return columns.where(column -> isFree(column)
                && !columns.has(column, Role.MESSAGE_TYPE)
                && (columns.meaning(column) == Meaning.UNKNOWN || columns.meaning(column) == Meaning.MAYBE_SYMBOL)
                && columns.profile(column).varies()
                && !columns.values(column).stream()
                        .allMatch(value -> SymbolFinder.PLAIN_WORDS.contains(value.toLowerCase(Locale.ROOT)))
                && (columns.profile(column).isText()
                        || (columns.values(column).get(0).matches("\\d{4,8}") && !seldomRepeats(column))));
    }

    public boolean isClose() {
        return columns.meaning(price) == Meaning.CLOSE;
    }

    private boolean isFree(int column) {
        return column != price && column != time.column() && !symbolColumns.contains(column);
    }
}
