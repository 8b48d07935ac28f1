package io.tickgrep.sql.plan;

import io.tickgrep.data.table.Field;
import io.tickgrep.data.table.FieldUse;
import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Tag;
import io.tickgrep.fault.BadUsage;
import io.tickgrep.fault.SafeText;
import io.tickgrep.sql.grammar.SqlParser.CallContext;
import io.tickgrep.sql.grammar.SqlParser.ColumnContext;
import io.tickgrep.sql.grammar.SqlParser.ExpressionContext;
import io.tickgrep.sql.grammar.SqlParser.SelectItemContext;
import io.tickgrep.sql.indicator.IndicatorFunction;
import io.tickgrep.sql.indicator.Indicators;
import io.tickgrep.sql.syntax.Names;
import io.tickgrep.sql.syntax.Parsing;
import io.tickgrep.sql.syntax.QueryText;
import io.tickgrep.sql.value.Expression;
import io.tickgrep.sql.value.Value;
import io.tickgrep.sql.value.WallClock;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * --if, --show and --by, compiled for one thread. They see a match's row and a reading: the cells of a tick, and the
 * indicators as they stood there. A reading can be kept, so a match may be judged after later ticks have come.
 */
public final class ChoicePlan {
    private final ChoiceTexts texts;
    private final WallClock clock;
    private final IndicatorCalls calls;
    private final Relation tick;
    private final Relation reading;
    private final Relation result;
    private final List<Expression> readers;

    private final List<ResultColumn> shownColumns = new ArrayList<>();
    private final List<Expression> shown = new ArrayList<>();
    private final Expression condition;
    private final Expression group;
    private final Set<String> namesRead = new HashSet<>();
    private final Set<String> namedParts = new HashSet<>();
    private final Map<Attribute, Line> lines = new LinkedHashMap<>();
    private final BitSet testedIndicators = new BitSet();
    private final int firstShown;
    private boolean testsShown;

    private Row tickCells = new Row(0);
    private Row readingCells = new Row(0);
    private Row resultCells = new Row(0);

    /** An indicator that the expressions name, and its cell in a reading. */
    public record Line(String name, int cell, boolean isPrice) implements Serializable {}

    /** What becomes of a match. */
    public enum Verdict {
        KEPT,
        DROPPED,
        /** Dropped, as the condition is NULL and so is one of its indicators. */
        LACKS_HISTORY
    }

    /** See {@link IndicatorCalls} for the shift. */
    public ChoicePlan(ChoiceTexts texts, List<Field> tickFields, WallClock clock, long dayShift) {
        this.texts = texts;
        this.clock = clock;
        QueryText source = QueryText.of(Objects.requireNonNullElse(texts.shown(), ""), "--show");
        tick = Relation.ofInput(source, tickFields, cellsOf(() -> tickCells));
        reading = new Relation(
                source,
                tick.attributes().stream().map(each -> each.passedOn(tick)).toList(),
                cellsOf(() -> readingCells));
        calls = new IndicatorCalls(tick, dayShift);
        List<SelectItemContext> items = texts.shown() == null ? List.of() : Parsing.parseColumns(source);
        firstShown = texts.results().size() - texts.trailing();
        List<Attribute> results = new ArrayList<>();
        for (ResultColumn column : texts.results()) {
            results.add(resultAt(results.size() + (results.size() < firstShown ? 0 : items.size()), column));
        }
        result = new Relation(source, results, null);
        items.forEach(item -> show(source, item));
        condition = texts.condition() == null ? row -> Value.TRUE : compile(texts.condition(), "--if", true);
        group = texts.group() == null ? row -> Value.NULL : compile(texts.group(), "--by", false);
        readers = reading.producers();
    }

    private static IntFunction<Expression> cellsOf(Supplier<Row> cells) {
        return slot -> {
            Value cell = new Value();
            return row -> cell.set(cells.get(), slot);
        };
    }

    private Attribute resultAt(int cell, ResultColumn column) {
        return Attribute.of(
                column.name(), column.type(), () -> cellsOf(() -> resultCells).apply(cell));
    }

    private void show(QueryText source, SelectItemContext item) {
        if (item.star() != null) {
            throw source.mistake(item, "name each column to add, as in close, rsi(14) AS rsi");
        }
        String name = item.alias() == null ? source.excerpt(item.expression()) : Names.of(item.alias());
        if (result.called(name).isPresent() || isLater(name)) {
            throw source.mistake(
                    item, "the result has a column " + SafeText.quote(name) + " already; name this one with AS");
        }
        Compilation query = Compilation.of(source, clock);
        Typed value = query.compile(item.expression(), new Sight(query, false));
        ResultColumn column = new ResultColumn(name, value.type());
        // A shown column that has a name of the tick's need not be worked out before a condition can read that.
        if (reading.called(name).isEmpty()) {
            result.prefer(resultAt(firstShown + shown.size(), column));
        }
        if (shownColumns.stream().anyMatch(other -> other.name().equalsIgnoreCase(name))) {
            throw source.mistake(item, "two columns are called " + SafeText.quote(name) + "; rename one with AS");
        }
        shownColumns.add(column);
        shown.add(value.expression());
    }

    private boolean isLater(String name) {
        return texts.later().stream().anyMatch(name::equalsIgnoreCase);
    }

    private Expression compile(String text, String option, boolean isCondition) {
        QueryText source = QueryText.of(text, option);
        Compilation query = Compilation.of(source, clock);
        ExpressionContext expression = Parsing.parseCondition(source);
        Sight scope = new Sight(query, isCondition);
        return isCondition
                ? query.condition(expression, scope)
                : query.compile(expression, scope).expression();
    }

    public Indicators indicators() {
        return calls.indicators;
    }

    /** The cells that a tick's row must have. */
    public List<FieldUse> tickFields() {
        return tick.fields().stream().map(field -> new FieldUse(field, true)).toList();
    }

    public List<ResultColumn> typedShownColumns() {
        return List.copyOf(shownColumns);
    }

    public List<String> shownColumns() {
        return shownColumns.stream().map(ResultColumn::name).toList();
    }

    public int readingWidth() {
        return readers.size();
    }

    public List<Line> lines() {
        return List.copyOf(lines.values());
    }

    /** Whether an expression names this column of the result. */
    public boolean reads(String column) {
        return namesRead.contains(column);
    }

    /** Whether a part of a tick is named, or is the volume and an indicator reads it. */
    public boolean needs(String part) {
        return part.equals("volume")
                ? tick.fields().stream().anyMatch(field -> field.name().equals(part))
                : namedParts.contains(Names.key(part));
    }

    /** Gives a series its next tick. */
    public void advance(Indicators.History history, Row cells) {
        tickCells = cells;
        history.advance(0);
    }

    /** The reading at a series' latest tick, whose cells these are. */
    public Row read(Indicators.History history, Row cells) {
        tickCells = cells;
        history.use();
        Row read = new Row(readers.size());
        for (int index = 0; index < readers.size(); index++) {
            readers.get(index).evaluate(0).copyTo(read, index);
        }
        return read;
    }

    /** Fills the shown cells of a match that is kept. Those of another are left alone, as the condition may guard them. */
    public Verdict judge(Row match, Row read) {
        resultCells = match;
        readingCells = read;
        if (testsShown) {
            fillShown();
        }
        Value truth = condition.evaluate(0);
        if (!truth.isTrue()) {
            return truth.isNull() && testedIndicators.stream().anyMatch(cell -> read.tag(cell) == Tag.NULL)
                    ? Verdict.LACKS_HISTORY
                    : Verdict.DROPPED;
        }
        if (!testsShown) {
            fillShown();
        }
        return Verdict.KEPT;
    }

    private void fillShown() {
        for (int index = 0; index < shown.size(); index++) {
            shown.get(index).evaluate(0).copyTo(resultCells, firstShown + index);
        }
    }

    /** The one cell of --by, for the match that was kept last. */
    public Row group() {
        Row cell = new Row(1);
        group.evaluate(0).copyTo(cell, 0);
        return cell;
    }

    /** What one expression sees. A column of the result comes before one of the tick. */
    private final class Sight implements Scope {
        private final Compilation query;
        private final boolean isCondition;

        Sight(Compilation query, boolean isCondition) {
            this.query = query;
            this.isCondition = isCondition;
        }

        @Override
        public Typed column(ColumnContext column) {
            String name = Names.of(column.field);
            Optional<Attribute> own = result.called(name);
            if (column.qualifier != null) {
                throw query.mistake(column, "write the column's name alone, with nothing before a dot");
            } else if (own.isPresent()) {
                namesRead.add(own.get().name);
                if (isCondition && !result.attributes().contains(own.get())) {
                    testsShown = true;
                    lines.values().forEach(line -> testedIndicators.set(line.cell));
                }
                return result.read(column, own.get());
            }
            namedParts.add(Names.key(name));
            return reading.read(column, reading.called(name).orElseThrow(() -> unknown(column, name)));
        }

        private BadUsage unknown(ColumnContext column, String name) {
            if (isLater(name)) {
                return query.mistake(
                        column,
                        SafeText.quote(name)
                                + " is known only later, so choosing by it would be hindsight; --sort can use it");
            }
            List<String> known = Stream.of(reading.names(), result.names(), shownColumns())
                    .flatMap(List::stream)
                    .distinct()
                    .toList();
            return query.mistake(
                    column,
                    "unknown column " + SafeText.quote(name)
                            + (IndicatorCalls.names().contains(Names.key(name))
                                    ? "; the indicator is written as in "
                                            + IndicatorFunction.valueOf(Names.key(name)).usage
                                    : Names.advice(name, known)));
        }

        @Override
        public Typed indicator(CallContext call) {
            Attribute value = calls.compile(query, call);
            Trees.descendants(call, ColumnContext.class).forEach(column -> namedParts.add(Names.key(column.field)));
            int cell = reading.slotOf(value);
            testedIndicators.set(cell, isCondition || testedIndicators.get(cell));
            if (value.type == SqlType.NUMBER) {
                lines.putIfAbsent(value, new Line(value.name, cell, IndicatorCalls.givesPrices(call)));
            } else {
                // What crosses is drawn in place of the crossing.
                call.expression().stream()
                        .map(Trees::core)
                        .filter(part -> IndicatorCalls.calledBy(part) != null)
                        .forEach(part -> indicator((CallContext) part));
            }
            return reading.read(call, value);
        }

        @Override
        public Typed call(PatternFunction function, CallContext call) {
            return function == PatternFunction.PREV ? indicator(call) : window(call);
        }

        @Override
        public Typed window(CallContext call) {
            throw query.mistake(
                    call,
                    Names.key(call.name()) + " belongs in a query; to look at earlier ticks here, use an indicator: "
                            + String.join(", ", new TreeSet<>(IndicatorCalls.names()))
                                    .toLowerCase(Locale.ROOT));
        }
    }
}
