package io.tickgrep.sql.plan;

import static java.util.Map.entry;

import io.tickgrep.fault.SafeText;
import io.tickgrep.sql.grammar.SqlParser.CallContext;
import io.tickgrep.sql.plan.TypeRules.Alike;
import io.tickgrep.sql.syntax.Names;
import io.tickgrep.sql.value.Arithmetic;
import io.tickgrep.sql.value.Expression;
import io.tickgrep.sql.value.Logic;
import io.tickgrep.sql.value.Operation;
import io.tickgrep.sql.value.Reals;
import io.tickgrep.sql.value.Times;
import io.tickgrep.sql.value.Transform;
import io.tickgrep.sql.value.Value;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.apache.commons.lang3.StringUtils;

/** A call of a function that needs nothing but its arguments. */
record ScalarCall(Compilation query, Scope scope, CallContext call) {
    private static final Map<String, Function<ScalarCall, Typed>> FUNCTIONS = Map.ofEntries(
            entry("ABS", ScalarCall::absolute),
            entry("SIGN", call -> call.ofNumber((number, result) -> result.setInteger(Arithmetic.sign(number)))),
            entry("SQRT", call -> call.slow().ofNumber(Arithmetic::squareRoot)),
            entry("MOD", call -> call.slow().ofTwo(SqlType.NUMBER, Arithmetic::remainder)),
            entry("LN", call -> call.slow().ofNumber(Reals::logarithm)),
            entry("EXP", call -> call.slow().ofNumber(Reals::exponential)),
            entry("POWER", call -> call.slow().ofTwo(SqlType.NUMBER, Reals::power)),
            entry("POW", call -> call.slow().ofTwo(SqlType.NUMBER, Reals::power)),
            entry("ROUND", call -> call.round(RoundingMode.HALF_UP)),
            entry("TRUNC", call -> call.round(RoundingMode.DOWN)),
            entry("TRUNCATE", call -> call.round(RoundingMode.DOWN)),
            entry("FLOOR", call -> call.round(RoundingMode.FLOOR)),
            entry("CEIL", call -> call.round(RoundingMode.CEILING)),
            entry("CEILING", call -> call.round(RoundingMode.CEILING)),
            entry("LEAST", call -> call.fold((left, right, result) -> right.compare(left) < 0 ? right : left)),
            entry("GREATEST", call -> call.fold((left, right, result) -> right.compare(left) > 0 ? right : left)),
            entry("COALESCE", ScalarCall::coalesce),
            entry("IFNULL", ScalarCall::coalesce),
            entry("NVL", ScalarCall::coalesce),
            entry("NULLIF", ScalarCall::nullIf),
            entry("IF", ScalarCall::choice),
            entry("IFF", ScalarCall::choice),
            entry("UPPER", call -> call.ofText(text -> text.toUpperCase(Locale.ROOT))),
            entry("LOWER", call -> call.ofText(text -> text.toLowerCase(Locale.ROOT))),
            entry("TRIM", ScalarCall::trim));

    Typed compile() {
        String name = Names.of(call.name());
        Function<ScalarCall, Typed> function =
                FUNCTIONS.getOrDefault(Names.key(name), TimeFunctions.BY_NAME.get(Names.key(name)));
        if (function != null) {
            return function.apply(this);
        }
        Set<String> known = new TreeSet<>(FUNCTIONS.keySet());
        known.addAll(TimeFunctions.BY_NAME.keySet());
        known.addAll(PatternFunction.names());
        known.addAll(IndicatorCalls.names());
        // Many real functions are a letter or two from one of ours, so only the closest slips are guessed at.
        String advice = Names.nearest(name, known)
                .filter(nearest -> name.length() > 3 && nearest.regionMatches(true, 0, name, 0, 2))
                .map(nearest -> "did you mean " + nearest + "?")
                .orElse("the functions are " + String.join(", ", known));
        throw query.mistake(call, "the function " + SafeText.quote(name) + " is not supported; " + advice);
    }

    List<Typed> arguments(int least, int most) {
        query.checkArguments(call, least, most);
        return query.compileAll(call.expression(), scope);
    }

    Typed argument(int index) {
        return query.compile(call.expression(index), scope);
    }

    ScalarCall slow() {
        query.tally().countRisk();
        return this;
    }

    private Typed ofNumber(Transform transform) {
        return new Typed(
                call,
                SqlType.NUMBER,
                transform.of(query.types().require(arguments(1, 1).get(0), SqlType.NUMBER)));
    }

    private Typed ofTwo(SqlType type, Operation operation) {
        List<Expression> operands = arguments(2, 2).stream()
                .map(argument -> query.types().require(argument, type))
                .toList();
        return new Typed(call, type, Operation.chain(operands, List.of(operation)));
    }

    private Typed ofText(UnaryOperator<String> change) {
        Transform transform = (text, result) -> result.setText(change.apply(text.text()));
        return new Typed(
                call,
                SqlType.TEXT,
                transform.of(query.types().require(slow().arguments(1, 1).get(0), SqlType.TEXT)));
    }

    /** Takes spaces off both ends, or any of the characters in a second argument. */
    private Typed trim() {
        query.checkArguments(call, 1, 2);
        Operation strip = (text, unwanted, result) -> result.setText(StringUtils.strip(text.text(), unwanted.text()));
        return call.expression().size() == 1 ? ofText(String::strip) : slow().ofTwo(SqlType.TEXT, strip);
    }

    private Typed absolute() {
        Typed argument = arguments(1, 1).get(0);
        SqlType type = argument.type() == SqlType.INTERVAL ? SqlType.INTERVAL : SqlType.NUMBER;
        Transform negate = type == SqlType.INTERVAL ? Times::negate : Arithmetic::negate;
        Transform absolute = (value, result) -> Arithmetic.sign(value) < 0 ? negate.apply(value, result) : value;
        return new Typed(call, type, absolute.of(query.types().require(argument, type)));
    }

    private Typed round(RoundingMode mode) {
        slow().query().checkArguments(call, 1, 2);
        if (call.expression().size() == 1) {
            Typed argument = argument(0);
            Transform round = (number, result) -> Arithmetic.round(number, 0, mode, result);
            // Oracle's way to take the date.
            return argument.type() == SqlType.TIME && mode == RoundingMode.DOWN
                    ? new Conversions(query).toDate(call, argument)
                    : new Typed(call, SqlType.NUMBER, round.of(query.types().require(argument, SqlType.NUMBER)));
        }
        BigDecimal most = BigDecimal.valueOf(Value.MAX_DIGITS + 1);
        return ofTwo(
                SqlType.NUMBER,
                (number, places, result) -> Arithmetic.round(
                        number, places.decimal().min(most).max(most.negate()).intValue(), mode, result));
    }

    private Typed fold(Operation pick) {
        Alike all = query.types().alike(query.types().noteOrdered(arguments(1, Integer.MAX_VALUE)));
        return new Typed(
                call,
                all.type(),
                Operation.chain(
                        all.expressions(), Collections.nCopies(all.rest().size(), pick)));
    }

    private Typed coalesce() {
        Alike all = query.types().alike(arguments(1, Integer.MAX_VALUE));
        return new Typed(call, all.type(), Logic.coalesce(all.expressions()));
    }

    private Typed nullIf() {
        Alike both = query.types().alike(arguments(2, 2));
        return new Typed(call, both.type(), Logic.nullIf(both.get(0), both.get(1)));
    }

    private Typed choice() {
        List<Typed> arguments = arguments(3, 3);
        Expression condition = query.types().require(arguments.get(0), SqlType.BOOLEAN);
        Alike outcomes = query.types().alike(arguments.subList(1, 3));
        return new Typed(
                call, outcomes.type(), Logic.choose(row -> Value.TRUE, List.of(condition), outcomes.expressions()));
    }
}
