package io.tickgrep.read.layout;

import io.tickgrep.data.table.FieldType;
import io.tickgrep.read.layout.TraitFinder.Trait;
import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.math.NumberUtils;

/** Tells whether a file with no header has a built-in layout, and guesses at its columns if not. */
final class Headerless {
    private static final List<String> TIMED = List.of("symbol", "time", "price", "tax");
    private static final List<String> TIMELESS = List.of("code", "price", "high", "low", "open");
    private static final List<String> BAR = List.of("open", "high", "low", "close");
    private static final String LOBSTER = "--columns time,type,order_id,size,price,direction --time-format day-s";

    /** A spreadsheet's day, or a second of the day, with more places than a price of that size has. */
    private static final String DAY_NUMBER = "\\d{5}\\.\\d{6,}";

    private final Columns columns;
    private final List<Line> rows;

    Headerless(Columns columns) {
        this.columns = columns;
        rows = columns.rows();
    }

    /** None unless the file plainly has one of the two layouts. */
    List<String> builtInNames() {
        int width = columns.width();
        if ((width == 3 || width == 4) && isTimed()) {
            return TIMED.subList(0, width);
        }
        return width == TIMELESS.size() && columns.options().timeColumn() == null && isTimeless()
                ? TIMELESS
                : List.of();
    }

    private boolean isTimed() {
        Profile times = columns.profile(1);
        Profile prices = columns.profile(2);
        boolean hasFormat = columns.options().timeFormat() != null && !times.isEmpty();
        return isSymbols(columns.profile(0))
                && !describesTrades()
                && (isTimes(times) || hasFormat || isOldEpochs(1) || risesInEachSymbol(1))
                && (prices.isMostly(Trait.NUMBER) || prices.isEmpty())
                && !prices.has(Trait.CODE)
                && !tellsTimeOfDay(2);
    }

    private boolean isTimeless() {
        // A row number or a price in the first column would not repeat.
        Profile codes = columns.profile(0);
        long distinct = texts(0).stream().distinct().count();
        boolean isPlainlyCodes = !codes.isAll(Trait.NUMBER)
                || codes.has(Trait.CODE)
                || distinct == 1
                || 2 * distinct <= rows.size()
                || (codes.longestNumber() == 6 && codes.isAll(Trait.MIDDLING));
        return isSymbols(codes)
                && isPlainlyCodes
                && !columns.profile(1).has(Trait.CODE)
                && !isShortDates(1)
                && !isOldEpochs(1)
                && IntStream.range(1, TIMELESS.size())
                        .mapToObj(columns::profile)
                        .allMatch(profile -> profile.isMostly(Trait.NUMBER) && !isTimes(profile));
    }

    /** The first column holds each trade's side or its number, which as symbols would take the series apart. */
    private boolean describesTrades() {
        List<Long> numbers = texts(0).stream().map(NumberUtils::toLong).toList();
        boolean counts = rows.size() > 2
                && !columns.profile(0).has(Trait.CODE)
                && columns.profile(1).varies()
                && IntStream.range(1, rows.size())
                        .allMatch(row -> Math.abs(numbers.get(row) - numbers.get(row - 1)) == 1)
                && numbers.stream().distinct().count() == rows.size();
        return counts || all(0, "(?i)buy|sell|bid|ask");
    }

    /** Seconds or milliseconds from before 1990, which could be other numbers if they stood anywhere else. */
    private boolean isOldEpochs(int column) {
        return all(column, "-\\d{9,}|\\d{9}|\\d{12}");
    }

    /** As 150102 is beside prices with fractions. */
    private boolean isShortDates(int column) {
        return all(column, "\\d\\d(0[1-9]|1[0-2])[0-3]\\d") && hasFractionsAfter(column);
    }

    /** Small whole numbers are times, rather than prices, if they go up and never down. */
    private boolean risesInEachSymbol(int column) {
        if (!all(column, "-?\\d{1,18}")) {
            return false;
        }
        Map<String, Long> latest = new HashMap<>();
        boolean rises = false;
        for (Line row : rows) {
            long number = Long.parseLong(row.cells().text(column));
            Long before = latest.put(row.cells().text(0), number);
            if (before != null && number < before) {
                return false;
            }
            rises |= before != null && number > before;
        }
        return rises;
    }

    /** A clock with no colons, as in 20240102,93000,10.5: it stands between a date that repeats and a price. */
    private boolean tellsTimeOfDay(int column) {
        return columns.profile(column - 1).isAll(Trait.DATE_ONLY)
                && all(column, "[12]?\\d([0-5]\\d){1,2}")
                && hasFractionsAfter(column)
                && rows.stream()
                                .map(row -> row.texts().subList(0, column))
                                .distinct()
                                .count()
                        < rows.size();
    }

    private boolean hasFractionsAfter(int column) {
        return !columns.where(other -> other > column && columns.profile(other).has(Trait.FRACTION))
                .isEmpty();
    }

    /** Why a file with no header cannot be read as it is, with its --columns where they are plain. */
    String advise() {
        String problem = "it has no header, and is not plainly symbol,time,price[,tax] or code,price,high,low,open. "
                + (columns.width() == 1 ? "Give its separator with --delimiter, or name" : "Name")
                + " its leading columns";
        if (isLobster()) {
            return problem + ". LOBSTER's messages look like this, and take " + LOBSTER + "\nIts columns start:"
                    + columns.preview(false);
        }
        List<String> names = guessNames();
        return problem
                + (names.isEmpty()
                        ? " with --columns: one time and one price, a symbol if it has one, and any name for the rest."
                        : ", for example: --columns " + String.join(",", names))
                + "\nIts columns start:" + columns.preview(false);
    }

    /** Its orders would pass for ticks unless the type of each event is named too. */
    private boolean isLobster() {
        return columns.width() >= 6
                && all(0, "\\d{1,5}(\\.\\d+)?")
                && all(1, "[1-7]")
                && all(4, "-?\\d+")
                && all(5, "-?1");
    }

    /** None unless one column is plainly the time, and one or a bar's four are plainly prices. */
    private List<String> guessNames() {
        List<String> names = new ArrayList<>(columns.names());
        List<Integer> times = columns.where(column ->
                isTimes(columns.profile(column)) || (column < 2 && (isOldEpochs(column) || all(column, DAY_NUMBER))));
        times = times.isEmpty() ? columns.where(column -> column < 2 && isShortDates(column)) : times;
        if (times.isEmpty()) {
            return List.of();
        }
        int time = times.get(0);
        names.set(time, "time");
        if (time + 1 < names.size() && isClocks(time + 1)) {
            names.set(time, "date");
            names.set(time + 1, "time");
        }
        if (time > 0
                && isSymbols(columns.profile(0))
                && !describesTrades()
                && !columns.profile(0).type().equals(Optional.of(FieldType.NUMBER))) {
            names.set(0, "symbol");
        }
        List<Integer> numbers = columns.where(column -> column > time
                && names.get(column).startsWith("column")
                && columns.profile(column).isMostly(Trait.NUMBER));
        if (!numbers.isEmpty() && rows.stream().allMatch(row -> isBar(row, numbers.get(0)))) {
            Collections.copy(names.subList(numbers.get(0), names.size()), BAR);
        } else if (times.size() == 1 && isPlainlyPrices(numbers)) {
            names.set(numbers.get(0), "price");
        } else {
            return List.of();
        }
        while (names.get(names.size() - 1).startsWith("column")) {
            names.remove(names.size() - 1);
        }
        return names;
    }

    /** Whether the first of the numbers is the only one, or has fractions and moves far less than any other, as sizes do. */
    private boolean isPlainlyPrices(List<Integer> numbers) {
        if (numbers.size() < 2) {
            return numbers.size() == 1;
        }
        double swing = swing(numbers.get(0));
        return columns.profile(numbers.get(0)).has(Trait.FRACTION)
                && swing < 1
                && numbers.stream()
                        .skip(1)
                        .allMatch(other -> swing(other) > 2 * swing
                                || (swing(other) == 0 && !columns.profile(other).has(Trait.FRACTION)));
    }

    /** From the least value to the greatest, as a share of the latter. */
    private double swing(int column) {
        DoubleSummaryStatistics range =
                rows.stream().mapToDouble(row -> number(row, column)).summaryStatistics();
        return range.getMax() == range.getMin() ? 0 : (range.getMax() - range.getMin()) / Math.abs(range.getMax());
    }

    private static double number(Line row, int column) {
        return NumberUtils.toDouble(row.cells().text(column).replace(',', '.'), Double.NaN);
    }

    private boolean isClocks(int column) {
        Profile profile = columns.profile(column);
        return profile.isMostly(Trait.CLOCK)
                || profile.has(Trait.CODE)
                || (profile.longestNumber() == 6 && !profile.has(Trait.FRACTION))
                || tellsTimeOfDay(column);
    }

    /** Four numbers from this column on, of which the second is the highest and the third the lowest. */
    private static boolean isBar(Line row, int first) {
        double[] prices = IntStream.range(first, first + BAR.size())
                .mapToDouble(column -> number(row, column))
                .toArray();
        return prices[1] >= Math.max(prices[0], prices[3]) && prices[2] <= Math.min(prices[0], prices[3]);
    }

    private boolean all(int column, String pattern) {
        return texts(column).stream().allMatch(Pattern.compile(pattern).asMatchPredicate());
    }

    private List<String> texts(int column) {
        return rows.stream().map(row -> row.cells().text(column)).toList();
    }

    /** NA and NULL are symbols, though they would be no price. */
    private static boolean isSymbols(Profile profile) {
        return (!profile.isEmpty() || profile.has(Trait.MISSING))
                && !isTimes(profile)
                && !profile.has(Trait.CLOCK)
                && !profile.isMostly(Trait.FRACTION);
    }

    private static boolean isTimes(Profile profile) {
        return profile.holdsDates() || profile.isMostly(Trait.LIKELY_EPOCH);
    }
}
