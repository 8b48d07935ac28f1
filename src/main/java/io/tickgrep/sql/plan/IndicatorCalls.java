package io.tickgrep.sql.plan;

import io.tickgrep.fault.BadUsage;
import io.tickgrep.fault.Counts;
import io.tickgrep.fault.SafeText;
import io.tickgrep.sql.grammar.SqlParser.CallContext;
import io.tickgrep.sql.grammar.SqlParser.ColumnContext;
import io.tickgrep.sql.grammar.SqlParser.ExpressionContext;
import io.tickgrep.sql.grammar.SqlParser.NumberContext;
import io.tickgrep.sql.indicator.IndicatorFunction;
import io.tickgrep.sql.indicator.IndicatorFunction.Input;
import io.tickgrep.sql.indicator.Indicators;
import io.tickgrep.sql.syntax.Names;
import io.tickgrep.sql.value.Expression;
import io.tickgrep.sql.value.Logic;
import io.tickgrep.sql.value.Times;
import io.tickgrep.sql.value.Transform;
import io.tickgrep.sql.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.antlr.v4.runtime.ParserRuleContext;
import org.jspecify.annotations.Nullable;

/** Compiles the calls of indicators over one relation's rows. Calls that are spelled alike share their work. */
final class IndicatorCalls {
    private static final int LONGEST = 100_000;
    private static final int MOST = 200;
    private static final Map<String, IndicatorFunction> BY_NAME =
            Stream.of(IndicatorFunction.values()).collect(Collectors.toMap(Enum::name, function -> function));

    final Indicators indicators = new Indicators();

    private final Relation rows;
    private final long dayShift;
    private final Map<String, Attribute> compiled = new HashMap<>();

    /** A day of trading begins {@code dayShift} nanoseconds before midnight. */
    IndicatorCalls(Relation rows, long dayShift) {
        this.rows = rows;
        this.dayShift = dayShift;
    }

    static Set<String> names() {
        return BY_NAME.keySet();
    }

    /** The indicator that a part calls, if any. PREV of an expression is left to the scope, as a match has its own. */
    static @Nullable IndicatorFunction calledBy(ParserRuleContext part) {
        if (!(part instanceof CallContext call)) {
            return null;
        }
        IndicatorFunction function = BY_NAME.get(Names.key(call.name()));
        boolean namesNoValue = call.star() == null
                && call.expression().size() < 2
                && call.expression().stream().allMatch(IndicatorCalls::isNumber);
        return function == IndicatorFunction.PREV && !namesNoValue ? null : function;
    }

    /** Its producer gives the value at the row that the indicators took last. */
    Attribute compile(Compilation query, CallContext call) {
        Attribute known = compiled.get(Trees.spelling(call));
        if (known == null) {
            known = Attribute.of(query.source().excerpt(call), new Call(query, call).compile());
            compiled.put(Trees.spelling(call), known);
        }
        if (compiled.size() > MOST) {
            throw query.mistake(call, "there are more indicators than the limit of " + MOST);
        }
        return known;
    }

    /** Whether a call that has been compiled gives prices. */
    static boolean givesPrices(ParserRuleContext part) {
        ParserRuleContext core = Trees.core(part);
        if (core instanceof CallContext call) {
            IndicatorFunction function = BY_NAME.get(Names.key(call.name()));
            return function != null
                    && function.keepsUnit()
                    && (call.expression().isEmpty() || isNumber(call.expression(0)) || givesPrices(call.expression(0)));
        }
        return core instanceof ColumnContext column
                && List.of("OPEN", "HIGH", "LOW", "CLOSE", "PRICE").contains(Names.key(column.field));
    }

    private static boolean isNumber(ParserRuleContext argument) {
        return Trees.core(argument) instanceof NumberContext;
    }

    /** One call, and the scope of its arguments, which see one row. */
    private final class Call implements Scope {
        private final Compilation query;
        private final CallContext call;
        private final IndicatorFunction function;

        Call(Compilation query, CallContext call) {
            this.query = query;
            this.call = call;
            function = Objects.requireNonNull(BY_NAME.get(Names.key(call.name())));
        }

        Typed compile() {
            List<ExpressionContext> arguments = call.expression();
            boolean lacksLength = function.looksOneBack()
                    && arguments.size() < 2
                    && arguments.stream().noneMatch(IndicatorCalls::isNumber);
            int given = arguments.size() - (lacksLength ? 0 : function.lengths);
            if (call.star() != null || (given != function.expressions && (given != 0 || function.expressions != 1))) {
                throw misuse(call);
            }
            int[] lengths = lacksLength
                    ? new int[] {1}
                    : arguments.stream().skip(given).mapToInt(this::length).toArray();
            List<Typed> inputs = new ArrayList<>(query.compileAll(arguments.subList(0, given), this));
            if (given < function.expressions) {
                inputs.add(input(Input.CLOSE));
            }
            function.inputs.forEach(own -> inputs.add(input(own)));
            SqlType type = function == IndicatorFunction.PREV ? inputs.get(0).type() : SqlType.NUMBER;
            List<Expression> values = inputs.stream()
                    .map(input -> query.types().require(input, type))
                    .toList();
            return new Typed(
                    call,
                    function.isCrossing() ? SqlType.BOOLEAN : type,
                    indicators.add(() -> function.start(lengths), values));
        }

        private int length(ExpressionContext argument) {
            if (!isNumber(argument)) {
                throw misuse(argument);
            }
            String digits = Trees.core(argument).getText();
            if (!digits.matches("0*[1-9][0-9]{0,5}") || Integer.parseInt(digits) > LONGEST) {
                throw query.mistake(
                        argument, "a length is a whole number from 1 to the limit of " + Counts.of(LONGEST, "row"));
            }
            return Integer.parseInt(digits);
        }

        private BadUsage misuse(ParserRuleContext where) {
            return query.mistake(where, function + " is written as in " + function.usage);
        }

        private Typed input(Input input) {
            return switch (input) {
                case CLOSE -> named(List.of("close", "price"));
                case HIGH -> named(List.of("high", "close", "price"));
                case LOW -> named(List.of("low", "close", "price"));
                case VOLUME -> named(IndicatorFunction.VOLUME_NAMES);
                case TRADED -> {
                    Value none = new Value().setInteger(0);
                    Expression volume = query.types().require(input(Input.VOLUME), SqlType.NUMBER);
                    yield new Typed(call, SqlType.NUMBER, Logic.coalesce(List.of(volume, row -> none)));
                }
                case DAY -> day(named(List.of("ts")));
            };
        }

        private Typed day(Typed time) {
            if (time.type() != SqlType.TIME) {
                throw query.mistake(call, function + " needs times, and the input has none");
            }
            Transform number = (value, result) ->
                    result.setInteger(Math.floorDiv(query.clock().local(value) + dayShift, Times.DAY));
            return new Typed(call, SqlType.NUMBER, number.of(query.types().use(time)));
        }

        private Typed named(List<String> names) {
            for (String name : names) {
                Optional<Attribute> found = rows.called(name);
                if (found.isPresent()) {
                    return rows.read(call, found.get());
                }
            }
            throw query.mistake(
                    call, function + " needs a column called " + names.get(0) + "; name one with --columns or AS");
        }

        @Override
        public Typed column(ColumnContext column) {
            Attribute found = rows.find(column.field);
            if (found == null) {
                throw query.mistake(
                        column,
                        "an indicator is worked out at every row, and no row has a column "
                                + SafeText.quote(Names.of(column.field))
                                + Names.advice(Names.of(column.field), rows.names()));
            }
            return rows.read(column, found);
        }

        @Override
        public Typed indicator(CallContext inner) {
            Attribute value = IndicatorCalls.this.compile(query, inner);
            return new Typed(inner, value.type, value.producer.get());
        }

        @Override
        public Typed call(PatternFunction other, CallContext inner) {
            return other == PatternFunction.PREV ? indicator(inner) : window(inner);
        }

        @Override
        public Typed window(CallContext inner) {
            throw query.mistake(
                    inner,
                    Names.key(inner.name())
                            + " cannot go inside an indicator, which sees each row and those before it");
        }
    }
}
