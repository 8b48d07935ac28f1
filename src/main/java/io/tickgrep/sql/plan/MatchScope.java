package io.tickgrep.sql.plan;

import io.tickgrep.sql.grammar.SqlParser.CallContext;
import io.tickgrep.sql.grammar.SqlParser.ColumnContext;
import io.tickgrep.sql.match.Navigation;
import io.tickgrep.sql.match.NavigationProbe;
import io.tickgrep.sql.match.NavigationProbe.Detail;
import io.tickgrep.sql.match.Probe;
import io.tickgrep.sql.match.Probes;
import io.tickgrep.sql.match.RowSet;
import io.tickgrep.sql.value.Expression;
import io.tickgrep.sql.value.Value;
import java.util.List;
import java.util.function.Function;
import java.util.function.LongSupplier;
import org.antlr.v4.runtime.ParserRuleContext;

/**
 * DEFINE and MEASURES, where an expression sees a match.
 *
 * @param defined the variable whose condition this is, or {@link #MEASURES}
 */
record MatchScope(Compilation query, Arrangement arrangement, int defined) implements Scope {
    static final int MEASURES = -1;

    /** Which row of a set is meant. */
    private record Pick(boolean first, int offset, boolean whole) {
        static final Pick LATEST = new Pick(false, 0, false);
    }

    @Override
    public Typed column(ColumnContext column) {
        PatternFunction function = PatternFunction.namedBy(column);
        if (function != null
                && function != PatternFunction.CLASSIFIER
                && arrangement.rows().find(column.field) == null) {
            return counter(function, column);
        }
        return navigate(column, Pick.LATEST, row -> row.column(column));
    }

    @Override
    public Typed window(CallContext call) {
        return navigate(call, Pick.LATEST, row -> row.window(call));
    }

    @Override
    public Typed indicator(CallContext call) {
        return navigate(call, Pick.LATEST, row -> row.indicator(call));
    }

    @Override
    public Typed call(PatternFunction function, CallContext call) {
        return switch (function) {
            case FIRST, LAST -> navigate(call, pick(call), row -> query.compile(call.expression(0), row));
            case PREV, NEXT, LAG, LEAD -> shift(function, call);
            case CLASSIFIER -> navigate(call, Pick.LATEST, row -> row.call(function, call));
            case MATCH_NUMBER, MATCH_SEQUENCE_NUMBER -> {
                query.checkArguments(call, 0, 0);
                yield counter(function, call);
            }
            case MATCH_ROWTIME -> {
                query.checkArguments(call, 0, 1);
                yield navigate(
                        call,
                        new Pick(false, 0, defined == MEASURES),
                        row -> call.expression().isEmpty()
                                ? arrangement.rows().read(call, arrangement.time(call, "MATCH_ROWTIME"))
                                : query.compile(call.expression(0), row));
            }
            case ROW_NUMBER -> throw query.mistake(call, "in a match, write MATCH_SEQUENCE_NUMBER() for ROW_NUMBER()");
            default -> new MatchAggregate(this, call).compile(function);
        };
    }

    private Typed counter(PatternFunction function, ParserRuleContext where) {
        return function == PatternFunction.MATCH_NUMBER
                ? integer(where, function, query.bindings()::matchNumber)
                : countRows(where, query.bindings().allRows(), false);
    }

    private Pick pick(CallContext call) {
        query.checkArguments(call, 1, 2);
        boolean first = PatternFunction.calledBy(call) == PatternFunction.FIRST;
        return new Pick(first, query.literals().offset(call, 0), isFinal(call));
    }

    boolean isFinal(CallContext call) {
        if (call.FINAL() != null && defined != MEASURES) {
            throw query.mistake(call, "FINAL cannot go in DEFINE, which sees only the rows so far");
        }
        return call.FINAL() != null;
    }

    /** PREV and NEXT step from the row that a FIRST or LAST directly inside them picks, or else from the latest. */
    private Typed shift(PatternFunction function, CallContext call) {
        query.checkArguments(call, 1, 3);
        ParserRuleContext argument = Trees.core(call.expression(0));
        PatternFunction inner = PatternFunction.calledBy(argument);
        if (inner != PatternFunction.FIRST && inner != PatternFunction.LAST) {
            return navigate(call, new Pick(false, 0, isFinal(call)), row -> row.call(function, call));
        }
        CallContext logical = (CallContext) argument;
        return navigate(
                call,
                pick(logical),
                row -> row.shifted(function, call, () -> query.compile(logical.expression(0), row)));
    }

    private Typed navigate(ParserRuleContext where, Pick pick, Function<RowScope, Typed> compileTarget) {
        RowScope row = new RowScope(this);
        CostTally.Mark before = query.tally().mark();
        Typed target = compileTarget.apply(row);
        boolean seesTestedRow = defined != MEASURES && row.includes(defined);
        if (seesTestedRow && pick.equals(Pick.LATEST) && !row.readsClassifier()) {
            return target.through(where, target.expression());
        }
        Navigation navigation =
                new Navigation(row.rows(), pick.first(), pick.offset(), pick.whole(), target.expression());
        int depth = pick.offset() + row.classifierLookBack() + (seesTestedRow ? 0 : 1);
        Detail detail = query.tally().isRiskySince(before) ? Detail.ROW : Detail.VALUE;
        if (row.readsClassifier()) {
            boolean amongLatest = row.rows().isUniversal() && !pick.first();
            detail = row.shiftsClassifier() && !amongLatest ? Detail.UNKNOWN : Detail.CLASSIFIER;
        }
        Probe probe = new NavigationProbe(query.bindings(), navigation, depth, detail);
        return target.through(where, watch(List.of(query.source().verbatim(where), depth), probe, navigation));
    }

    Typed countRows(ParserRuleContext where, RowSet rows, boolean whole) {
        return integer(where, rows, () -> rows.count(whole));
    }

    private Typed integer(ParserRuleContext call, Object identity, LongSupplier integer) {
        Value result = new Value();
        Expression expression = row -> result.setInteger(integer.getAsLong());
        return new Typed(call, SqlType.NUMBER, watch(identity, Probes.ofInteger(expression), expression));
    }

    Expression watch(Object identity, Probe probe, Expression expression) {
        if (defined == MEASURES) {
            return expression;
        }
        query.tally().countMatchRead();
        return query.probes().watch(identity, probe, expression);
    }
}
