package io.tickgrep.read.layout;

import io.tickgrep.fault.Refusal;
import io.tickgrep.fault.SafeText;
import io.tickgrep.read.layout.TraitFinder.Trait;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Chooses where symbols come from, and never lets several instruments pass as one. */
final class SymbolFinder {
    /** Enough for each of the symbols of a whole market to come round again. */
    private static final int MOST_ROWS = 50_000;

    /** Longer texts that differ in every row are identifiers of trades. */
    private static final int LONGEST_SYMBOL = 24;

    private static final int LONGEST_NUMERIC_CODE = 8;

    private static final Pattern ABOUT_THE_TRADE =
            Pattern.compile("side|exch|venue|cond|corr|cancel|flag|type|status|action|direction|"
                    + "buy|sell|maker|taker|order|trade|tick$|^tickd|match|tape|source|note|comment|remark|memo|session|period|interval|"
                    + "weekday|^day|month|signal|trend|publisher|broker|account|misc|^(ex|mic|bs)$|性质|方向|买卖|类型|星期|备注");
    private static final Pattern ABOUT_THE_INSTRUMENT =
            Pattern.compile("symbol|ticker|instrument|contract|stock|securit|asset|product|commodity|pair");
    private static final Pattern IDENTIFIER = Pattern.compile(".*(id|code|key|no|代码)|tag\\d");
    static final Set<String> PLAIN_WORDS =
            Set.of(("b s m l t f y n buy sell bid ask true false yes no market limit up down " + "long short 买盘 卖盘 中性盘")
                    .split(" "));

    /** Any column may say that a trade was cancelled, which says nothing of its other values; and a currency may be what is priced. */
    private static final Set<Role> SAYS_LITTLE = Set.of(Role.VOID, Role.CANCELS, Role.ORDERS, Role.CURRENCY);

    private final Columns columns;
    private final TimeChoice time;
    private final int price;

    /** How a column's values are spread over the rows. */
    private enum Spread {
        CONSTANT,
        REPEATING,
        UNCLEAR,
        UNIQUE
    }

    SymbolFinder(Columns columns, TimeChoice time, int price) {
        this.time = time;
        this.price = price;
        this.columns = columns;
    }

    SymbolChoice find() {
        LayoutOptions options = columns.options();
        if (options.symbolColumn() != null) {
            return inColumns(columns.joined("--symbol-column", options.symbolColumn()));
        }
        Optional<Integer> named = free(columns.with(Meaning.SYMBOL))
                .filter(column -> !values(column).isEmpty())
                .findFirst();
        if (options.symbol() != null) {
            if (columns.series().size() > 1) {
                throw columns.refusal("it holds several tickers, which --symbol would merge into one. Leave it out.");
            }
            return new SymbolChoice(
                    List.of(),
                    options.symbol(),
                    named.map(this::sameValue).stream().toList());
        }
        if (columns.series().get(0).ticker() != null) {
            return inColumns(List.of());
        }
        return named.or(() -> free(columns.with(Meaning.MAYBE_SYMBOL))
                        .filter(column -> isText(column) && spread(column).compareTo(Spread.REPEATING) <= 0)
                        .findFirst())
                // With no values it is still the symbol column: its rows are bad, rather than one instrument's.
                .or(() -> free(columns.with(Meaning.SYMBOL)).findFirst())
                .map(this::byColumn)
                .orElseGet(this::byFileName);
    }

    private SymbolChoice byColumn(int column) {
        return inColumns(Stream.concat(
                        Stream.of(column), free(columns.where(other -> columns.meaning(other) == Meaning.QUALIFIER)))
                .toList());
    }

    private SymbolChoice byFileName() {
        List<Guard> guards = new ArrayList<>();
        for (int column : free(columns.where(this::couldNameInstruments))
                .sorted(Comparator.comparing(this::isUnlikeTickers))
                .toList()) {
            switch (spread(column)) {
                case CONSTANT -> guards.add(sameValue(column));
                case REPEATING -> throw doubt(column);
                case UNCLEAR -> refuseIf(isText(column), column);
                case UNIQUE -> refuseIf(isListOfNames(column), column);
            }
        }
        return new SymbolChoice(List.of(), columns.source().stem(), guards);
    }

    private boolean isUnlikeTickers(int column) {
        return !isText(column) || !values(column).stream().allMatch(RowRules::isLikeTicker);
    }

    private static SymbolChoice inColumns(List<Integer> chosen) {
        return new SymbolChoice(chosen, null, List.of());
    }

    private Guard sameValue(int column) {
        return new Guard(
                columns.names().get(column),
                column,
                firstValue(column),
                columns.options().symbol() != null);
    }

    private Stream<Integer> free(List<Integer> candidates) {
        return candidates.stream()
                .filter(column -> column != price && column != time.column() && column != time.clockColumn());
    }

    private boolean couldNameInstruments(int column) {
        Meaning meaning = columns.meaning(column);
        if (columns.has(column, Role.CONTRACT)
                || (meaning == Meaning.UNKNOWN && !columns.key(column).equals("market") && hasRole(column))) {
            return false;
        }
        if (columns.profile(column).isEmpty() || meaning != Meaning.UNKNOWN) {
            return !columns.profile(column).isEmpty()
                    && (meaning == Meaning.MAYBE_SYMBOL || meaning == Meaning.QUALIFIER);
        }
        String key = columns.key(column);
        if (ABOUT_THE_TRADE.matcher(key).find()
                && !ABOUT_THE_INSTRUMENT.matcher(key).find()) {
            return false;
        }
        if (!isText(column)) {
            return IDENTIFIER.matcher(key).matches() && !columns.profile(column).has(Trait.FRACTION);
        }
        // A file sorted by ticker may well start with nothing but F or T.
        List<String> distinct = values(column).stream().distinct().toList();
        boolean isOneLetter = distinct.size() == 1 && distinct.get(0).matches("[FLMT]");
        return isOneLetter
                || !distinct.stream().allMatch(value -> PLAIN_WORDS.contains(value.toLowerCase(Locale.ROOT)));
    }

    private boolean hasRole(int column) {
        return columns.roles().stream()
                .anyMatch(mark -> mark.column() == column && mark.when() == null && !SAYS_LITTLE.contains(mark.role()));
    }

    private boolean isText(int column) {
        return columns.profile(column).isText();
    }

    /** One row for each of several instruments, as in a day's snapshot of a market. */
    private boolean isListOfNames(int column) {
        if (isText(column) && time.isDaily() && !columns.profile(time.column()).varies()) {
            return true;
        }
        boolean isNamed = columns.meaning(column) != Meaning.UNKNOWN;
        return values(column).stream()
                .allMatch(value ->
                        value.chars().noneMatch(Character::isDigit) && (isNamed || RowRules.isLikeTicker(value)));
    }

    private Spread spread(int column) {
        List<String> values = values(column);
        Set<String> distinct = new HashSet<>(values);
        Spread spread = spread(distinct.size(), values.size());
        if (spread.compareTo(Spread.REPEATING) <= 0
                || firstValue(column).length() > (isText(column) ? LONGEST_SYMBOL : LONGEST_NUMERIC_CODE)) {
            return spread;
        }
        distinct.clear();
        Set<List<String>> seen = new HashSet<>();
        columns.scan(MOST_ROWS, cells -> {
            if (!cells.isBlank(column)) {
                distinct.add(cells.text(column));
                seen.add(List.of(
                        cells.text(column),
                        cells.text(time.column()),
                        cells.text(time.clockColumn()),
                        cells.text(price)));
            }
            return 2 * distinct.size() >= seen.size();
        });
        return spread(distinct.size(), seen.size());
    }

    private static Spread spread(int distinct, int count) {
        if (distinct <= 1) {
            return Spread.CONSTANT;
        }
        if (3 * distinct <= 2 * count) {
            return Spread.REPEATING;
        }
        return 20 * distinct >= 19 * count ? Spread.UNIQUE : Spread.UNCLEAR;
    }

    /** A row that two joined downloads share counts once. */
    private List<String> values(int column) {
        return columns.rows().stream()
                .map(Line::texts)
                .distinct()
                .map(row -> column < row.size() ? row.get(column) : "")
                .filter(value -> !value.isEmpty())
                .toList();
    }

    private String firstValue(int column) {
        return values(column).stream().findFirst().orElse("");
    }

    private void refuseIf(boolean isInDoubt, int column) {
        if (isInDoubt) {
            throw doubt(column);
        }
    }

    private Refusal doubt(int column) {
        List<String> examples =
                values(column).stream().distinct().limit(3).map(SafeText::quote).toList();
        return columns.refusal("column " + columns.quote(column) + " may name several instruments ("
                + String.join(", ", examples) + "). If it does, pass --symbol-column " + columns.quote(column)
                + "; if the file is one instrument, pass --symbol NAME.");
    }
}
