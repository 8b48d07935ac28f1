package io.tickgrep.sql.plan;

import io.tickgrep.data.table.SortKey;
import io.tickgrep.sql.grammar.SqlParser.CallContext;
import io.tickgrep.sql.grammar.SqlParser.ColumnContext;
import io.tickgrep.sql.grammar.SqlParser.ExpressionContext;
import io.tickgrep.sql.grammar.SqlParser.NumberContext;
import io.tickgrep.sql.grammar.SqlParser.RecognitionContext;
import io.tickgrep.sql.grammar.SqlParser.SortItemContext;
import io.tickgrep.sql.match.Cell;
import io.tickgrep.sql.prepare.FrameEdge;
import io.tickgrep.sql.prepare.Partitioning;
import io.tickgrep.sql.prepare.Stage;
import io.tickgrep.sql.syntax.Names;
import io.tickgrep.sql.value.Cursor;
import io.tickgrep.sql.value.Expression;
import io.tickgrep.sql.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.antlr.v4.runtime.ParserRuleContext;

/** The PARTITION BY and ORDER BY of MATCH_RECOGNIZE, and the rows as they leave them. */
final class Arrangement {
    /** A column or an expression in either list, with the name that results give it. */
    record Key(ExpressionContext written, String name, Attribute attribute, boolean isColumn) {}

    private final Compilation query;
    private final RecognitionContext clause;
    private final SelectScope inputScope;
    private final Relation rows;
    private final Windows windows;
    private final IndicatorCalls indicators;
    private final List<Key> partition = new ArrayList<>();
    private final List<Key> order = new ArrayList<>();
    private final List<SortKey> sortKeys = new ArrayList<>();

    Arrangement(Compilation query, RecognitionContext clause, Relation input) {
        this.query = query;
        this.clause = clause;
        inputScope = new SelectScope(query, input, null);
        inputScope.refuseWindows("compute it first, as in FROM (SELECT *, ... OVER (...) AS name FROM ticks)");
        windows = new Windows(query, List.of());
        indicators = new IndicatorCalls(input, 0);
        Cursor cursor = query.bindings().cursor();
        rows = new Relation(
                query.source(),
                input.attributes().stream().map(each -> each.passedOn(input)).toList(),
                slot -> new Cell(cursor, slot, 0));
        rows.explainUnknown(input::explain);
        for (ExpressionContext written : Trees.partitionKeys(clause.partitionBy())) {
            Key key = key(written);
            if (partition.stream().noneMatch(other -> other.attribute().equals(key.attribute()))) {
                int place = partition.size();
                Value cell = new Value();
                rows.readWith(key.attribute(), row -> cell.set(cursor.table().key(), place));
                partition.add(key);
            }
        }
        for (SortItemContext item : Trees.sortItems(clause.orderBy())) {
            Key key = key(item.expression());
            order.add(key);
            sortKeys.add(new SortKey(rows.slotOf(key.attribute()), item.DESC() != null, item.FIRST() != null));
            query.types().ordered(rows.read(item, key.attribute()));
        }
        if (!order.isEmpty()) {
            query.streaming().orderMatch(clause.orderBy(), order.get(0).attribute().origin);
        }
    }

    /** What DEFINE and MEASURES read. */
    Relation rows() {
        return rows;
    }

    List<Key> partition() {
        return partition;
    }

    List<Key> order() {
        return order;
    }

    /** Over the slots of {@link #rows}. */
    List<SortKey> sortKeys() {
        return sortKeys;
    }

    Windows windows() {
        return windows;
    }

    /** The times that the rows are ordered by, for a feature that needs them. */
    Attribute time(ParserRuleContext where, String feature) {
        if (order.isEmpty() || order.get(0).attribute().type != SqlType.TIME) {
            throw query.mistake(where, feature + " needs an ORDER BY that begins with a column of times");
        }
        return order.get(0).attribute();
    }

    /**
     * A window inside the clause, as Snowflake has them. Only a frame of the whole partition is taken, as Snowflake
     * starts some others at the match's first row.
     */
    Typed window(CallContext call) {
        Windows.Shape own = windows.shape(call.over());
        if (!Folds.FUNCTIONS.contains(PatternFunction.calledBy(call))
                || !windows.frame(own, inputScope).stream().allMatch(FrameEdge::isUnbounded)) {
            return inputScope.window(call);
        }
        Windows.Shape shape =
                new Windows.Shape(own.partition() == null ? clause.partitionBy() : own.partition(), null, null);
        return rows.read(call, Attribute.of("", windows.compile(call, shape, inputScope)));
    }

    /** An indicator runs over each partition, in its order. */
    Typed indicator(CallContext call) {
        return rows.read(call, indicators.compile(query, call));
    }

    /** Whether it needs nothing but its input's columns, grouped and sorted. */
    boolean isPlain() {
        return windows.columns().isEmpty()
                && indicators.indicators.isEmpty()
                && Stream.concat(partition.stream(), order.stream()).allMatch(Key::isColumn);
    }

    Stage stage(Cursor input) {
        List<Expression> keys = partition.stream()
                .map(key -> query.types().use(query.compile(key.written(), inputScope)))
                .toList();
        Partitioning partitioning = new Partitioning(
                keys,
                query.streaming().periods(partition.stream().map(Key::attribute).toList()),
                query.sortTerms(clause.orderBy(), inputScope));
        Expression always = row -> Value.TRUE;
        return new Stage(
                input, always, windows.columns(), always, partitioning, indicators.indicators, rows.producers());
    }

    private Key key(ExpressionContext written) {
        if (Trees.core(written) instanceof ColumnContext column) {
            Attribute attribute = rows.require(column.field);
            boolean byOwnName = Names.key(attribute.name).equals(Names.key(column.field));
            return new Key(written, byOwnName ? attribute.name : Names.of(column.field), attribute, true);
        }
        String name = query.source().excerpt(written);
        if (Trees.core(written) instanceof NumberContext) {
            throw query.mistake(written, "name a column here; a number would be the same in every row");
        }
        return new Key(written, name, inputScope.computed(name, written, query.compile(written, inputScope)), false);
    }
}
