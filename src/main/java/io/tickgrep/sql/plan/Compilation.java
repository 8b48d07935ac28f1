package io.tickgrep.sql.plan;

import io.tickgrep.fault.BadUsage;
import io.tickgrep.fault.Counts;
import io.tickgrep.sql.grammar.SqlParser.CallContext;
import io.tickgrep.sql.grammar.SqlParser.ExpressionContext;
import io.tickgrep.sql.grammar.SqlParser.OrderByContext;
import io.tickgrep.sql.match.Bindings;
import io.tickgrep.sql.match.Probes;
import io.tickgrep.sql.syntax.Names;
import io.tickgrep.sql.syntax.QueryText;
import io.tickgrep.sql.value.Expression;
import io.tickgrep.sql.value.SortTerm;
import io.tickgrep.sql.value.Value;
import io.tickgrep.sql.value.WallClock;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.jspecify.annotations.Nullable;

/** What all the expressions of one query share while they are compiled. */
record Compilation(
        QueryText source,
        FieldNeeds fields,
        Variables variables,
        Bindings bindings,
        Probes probes,
        CostTally tally,
        StreamingCheck streaming,
        WallClock clock) {
    /** For expressions outside any pattern. */
    static Compilation of(QueryText source, WallClock clock) {
        return of(source, new Variables(source), clock);
    }

    static Compilation of(QueryText source, Variables variables, WallClock clock) {
        return new Compilation(
                source,
                new FieldNeeds(),
                variables,
                new Bindings(variables.classifiers()),
                new Probes(),
                new CostTally(),
                new StreamingCheck(),
                clock);
    }

    /** A missing condition is true. */
    Expression condition(@Nullable ExpressionContext condition, Scope scope) {
        return condition == null ? row -> Value.TRUE : types().require(compile(condition, scope), SqlType.BOOLEAN);
    }

    List<SortTerm> sortTerms(@Nullable OrderByContext order, Scope scope) {
        return Trees.sortItems(order).stream()
                .map(item -> new SortTerm(
                        types().ordered(compile(item.expression(), scope)), item.DESC() != null, item.FIRST() != null))
                .toList();
    }

    Typed compile(ParserRuleContext expression, Scope scope) {
        return new ExpressionCompiler(this, scope).compile(expression);
    }

    List<Typed> compileAll(List<? extends ParserRuleContext> expressions, Scope scope) {
        return new ExpressionCompiler(this, scope).compileAll(expressions);
    }

    TypeRules types() {
        return new TypeRules(source, fields, variables, clock);
    }

    Literals literals() {
        return new Literals(source);
    }

    BadUsage mistake(ParserRuleContext where, String message) {
        return source.mistake(where, message);
    }

    void checkArguments(CallContext call, int least, int most) {
        String name = Names.key(call.name());
        if (call.star() != null) {
            throw mistake(call.star(), name + " cannot take *");
        }
        int count = call.expression().size();
        if (count < least || count > most) {
            String wanted = most == Integer.MAX_VALUE
                    ? "at least " + Counts.of(least, "argument")
                    : (least == most ? "" : least + " or ") + Counts.of(most, "argument");
            throw mistake(call, name + " takes " + wanted + ", not " + count);
        }
    }
}
