package io.tickgrep.sql.plan;

import io.tickgrep.sql.grammar.SqlParser.CallContext;
import io.tickgrep.sql.value.CalendarUnit;
import io.tickgrep.sql.value.Expression;
import io.tickgrep.sql.value.Operation;
import io.tickgrep.sql.value.Times;
import io.tickgrep.sql.value.Transform;
import io.tickgrep.sql.value.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.antlr.v4.runtime.Token;

/** The functions of times. A unit is a bare word or a text. */
record TimeFunctions(Compilation query, ScalarCall scalar, CallContext call) {
    static final Map<String, Function<ScalarCall, Typed>> BY_NAME = new HashMap<>();

    static {
        define(TimeFunctions::wholeUnits, "TIMESTAMPDIFF", "DATE_DIFF");
        define(TimeFunctions::boundaries, "DATEDIFF");
        define(TimeFunctions::truncate, "DATE_TRUNC");
        define(TimeFunctions::add, "DATEADD", "TIMESTAMPADD", "DATE_ADD");
        define(TimeFunctions::part, "DATE_PART");
        define(each -> each.conversions().toDate(each.call, each.only()), "DATE", "TO_DATE");
        define(each -> each.conversions().toTimeOfDay(each.call, each.only()), "TIME", "TO_TIME");
        Conversions.TIME_FIELDS
                .keySet()
                .forEach(name -> define(each -> each.conversions().extract(each.call, name, each.only()), name));
    }

    private static void define(Function<TimeFunctions, Typed> function, String... names) {
        for (String name : names) {
            BY_NAME.put(name, scalar -> function.apply(new TimeFunctions(scalar.query(), scalar, scalar.call())));
        }
    }

    /** As Trino and Flink count: from 09:59 to 10:01 is no hours. */
    private Typed wholeUnits() {
        long unit = query.literals().unit(unitToken(3), unitName()).bits();
        return ofTwoTimes((end, start, result) ->
                result.setInteger(Times.subtract(end, start, result).bits() / unit));
    }

    /** As Snowflake and DuckDB count: from 09:59 to 10:01 is one hour. */
    private Typed boundaries() {
        CalendarUnit unit = query.literals().calendarUnit(unitToken(3), unitName());
        return ofTwoTimes(
                (end, start, result) -> result.setInteger(query.clock().boundaries(start, end, unit)));
    }

    private Typed truncate() {
        CalendarUnit unit = query.literals().calendarUnit(unitToken(2), unitName());
        Transform truncate = (time, result) -> query.clock().truncate(time, unit, result);
        return new Typed(call, SqlType.TIME, truncate.of(argument(1, SqlType.TIME)));
    }

    private Typed add() {
        Value unit = query.literals().unit(unitToken(3), unitName());
        return new Typed(
                call,
                SqlType.TIME,
                Operation.chain(
                        List.of(argument(1, SqlType.NUMBER), row -> unit, argument(2, SqlType.TIME)),
                        List.of(Times::multiply, Times::add)));
    }

    private Typed part() {
        query.checkArguments(call, 2, 2);
        return conversions().extract(call, unitName(), scalar.argument(1));
    }

    private Typed ofTwoTimes(Operation endAndStart) {
        Expression start = argument(1, SqlType.TIME);
        return new Typed(
                call, SqlType.NUMBER, Operation.chain(List.of(argument(2, SqlType.TIME), start), List.of(endAndStart)));
    }

    private Token unitToken(int arguments) {
        query.checkArguments(call, arguments, arguments);
        return call.expression(0).getStart();
    }

    private String unitName() {
        return Literals.word(call.expression(0));
    }

    private Expression argument(int index, SqlType type) {
        return query.types().require(scalar.argument(index), type);
    }

    private Typed only() {
        return scalar.slow().arguments(1, 1).get(0);
    }

    private Conversions conversions() {
        return new Conversions(query);
    }
}
