package io.tickgrep.sql.plan;

import static io.tickgrep.sql.plan.SqlType.INTERVAL;
import static io.tickgrep.sql.plan.SqlType.NUMBER;
import static io.tickgrep.sql.plan.SqlType.TIME;

import io.tickgrep.sql.value.Arithmetic;
import io.tickgrep.sql.value.Operation;
import io.tickgrep.sql.value.Times;
import io.tickgrep.sql.value.Value;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;

/** Picks the meaning of each arithmetic operator from the types on its two sides. */
final class Operators {
    private record Meaning(SqlType left, String symbol, SqlType right, SqlType result, Operation operation) {}

    private static final List<Meaning> MEANINGS = List.of(
            new Meaning(NUMBER, "+", NUMBER, NUMBER, Arithmetic::add),
            new Meaning(NUMBER, "-", NUMBER, NUMBER, Arithmetic::subtract),
            new Meaning(NUMBER, "*", NUMBER, NUMBER, Arithmetic::multiply),
            new Meaning(NUMBER, "/", NUMBER, NUMBER, Arithmetic::divide),
            new Meaning(NUMBER, "%", NUMBER, NUMBER, Arithmetic::remainder),
            new Meaning(TIME, "-", TIME, INTERVAL, Times::subtract),
            new Meaning(TIME, "+", INTERVAL, TIME, Times::add),
            new Meaning(TIME, "-", INTERVAL, TIME, Times::subtract),
            new Meaning(TIME, "+", NUMBER, TIME, Times::addDays),
            new Meaning(TIME, "-", NUMBER, TIME, Times::subtractDays),
            new Meaning(INTERVAL, "+", TIME, TIME, Times::add),
            new Meaning(INTERVAL, "+", INTERVAL, INTERVAL, Times::add),
            new Meaning(INTERVAL, "-", INTERVAL, INTERVAL, Times::subtract),
            new Meaning(INTERVAL, "*", NUMBER, INTERVAL, Times::multiply),
            new Meaning(NUMBER, "*", INTERVAL, INTERVAL, Times::multiply),
            new Meaning(INTERVAL, "/", NUMBER, INTERVAL, Times::divide),
            new Meaning(INTERVAL, "/", INTERVAL, NUMBER, Arithmetic::divide));

    private Operators() {}

    /** Joins operands of one precedence, from left to right. */
    static Typed chain(Compilation query, ParserRuleContext where, List<Typed> operands, List<Token> operators) {
        SqlType type = operands.get(0).type();
        List<Operation> operations = new ArrayList<>();
        for (int index = 0; index < operators.size(); index++) {
            Meaning meaning = meaning(
                    query, type, operators.get(index), operands.get(index + 1).type());
            if (List.of("/", "%", "||").contains(meaning.symbol())) {
                query.tally().countRisk();
            }
            operations.add(meaning.operation());
            type = meaning.result();
        }
        return new Typed(
                where,
                type,
                Operation.chain(operands.stream().map(query.types()::use).toList(), operations));
    }

    private static Value concatenate(Value left, Value right, Value result) {
        return result.setText(left.text() + right.text());
    }

    private static Meaning meaning(Compilation query, SqlType left, Token operator, SqlType right) {
        String symbol = operator.getText();
        if (symbol.equals("||")) {
            return new Meaning(left, symbol, right, SqlType.TEXT, Operators::concatenate);
        }
        for (Meaning meaning : MEANINGS) {
            if (meaning.symbol().equals(symbol) && left.fits(meaning.left()) && right.fits(meaning.right())) {
                return meaning;
            }
        }
        String problem = "\"" + symbol + "\" cannot join " + left.phrase() + " and " + right.phrase();
        if (left == SqlType.TEXT || right == SqlType.TEXT) {
            problem += "; convert text with CAST(value AS DECIMAL), or join it with ||";
        } else if (left == TIME || left == INTERVAL) {
            problem += "; write a length of time as INTERVAL '5' MINUTE";
        }
        throw query.source().mistake(operator, problem);
    }
}
