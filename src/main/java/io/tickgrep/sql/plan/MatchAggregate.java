package io.tickgrep.sql.plan;

import io.tickgrep.data.table.Tag;
import io.tickgrep.fault.Cancellation;
import io.tickgrep.sql.grammar.SqlParser.CallContext;
import io.tickgrep.sql.grammar.SqlParser.TextContext;
import io.tickgrep.sql.match.Aggregate;
import io.tickgrep.sql.match.Contributors;
import io.tickgrep.sql.syntax.Names;
import io.tickgrep.sql.value.Expression;
import io.tickgrep.sql.value.Fold;
import io.tickgrep.sql.value.SortTerm;
import io.tickgrep.sql.value.Value;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntComparator;
import java.util.List;
import java.util.StringJoiner;
import org.apache.commons.text.StringEscapeUtils;
import org.jspecify.annotations.Nullable;

/** One call of an aggregate in DEFINE or MEASURES. */
final class MatchAggregate {
    private final Compilation query;
    private final MatchScope match;
    private final CallContext call;
    private final RowScope row;
    private int parts;

    MatchAggregate(MatchScope match, CallContext call) {
        this.match = match;
        this.call = call;
        query = match.query();
        row = new RowScope(match);
    }

    Typed compile(PatternFunction function) {
        if (function == PatternFunction.COUNT && call.expression().isEmpty()) {
            row.name(call, call.star() == null ? null : call.star().name());
            return match.countRows(call, row.rows(), match.isFinal(call));
        }
        Typed compiled = switch (function) {
            case MIN_BY -> atExtreme(Fold.MIN);
            case MAX_BY -> atExtreme(Fold.MAX);
            case ARRAY_AGG -> array();
            case LISTAGG -> joined();
            default ->
                new Folds(
                                query,
                                (fold, values) ->
                                        fold(fold, values, call.DISTINCT() == null ? null : Contributors.distinct()))
                        .of(function, call, arguments(1, 1).get(0));
        };
        if (row.shiftsClassifier()) {
            throw query.mistake(call, "PREV or NEXT of CLASSIFIER inside an aggregate is not supported");
        }
        return compiled;
    }

    /** The first argument, at the first row where the second is least or greatest. */
    private Typed atExtreme(Fold extreme) {
        List<Typed> arguments = arguments(2, 2);
        Contributors records = Contributors.records(extreme);
        Expression best = fold(extreme, query.types().ordered(arguments.get(1)), records);
        Expression value = arguments.get(0).expression();
        return arguments
                .get(0)
                .through(
                        call,
                        at -> best.evaluate(at).isNull()
                                ? Value.NULL
                                : value.evaluate(
                                        records.rows().getInt(records.rows().size() - 1)));
    }

    /** Text that is a JSON array. */
    private Typed array() {
        Expression values = arguments(1, 1).get(0).expression();
        Value element = new Value();
        return list(at -> element.setText(json(values.evaluate(at))), ",", "[", "]");
    }

    private static String json(Value value) {
        if (value.isNull()) {
            return "null";
        }
        boolean isBare = Tag.isDecimal(value.tag()) || value.tag() == Tag.WIDE_DECIMAL || value.tag() == Tag.BOOLEAN;
        return isBare ? value.text() : '"' + StringEscapeUtils.escapeJson(value.text()) + '"';
    }

    private Typed joined() {
        List<Typed> arguments = arguments(1, 2);
        // LISTAGG has no separator unless it is given one, while STRING_AGG has a comma.
        String separator = Names.key(call.name()).equals("LISTAGG") ? "" : ",";
        if (arguments.size() == 2) {
            if (!(Trees.core(call.expression(1)) instanceof TextContext text)) {
                throw query.mistake(call.expression(1), "a separator is a text in single quotes");
            }
            separator = Names.unquoted(text.getStart());
        }
        return list(query.types().use(arguments.get(0)), separator, "", "");
    }

    private Typed list(Expression values, String separator, String opening, String closing) {
        query.tally().countRisk();
        IntComparator order = SortTerm.comparing(query.sortTerms(call.orderBy(0), row));
        Contributors contributors = call.DISTINCT() == null ? Contributors.all() : Contributors.distinct();
        Expression count = fold(Fold.COUNT, values, contributors);
        Value result = new Value();
        return new Typed(call, SqlType.TEXT, at -> {
            if (count.evaluate(at).bits() == 0) {
                return Value.NULL;
            }
            Cancellation.check();
            int[] rows = contributors.rows().toIntArray();
            IntArrays.mergeSort(rows, order);
            StringJoiner text = new StringJoiner(separator, opening, closing);
            for (int each : rows) {
                text.add(values.evaluate(each).text());
            }
            return result.setText(text.toString());
        });
    }

    private List<Typed> arguments(int least, int most) {
        query.checkArguments(call, least, most);
        return query.compileAll(call.expression(), row);
    }

    private Expression fold(Fold fold, Expression values, @Nullable Contributors contributors) {
        Aggregate.View running =
                match.defined() == MatchScope.MEASURES ? Aggregate.View.RUNNING : Aggregate.View.TENTATIVE;
        Aggregate aggregate = new Aggregate(
                query.bindings(),
                row.rows(),
                fold,
                match.isFinal(call) ? Aggregate.View.FINAL : running,
                values,
                contributors);
        return match.watch(List.of(query.source().verbatim(call), parts++), aggregate, aggregate);
    }
}
