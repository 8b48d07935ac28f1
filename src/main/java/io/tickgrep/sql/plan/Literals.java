package io.tickgrep.sql.plan;

import io.tickgrep.data.table.Tag;
import io.tickgrep.fault.SafeText;
import io.tickgrep.sql.grammar.SqlParser.CallContext;
import io.tickgrep.sql.grammar.SqlParser.IntervalContext;
import io.tickgrep.sql.grammar.SqlParser.TimeContext;
import io.tickgrep.sql.syntax.Names;
import io.tickgrep.sql.syntax.QueryText;
import io.tickgrep.sql.value.Arithmetic;
import io.tickgrep.sql.value.CalendarUnit;
import io.tickgrep.sql.value.RowFault;
import io.tickgrep.sql.value.Times;
import io.tickgrep.sql.value.TimesOfDay;
import io.tickgrep.sql.value.Transform;
import io.tickgrep.sql.value.Value;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;

/** Reads the values that are written out in a query. */
record Literals(QueryText source) {
    static final int MAX_OFFSET = 10_000_000;

    // The units of an interval that has several, and how each is written after the one before.
    private static final List<CalendarUnit> CLOCK_UNITS =
            List.of(CalendarUnit.DAY, CalendarUnit.HOUR, CalendarUnit.MINUTE, CalendarUnit.SECOND);
    private static final List<String> CLOCK_FORMS =
            List.of("", " +([01]?[0-9]|2[0-3])", ":([0-5]?[0-9])", ":([0-5]?[0-9](?:\\.[0-9]+)?)");
    private static final List<String> CLOCK_EXAMPLE = List.of(" 1", " 02", ":30", ":15.5");

    static Typed constant(ParserRuleContext where, SqlType type, Value value) {
        return new Typed(where, type, row -> value);
    }

    Typed number(ParserRuleContext number) {
        return constant(number, SqlType.NUMBER, number(number.getStart()));
    }

    Value number(Token number) {
        return read(number, number.getText(), Arithmetic::parse);
    }

    Typed time(ParserRuleContext where, Token text, SqlType type) {
        return constant(
                where, type, read(text, Names.unquoted(text), type == SqlType.TIME ? Times::parse : TimesOfDay::parse));
    }

    /** {@code DATE '...'}, {@code TIME '...'} or {@code TIMESTAMP '...'}. */
    Typed time(TimeContext literal) {
        String kind = Names.key(literal.WORD().getText());
        Token text = literal.STRING().getSymbol();
        if (kind.equals("TIME")) {
            return time(literal, text, SqlType.TIME_OF_DAY);
        }
        if (!List.of("DATE", "TIMESTAMP").contains(kind)) {
            throw source.mistake(
                    literal,
                    SafeText.quote(kind)
                            + " before a quoted text is not supported; write DATE, TIME, TIMESTAMP or an operator");
        }
        Value time = read(text, Names.unquoted(text), Times::parse);
        if (kind.equals("DATE") && time.tag() != Tag.DATE) {
            throw source.mistake(text, "a DATE has no time of day; write TIMESTAMP instead");
        }
        return constant(literal, SqlType.TIME, kind.equals("DATE") ? time : Times.toTimestamp(time, time));
    }

    /** The unit comes after the amount, either inside its quotes or outside. */
    Value interval(IntervalContext literal) {
        if (literal.lastUnit != null) {
            return intervalOfUnits(literal);
        }
        String written = Names.unquoted(literal.amount) + (literal.unit == null ? "" : " " + literal.unit.getText());
        String[] parts = written.strip().split("\\s+", -1);
        if (parts.length != 2) {
            throw source.mistake(literal, "an interval is one amount and one unit, such as INTERVAL '90' SECOND");
        }
        Value unit = unit(literal.unit == null ? literal.amount : literal.unit, parts[1]);
        return amount(literal.amount, parts[0], unit);
    }

    /** {@code INTERVAL '1 02:30:00' DAY TO SECOND}, and any shorter run of those units. */
    private Value intervalOfUnits(IntervalContext literal) {
        int first = CLOCK_UNITS.indexOf(calendarUnit(literal.unit, literal.unit.getText()));
        int last = CLOCK_UNITS.indexOf(calendarUnit(literal.lastUnit, literal.lastUnit.getText()));
        if (first < 0 || last <= first) {
            throw source.mistake(
                    literal.unit, "an interval runs from a larger to a smaller one of DAY, HOUR, MINUTE and SECOND");
        }
        StringBuilder form = new StringBuilder("([+-]?)([0-9]+)");
        for (int unit = first + 1; unit <= last; unit++) {
            form.append(CLOCK_FORMS.get(unit));
        }
        Matcher parts = Pattern.compile(form.toString())
                .matcher(Names.unquoted(literal.amount).strip());
        if (!parts.matches()) {
            String example =
                    String.join("", CLOCK_EXAMPLE.subList(first, last + 1)).substring(1);
            throw source.mistake(literal.amount, "such an interval is written as in '" + example + "'");
        }
        BigDecimal nanoseconds = BigDecimal.ZERO;
        for (int unit = first; unit <= last; unit++) {
            nanoseconds = nanoseconds.add(new BigDecimal(parts.group(1) + parts.group(2 + unit - first))
                    .multiply(BigDecimal.valueOf(CLOCK_UNITS.get(unit).nanoseconds())));
        }
        return amount(literal.amount, nanoseconds.toPlainString(), new Value().set(Tag.INTERVAL, 1));
    }

    private Value amount(Token where, String number, Value unit) {
        return read(where, number, (text, result) -> Times.multiply(Arithmetic.parse(text, result), unit, result));
    }

    /** An interval of one unit. */
    Value unit(Token where, String name) {
        CalendarUnit unit = calendarUnit(where, name);
        if (unit.nanoseconds() == 0) {
            throw source.mistake(where, unit + " is not supported here, as its length varies; use DAY or WEEK");
        }
        return new Value().set(Tag.INTERVAL, unit.nanoseconds());
    }

    CalendarUnit calendarUnit(Token where, String name) {
        List<String> known = Stream.of(CalendarUnit.values()).map(Enum::name).toList();
        String singular = Names.key(name).replaceFirst("S$", "");
        if (!known.contains(singular)) {
            throw source.mistake(where, "unknown unit " + SafeText.quote(name) + Names.advice(name, known));
        }
        return CalendarUnit.valueOf(singular);
    }

    /** An argument that is a bare word or a text, such as a unit. */
    static String word(ParserRuleContext argument) {
        return argument.getStart().equals(argument.getStop())
                ? Names.unquoted(argument.getStart())
                : argument.getText();
    }

    /** The second argument of PREV, NEXT, FIRST or LAST. */
    int offset(CallContext call, int absent) {
        ParserRuleContext offset = call.expression(1);
        return offset == null ? absent : count(offset.getStart(), offset.getText(), "an offset", MAX_OFFSET);
    }

    int count(Token where, String digits, String what, int most) {
        if (!digits.matches("[0-9]{1,9}") || Integer.parseInt(digits) > most) {
            throw source.mistake(
                    where,
                    String.format(Locale.ROOT, "%s must be a whole number from 0 to the limit of %,d", what, most));
        }
        return Integer.parseInt(digits);
    }

    private Value read(Token where, String text, Transform parser) {
        try {
            return parser.apply(new Value().setText(text), new Value());
        } catch (RowFault malformed) {
            throw source.mistake(where, String.valueOf(malformed.getMessage()));
        }
    }
}
