package io.tickgrep.study.query;

import static io.tickgrep.study.query.PriceFields.BAR;
import static io.tickgrep.study.query.PriceFields.NONE;
import static io.tickgrep.study.query.PriceFields.areBars;
import static io.tickgrep.study.query.PriceFields.include;
import static io.tickgrep.study.query.PriceFields.named;
import static io.tickgrep.study.query.PriceFields.volume;

import io.tickgrep.clean.CleanOptions;
import io.tickgrep.data.table.Field;
import io.tickgrep.data.table.FieldType;
import io.tickgrep.data.table.FieldUse;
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
        Optional<Field> price = named("price", fields);
        PriceFields.require(fields, study);
        ToIntFunction<String> traded =
                name -> study.trades() != null && areBars(fields) ? include(named(name, fields), table) : NONE;
        TickSource returns = new TickSource(
                include(named("ts", fields), table),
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

    /** See {@link TickSource#withOffset}. Only returns need it, for the eras of --by. */
    public PriceColumns withOffset(int column) {
        return new PriceColumns(returns.withOffset(column), drawn, labelled, reads, note);
    }

    /** What a key point shows: the prices read for its variable, or else all that the query computes with. */
    public List<Labelled> labelledFor(String variable, String next) {
        List<Field> own =
                reads.of(variable, next, labelled.stream().map(Labelled::field).toList());
        return labelled.stream()
                .filter(each -> own.isEmpty() ? each.isComputedWith : own.contains(each.field))
                .toList();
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
}
