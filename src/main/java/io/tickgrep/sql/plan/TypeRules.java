package io.tickgrep.sql.plan;

import io.tickgrep.fault.SafeText;
import io.tickgrep.sql.grammar.SqlParser.ColumnContext;
import io.tickgrep.sql.grammar.SqlParser.DurationContext;
import io.tickgrep.sql.grammar.SqlParser.NumberContext;
import io.tickgrep.sql.grammar.SqlParser.TextContext;
import io.tickgrep.sql.syntax.Names;
import io.tickgrep.sql.syntax.QueryText;
import io.tickgrep.sql.value.Expression;
import io.tickgrep.sql.value.Logic;
import io.tickgrep.sql.value.Times;
import io.tickgrep.sql.value.TimesOfDay;
import io.tickgrep.sql.value.Transform;
import io.tickgrep.sql.value.WallClock;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Checks that operands have the types that their place calls for. */
record TypeRules(QueryText source, FieldNeeds fields, Variables variables, WallClock clock) {
    /** Operands of one type. */
    record Alike(SqlType type, List<Expression> expressions) {
        Expression get(int index) {
            return expressions.get(index);
        }

        List<Expression> rest() {
            return expressions.subList(1, expressions.size());
        }
    }

    /** The expression of an operand that is computed with, which makes a cell of another type a bad row. */
    Expression use(Typed operand) {
        if (operand.origin() != null) {
            fields.computeWith(operand.origin());
        }
        Transform place = clock::place;
        return operand.type() == SqlType.TIME && !clock.isUtc() ? place.of(operand.expression()) : operand.expression();
    }

    /** The same, for an operand that is put in order. */
    Expression ordered(Typed operand) {
        noteOrdered(List.of(operand));
        return use(operand);
    }

    /** Notes operands that are compared for which is greater. */
    List<Typed> noteOrdered(List<Typed> operands) {
        if (operands.stream().allMatch(operand -> operand.type() == SqlType.TEXT)) {
            List<String> literals = operands.stream()
                    .map(operand -> Trees.core(operand.where()))
                    .filter(TextContext.class::isInstance)
                    .map(text -> Names.unquoted(text.getStart()))
                    .toList();
            operands.stream()
                    .map(Typed::origin)
                    .filter(Objects::nonNull)
                    .forEach(field -> fields.order(field, literals));
        }
        return operands;
    }

    /** Operands that are compared. Beside a number, a difference of dates is its days. */
    Alike compared(List<Typed> operands) {
        Transform days = Times::toDays;
        boolean anyNumber = operands.stream().anyMatch(operand -> operand.type() == SqlType.NUMBER);
        return alike(operands.stream()
                .map(operand -> anyNumber
                                && operand.type() == SqlType.INTERVAL
                                && !(Trees.core(operand.where()) instanceof DurationContext)
                        ? new Typed(operand.where(), SqlType.NUMBER, days.of(operand.expression()))
                        : operand)
                .toList());
    }

    Expression require(Typed operand, SqlType wanted) {
        Typed given = adapt(operand, wanted);
        if (!given.type().fits(wanted)) {
            throw source.mistake(
                    given.where(), describe(given) + ", but " + wanted.phrase() + " is needed" + advice(given, wanted));
        }
        return use(given);
    }

    /** Operands that are compared with each other, or that are the outcomes of one choice. */
    Alike alike(List<Typed> operands) {
        SqlType wanted = operands.stream()
                .map(Typed::type)
                .filter(type -> type != SqlType.TEXT && type != SqlType.NULL)
                .findFirst()
                .orElse(SqlType.TEXT);
        List<Typed> given =
                operands.stream().map(operand -> adapt(operand, wanted)).toList();
        Typed model = given.stream()
                .filter(operand -> operand.type() != SqlType.NULL)
                .findFirst()
                .orElse(given.get(0));
        for (Typed operand : given) {
            if (!operand.type().fits(model.type())) {
                throw source.mistake(
                        operand.where(),
                        describe(operand) + ", but " + describe(model) + advice(operand, model.type()));
            }
        }
        if (given.get(0).isClassifier()) {
            given.forEach(this::checkClassifierCase);
        }
        return new Alike(model.type(), given.stream().map(this::use).toList());
    }

    private String describe(Typed operand) {
        String written = Trees.core(operand.where()) instanceof ColumnContext column && column.qualifier == null
                ? Names.of(column.field)
                : source.excerpt(operand.where());
        return SafeText.quote(written) + " is " + operand.type().phrase();
    }

    /** Names ignore case and text does not, so this slip would otherwise match nothing, in silence. */
    private void checkClassifierCase(Typed operand) {
        if (Trees.core(operand.where()) instanceof TextContext text) {
            String written = Names.unquoted(text.getStart());
            for (String name : variables.classifiers()) {
                if (name.equalsIgnoreCase(written) && !name.equals(written)) {
                    throw source.mistake(text, "CLASSIFIER spells this variable '" + SafeText.escape(name) + "'");
                }
            }
        }
    }

    /** Times are written as quoted text, and files hold times of day and true or false as text. */
    private Typed adapt(Typed operand, SqlType wanted) {
        if (Trees.core(operand.where()) instanceof TextContext text && operand.type() == SqlType.TEXT) {
            return wanted == SqlType.TIME || wanted == SqlType.TIME_OF_DAY
                    ? new Literals(source).time(text, text.getStart(), wanted)
                    : operand;
        }
        if (operand.type() != SqlType.TEXT || operand.origin() == null) {
            return operand;
        }
        Transform parse = wanted == SqlType.BOOLEAN ? Logic::parse : TimesOfDay::parse;
        return wanted == SqlType.BOOLEAN || wanted == SqlType.TIME_OF_DAY
                ? new Typed(operand.where(), wanted, parse.of(operand.expression()))
                : operand;
    }

    private static String advice(Typed operand, SqlType wanted) {
        if (wanted == SqlType.TEXT && Trees.core(operand.where()) instanceof NumberContext number) {
            return "; a symbol or a code goes in single quotes: '" + number.getText()
                    + "'; to compare amounts, convert the text, as in CAST(TRIM(value, '%') AS DECIMAL)";
        }
        Set<SqlType> clash = EnumSet.of(operand.type(), wanted);
        if (clash.equals(EnumSet.of(SqlType.TEXT, SqlType.NUMBER))) {
            return "; write a number without quotes, or convert text with CAST(value AS DECIMAL)";
        }
        if (clash.equals(EnumSet.of(SqlType.INTERVAL, SqlType.NUMBER))) {
            return "; write a length of time as INTERVAL '5' MINUTE, or count its units with TIMESTAMPDIFF";
        }
        if (clash.equals(EnumSet.of(SqlType.TIME, SqlType.TIME_OF_DAY))) {
            return "; take the time of day with CAST(ts AS TIME)";
        }
        return clash.contains(SqlType.TIME) ? "; write a time as TIMESTAMP '2024-03-04 09:30:00'" : "";
    }
}
