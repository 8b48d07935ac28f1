package io.tickgrep.sql.plan;

import io.tickgrep.sql.grammar.SqlParser.CallContext;
import io.tickgrep.sql.grammar.SqlParser.ColumnContext;
import io.tickgrep.sql.grammar.SqlParser.NameContext;
import io.tickgrep.sql.match.Bindings;
import io.tickgrep.sql.match.Cell;
import io.tickgrep.sql.match.RowSet;
import io.tickgrep.sql.plan.TypeRules.Alike;
import io.tickgrep.sql.syntax.Names;
import io.tickgrep.sql.value.Expression;
import io.tickgrep.sql.value.Value;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.antlr.v4.runtime.ParserRuleContext;
import org.jspecify.annotations.Nullable;

/**
 * The argument of a navigation or an aggregate, which is evaluated at one row. It notes the variable that the argument
 * names, since that says which rows are meant.
 */
final class RowScope implements Scope {
    private final Compilation query;
    private final Arrangement arrangement;
    private final MatchScope match;
    private final boolean inMeasures;
    private boolean named;
    private @Nullable BitSet variables;
    private int shift;
    private boolean readsClassifier;
    private boolean shiftsClassifier;
    private int classifierLookBack;

    RowScope(MatchScope match) {
        this.match = match;
        query = match.query();
        arrangement = match.arrangement();
        inMeasures = match.defined() == MatchScope.MEASURES;
    }

    @Override
    public Typed column(ColumnContext column) {
        Relation rows = arrangement.rows();
        if (PatternFunction.namedBy(column) == PatternFunction.MATCH_NUMBER && rows.find(column.field) == null) {
            return match.column(column);
        }
        name(column, column.qualifier);
        return PatternFunction.namedBy(column) == PatternFunction.CLASSIFIER && rows.find(column.field) == null
                ? readClassifier(column)
                : rows.read(column, rows.require(column.field));
    }

    /** It is like a column of the rows, so a variable in its argument says at which row it is read. */
    @Override
    public Typed indicator(CallContext call) {
        List<ColumnContext> columns =
                Trees.descendants(call, ColumnContext.class).toList();
        columns.forEach(column -> name(column, column.qualifier));
        if (columns.isEmpty() && !named) {
            name(call, null);
        }
        return arrangement.indicator(call);
    }

    @Override
    public Typed window(CallContext call) {
        return arrangement.window(call);
    }

    @Override
    public Typed call(PatternFunction function, CallContext call) {
        return switch (function) {
            case PREV, NEXT, LAG, LEAD -> shifted(function, call, () -> query.compile(call.expression(0), this));
            case CLASSIFIER -> classifier(call);
            case MATCH_NUMBER -> match.call(function, call);
            default ->
                throw query.mistake(
                        call,
                        Names.key(call.name()) + " cannot go here; FIRST and LAST may be the whole argument of PREV or"
                                + " NEXT, but no other navigation or aggregate can hold them or an aggregate");
        };
    }

    /** A call of PREV, NEXT, LAG or LEAD round what {@code target} compiles. */
    Typed shifted(PatternFunction function, CallContext call, Supplier<Typed> target) {
        query.checkArguments(call, 1, 3);
        boolean back = function == PatternFunction.PREV || function == PatternFunction.LAG;
        int distance = query.literals().offset(call, 1) * (back ? -1 : 1);
        shift += distance;
        Typed inner = target.get();
        int reach = shift;
        shift -= distance;
        Bindings bindings = query.bindings();
        // LAG and LEAD are Snowflake's, whose measures see nothing but the match.
        boolean confined = inMeasures && (function == PatternFunction.LAG || function == PatternFunction.LEAD);
        bindings.noteReach(reach, inMeasures && !confined);
        if (!confined && call.expression().size() < 3) {
            return inner.through(call, Cell.shifted(bindings, distance, inner.expression()));
        }
        Alike both = call.expression().size() < 3
                ? new Alike(inner.type(), List.of(inner.expression(), row -> Value.NULL))
                : query.types().alike(List.of(inner, query.compile(call.expression(2), this)));
        Expression there = Cell.shifted(bindings, distance, both.get(0));
        Expression exists = confined
                ? row -> Value.of(bindings.covers(row + distance))
                : Cell.shifted(bindings, distance, row -> Value.TRUE);
        return inner.through(call, row -> (exists.evaluate(row).isTrue() ? there : both.get(1)).evaluate(row));
    }

    /** Notes the variable before a column; none stands for all the rows of the match. */
    void name(ParserRuleContext where, @Nullable NameContext variable) {
        BitSet members = variable == null ? null : query.variables().members(variable);
        if (named && !Objects.equals(members, variables)) {
            throw query.mistake(where, "all columns inside one navigation or aggregate must name the same variable");
        }
        named = true;
        variables = members;
    }

    RowSet rows() {
        return variables == null ? query.bindings().allRows() : query.bindings().rowsOf(variables);
    }

    boolean includes(int variable) {
        return variables == null || variables.get(variable);
    }

    boolean readsClassifier() {
        return readsClassifier;
    }

    /** Whether it reads the variable of a row other than its own. */
    boolean shiftsClassifier() {
        return shiftsClassifier;
    }

    int classifierLookBack() {
        return classifierLookBack;
    }

    private Typed classifier(CallContext call) {
        query.checkArguments(call, 0, 1);
        if (call.expression().isEmpty()) {
            name(call, null);
        } else if (Trees.core(call.expression(0)) instanceof ColumnContext variable && variable.qualifier == null) {
            name(call, variable.field);
        } else {
            throw query.mistake(call.expression(0), "CLASSIFIER takes the name of a variable or a subset");
        }
        return readClassifier(call);
    }

    private Typed readClassifier(ParserRuleContext call) {
        readsClassifier = true;
        shiftsClassifier |= shift != 0;
        classifierLookBack = Math.max(classifierLookBack, -shift);
        Bindings bindings = query.bindings();
        Value name = new Value();
        Expression read = row -> bindings.covers(row) ? name.setText(bindings.classifier(row)) : Value.NULL;
        return new Typed(call, SqlType.TEXT, read, null, true);
    }
}
