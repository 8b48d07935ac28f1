package io.tickgrep.study.query;

import io.tickgrep.clean.CleanOptions;
import io.tickgrep.data.table.Field;
import io.tickgrep.data.table.FieldType;
import io.tickgrep.data.table.FieldUse;
import io.tickgrep.fault.BadUsage;
import io.tickgrep.find.choose.Chooser;
import io.tickgrep.sql.QueryPlan;
import io.tickgrep.sql.plan.VariableReads;
import io.tickgrep.study.Study;
import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The columns of a query's table that forward returns and charts read. An index is -1 for one that is not there.
 *
 * @param returns what returns are measured on
 * @param labelled the prices that the query reads, which its key points show; first those that it computes with
 * @param reads which of them it reads for each variable
 * @param note says what the chart shows, where that is not plain
 */
public record PriceColumns(
        TickSource returns, TickSource drawn, List<Labelled> labelled, VariableReads reads, String note)
        implements Serializable {
    static final int NONE = -1;

    private static final List<String> BAR = List.of("open", "high", "low", "close");
    private static final Pattern PRICE_NAME = Pattern.compile(
            "(?i)(?!.*(size|vol|qty|time)).*(open|high|low|close|last|bid|ask|mid|vwap|settle|price).*");

    /** The name is empty for the price column, where it is the only one. */
    public record Labelled(String name, int column, Field field, boolean isComputedWith) implements Serializable {}

    /**
     * Adds what it needs to the table's fields, which start as those of the query.
     *
     * @param fields those that every input has
     */
    public static PriceColumns of(List<Field> fields, List<FieldUse> table, Study study, String query) {
        List<Field> read = table.stream()
                .filter(use -> use.strict() && use.field().type() == FieldType.NUMBER)
                .map(FieldUse::field)
                .toList();
        Optional<Field> time = named("ts", fields);
        Optional<Field> price = named("price", fields);
        if (!study.isEmpty() && price.isEmpty()) {
            throw new BadUsage(study.option() + " needs prices. Name their column with --price-column.");
        }
        if (study.choice().readsTicks() && price.isEmpty()) {
            throw new BadUsage(
                    "--if and --show need prices. Name their column with --price-column, or choose in the query's WHERE.");
        }
        if (study.needsTimes()
                && time.filter(field -> field.type() == FieldType.TIME).isEmpty()) {
            throw new BadUsage(study.option() + " with a time needs times, and the input has none.");
        }
        ToIntFunction<String> traded =
                name -> study.trades() != null && areBars(fields) ? include(named(name, fields), table) : NONE;
        TickSource returns = new TickSource(
                include(time, table),
                traded.applyAsInt("open"),
                traded.applyAsInt("high"),
                traded.applyAsInt("low"),
                include(price, table),
                NONE);
        VariableReads reads = new VariableReads(query);
        if (!study.charted()) {
            return new PriceColumns(returns, returns, List.of(), reads, "");
        }
        Predicate<Field> isPrice = field -> field.type() == FieldType.NUMBER
                && (price.equals(Optional.of(field))
                        || PRICE_NAME.matcher(field.name()).matches());
        List<Field> prices = read.stream().filter(isPrice).toList();
        List<Field> shown = prices.isEmpty() ? price.stream().toList() : prices;
        List<Field> bar =
                BAR.stream().flatMap(name -> named(name, fields).stream()).toList();
        int volume = include(volume(fields), table);
        // Indicators are worked out from what is drawn, so with them that is what the choice reads.
        List<Field> line = study.choice().readsTicks() ? price.stream().toList() : shown;
        boolean candles = bar.size() == BAR.size() && (study.choice().readsTicks() || bar.containsAll(shown));
        List<Integer> parts = (candles ? bar : line)
                .stream().map(field -> include(Optional.of(field), table)).toList();
        TickSource drawn = candles
                ? new TickSource(returns.time(), parts.get(0), parts.get(1), parts.get(2), parts.get(3), volume)
                : TickSource.ofPrice(returns.time(), parts.isEmpty() ? NONE : parts.get(0), volume);
        List<Field> named = Stream.concat(
                        shown.stream(),
                        table.stream().map(FieldUse::field).filter(isPrice).filter(reads::includes))
                .distinct()
                .toList();
        boolean plain = named.equals(price.stream().toList());
        List<Labelled> labelled = named.stream()
                .map(field -> new Labelled(
                        plain ? "" : field.name(), include(Optional.of(field), table), field, shown.contains(field)))
                .toList();
        String ofReturns = plain || study.isEmpty()
                ? ""
                : " Returns are those of " + price.orElseThrow().name() + ".";
        return new PriceColumns(
                returns, drawn, labelled, reads, note(read, named, plain, candles ? List.of() : line) + ofReturns);
    }

    /** What a key point shows: the prices read for its variable, or else all that the query computes with. */
    public List<Labelled> labelledFor(String variable, String next) {
        List<Field> own =
                reads.of(variable, next, labelled.stream().map(Labelled::field).toList());
        return labelled.stream()
                .filter(each -> own.isEmpty() ? each.isComputedWith : own.contains(each.field))
                .toList();
    }

    /** The bars, or else the prices, that a choice reads. It adds them to the table's fields, and refuses what is missing. */
    public static TickSource judged(List<Field> fields, List<FieldUse> table, Chooser chooser) {
        boolean hasBars = BAR.stream().allMatch(name -> named(name, fields).isPresent());
        Optional<Field> volume = volume(fields);
        for (String part : List.of("open", "high", "low", "close", "volume")) {
            boolean isThere = part.equals("volume")
                    ? volume.isPresent()
                    : hasBars || (part.equals("close") && named("price", fields).isPresent());
            if (chooser.needs(part) && !isThere) {
                throw new BadUsage("an expression reads the " + part
                        + ", and the input has no such column. Add --bars to make bars, or name it with --columns.");
            }
        }
        ToIntFunction<String> ofBar = name -> hasBars ? include(named(name, fields), table) : NONE;
        return new TickSource(
                include(named("ts", fields), table),
                ofBar.applyAsInt("open"),
                ofBar.applyAsInt("high"),
                ofBar.applyAsInt("low"),
                include(named(hasBars ? "close" : "price", fields), table),
                include(volume, table));
    }

    /** Whether the rows are bars, and their price is the close. */
    public static boolean areBars(List<Field> fields) {
        return BAR.stream().allMatch(name -> named(name, fields).isPresent())
                && named("close", fields).equals(named("price", fields));
    }

    public static FieldType timeType(List<Field> fields) {
        return named("ts", fields)
                        .filter(field -> field.type() == FieldType.TIME)
                        .isPresent()
                ? FieldType.TIME
                : FieldType.NUMBER;
    }

    private static Optional<Field> volume(List<Field> fields) {
        return Stream.of("volume", "vol", "size")
                .flatMap(name -> named(name, fields).stream())
                .findFirst();
    }

    /** Adds the symbol to the table's fields, unless the key has it. The columns of breaks must come next. */
    public Timeline.Plan planTimeline(
            List<Field> fields, List<FieldUse> table, QueryPlan query, CleanOptions cleaning) {
        Optional<Field> symbol = named("symbol", fields)
                .filter(field ->
                        query.partitionFields().stream().map(FieldUse::field).noneMatch(field::equals));
        boolean inTimeOrder = !query.order().isEmpty()
                && query.order().get(0).column() == returns.time()
                && !query.order().get(0).descending();
        if (query.order().stream().anyMatch(key -> key.column() == returns.close())) {
            throw Timeline.undatable();
        }
        return new Timeline.Plan(returns, include(symbol, table), inTimeOrder, table.size(), cleaning);
    }

    private static String note(List<Field> read, List<Field> shown, boolean plain, List<Field> line) {
        boolean isRead = !plain || read.containsAll(shown);
        if (shown.isEmpty() || (plain && (read.isEmpty() || isRead))) {
            return "";
        }
        return "The key points show " + names(shown)
                + (isRead ? ", which the query reads." : ", but the query reads " + names(read) + ".")
                + (line.isEmpty() ? "" : " The line is " + line.get(0).name() + ".");
    }

    private static String names(List<Field> fields) {
        return fields.stream().map(Field::name).collect(Collectors.joining(" and "));
    }

    private static Optional<Field> named(String name, List<Field> fields) {
        return fields.stream()
                .filter(field -> field.name().equalsIgnoreCase(name)
                        || field.aliases().stream().anyMatch(name::equalsIgnoreCase))
                .findFirst();
    }

    private static int include(Optional<Field> field, List<FieldUse> table) {
        if (field.isEmpty()) {
            return NONE;
        }
        int column = table.stream().map(FieldUse::field).toList().indexOf(field.get());
        if (column < 0) {
            table.add(new FieldUse(field.get(), false));
        }
        return column < 0 ? table.size() - 1 : column;
    }
}
