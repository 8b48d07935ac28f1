package io.tickgrep.sql.plan;

import io.tickgrep.data.table.Field;
import io.tickgrep.fault.SafeText;
import io.tickgrep.sql.grammar.SqlParser.BoundContext;
import io.tickgrep.sql.grammar.SqlParser.CallContext;
import io.tickgrep.sql.grammar.SqlParser.ExpressionContext;
import io.tickgrep.sql.grammar.SqlParser.FrameContext;
import io.tickgrep.sql.grammar.SqlParser.NameContext;
import io.tickgrep.sql.grammar.SqlParser.NamedWindowContext;
import io.tickgrep.sql.grammar.SqlParser.OrderByContext;
import io.tickgrep.sql.grammar.SqlParser.OverContext;
import io.tickgrep.sql.grammar.SqlParser.PartitionByContext;
import io.tickgrep.sql.grammar.SqlParser.WindowContext;
import io.tickgrep.sql.plan.TypeRules.Alike;
import io.tickgrep.sql.prepare.FrameEdge;
import io.tickgrep.sql.prepare.Partitioning;
import io.tickgrep.sql.prepare.WindowColumn;
import io.tickgrep.sql.syntax.Names;
import io.tickgrep.sql.syntax.Parsing;
import io.tickgrep.sql.value.Arithmetic;
import io.tickgrep.sql.value.Expression;
import io.tickgrep.sql.value.Fold;
import io.tickgrep.sql.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Compiles the window functions of one SELECT. */
final class Windows {
    private final Compilation query;
    private final List<NamedWindowContext> named;
    private final List<WindowColumn> columns = new ArrayList<>();
    private final List<Set<Field>> partitionFields = new ArrayList<>();

    /** The call that was begun last. A call that reads another window is no longer this when its columns are added. */
    private @Nullable CallContext latest;

    /** The rows that a function sees. */
    record Shape(
            @Nullable PartitionByContext partition,
            @Nullable OrderByContext order,
            @Nullable FrameContext frame) {}

    Windows(Compilation query, List<NamedWindowContext> named) {
        this.query = query;
        this.named = named;
    }

    /** Each comes after those that it reads. */
    List<WindowColumn> columns() {
        return columns;
    }

    /** Whether no window mixes rows that differ in the field. */
    boolean keepApart(Field field) {
        return partitionFields.stream().allMatch(fields -> fields.contains(field));
    }

    Shape shape(OverContext over) {
        return over.window() == null ? shape(over.name(), named.size()) : shape(over.window(), named.size());
    }

    private Shape shape(WindowContext window, int visible) {
        Shape base = window.name() == null ? new Shape(null, null, null) : shape(window.name(), visible);
        return new Shape(
                window.partitionBy() == null ? base.partition() : window.partitionBy(),
                window.orderBy() == null ? base.order() : window.orderBy(),
                window.frame() == null ? base.frame() : window.frame());
    }

    private Shape shape(NameContext name, int visible) {
        for (int index = 0; index < Math.min(visible, Parsing.MAX_NESTING); index++) {
            if (Names.key(named.get(index).name()).equals(Names.key(name))) {
                return shape(named.get(index).window(), index);
            }
        }
        throw query.mistake(name, "no WINDOW is called " + SafeText.quote(Names.of(name)));
    }

    Typed compile(CallContext call, Shape shape, SelectScope scope) {
        PatternFunction function = PatternFunction.calledBy(call);
        if (call.DISTINCT() != null || !call.orderBy().isEmpty() || call.RUNNING() != null || call.FINAL() != null) {
            throw query.mistake(call, "a window function cannot take DISTINCT, RUNNING, FINAL or an order of its own");
        }
        latest = call;
        Partitioning rows = partitioning(shape, scope);
        if (function == PatternFunction.ROW_NUMBER) {
            query.checkArguments(call, 0, 0);
            return new Typed(
                    call,
                    SqlType.NUMBER,
                    add(call, rows, FrameEdge.FIRST_ROW, FrameEdge.rowsAway(0), Fold.COUNT, row -> Value.TRUE));
        }
        if (function == PatternFunction.LAG || function == PatternFunction.LEAD) {
            return neighbour(call, rows, function == PatternFunction.LAG ? -1 : 1, scope);
        }
        if (function == null || !Folds.FUNCTIONS.contains(function)) {
            throw query.mistake(
                    call,
                    SafeText.quote(Names.of(call.name())) + " is not supported with OVER; the window functions"
                            + " are AVG, SUM, MIN, MAX, COUNT, STDDEV, LAG, LEAD and ROW_NUMBER");
        }
        List<FrameEdge> frame = frame(shape, scope);
        boolean countsRows =
                function == PatternFunction.COUNT && call.expression().isEmpty();
        if (!countsRows) {
            query.checkArguments(call, 1, 1);
        }
        Typed argument = countsRows
                ? Literals.constant(call, SqlType.BOOLEAN, Value.TRUE)
                : query.compile(call.expression(0), scope);
        return new Folds(query, (fold, values) -> add(call, rows, frame.get(0), frame.get(1), fold, values))
                .of(function, call, argument);
    }

    /** LAG and LEAD are the MAX of a frame of one row. */
    private Typed neighbour(CallContext call, Partitioning rows, int direction, Scope scope) {
        query.checkArguments(call, 1, 3);
        FrameEdge edge = FrameEdge.rowsAway(direction * query.literals().offset(call, 1));
        Typed value = query.compile(call.expression(0), scope);
        if (call.expression().size() < 3) {
            return new Typed(
                    call,
                    value.type(),
                    add(call, rows, edge, edge, Fold.MAX, query.types().use(value)));
        }
        Alike both = query.types().alike(List.of(value, query.compile(call.expression(2), scope)));
        Expression there = add(call, rows, edge, edge, Fold.MAX, both.get(0));
        Expression count = add(call, rows, edge, edge, Fold.COUNT, row -> Value.TRUE);
        return new Typed(
                call, both.type(), row -> (count.evaluate(row).bits() > 0 ? there : both.get(1)).evaluate(row));
    }

    private Partitioning partitioning(Shape shape, SelectScope scope) {
        List<ExpressionContext> written = Trees.partitionKeys(shape.partition());
        List<Typed> keys = query.compileAll(written, scope);
        partitionFields.add(
                keys.stream().map(Typed::origin).filter(Objects::nonNull).collect(Collectors.toSet()));
        OrderByContext order = shape.order();
        if (order != null) {
            query.streaming()
                    .orderWindow(
                            order,
                            query.compile(order.sortItem(0).expression(), scope).origin());
        }
        List<Attribute> timed = IntStream.range(0, keys.size())
                .mapToObj(key -> scope.computed("", written.get(key), keys.get(key)))
                .toList();
        return new Partitioning(
                keys.stream().map(query.types()::use).toList(),
                query.streaming().periods(timed),
                query.sortTerms(order, scope));
    }

    /** With none given, it runs from the first row to the last that ties with the current one. */
    List<FrameEdge> frame(Shape shape, Scope scope) {
        FrameContext frame = shape.frame();
        if (frame == null) {
            return List.of(
                    FrameEdge.FIRST_ROW, shape.order() == null ? FrameEdge.LAST_ROW : new FrameEdge(true, 0, null));
        }
        FrameEdge start = edge(frame.bound(0), frame.RANGE() != null, shape.order(), scope);
        FrameEdge end = frame.bound().size() == 1
                ? new FrameEdge(start.byValue(), 0, null)
                : edge(frame.bound(1), start.byValue(), shape.order(), scope);
        if (start.direction() > end.direction()
                || (start.isUnbounded() && start.direction() > 0)
                || (end.isUnbounded() && end.direction() < 0)) {
            throw query.mistake(frame, "this frame ends before it starts");
        }
        return List.of(start, end);
    }

    private FrameEdge edge(BoundContext bound, boolean byValue, @Nullable OrderByContext order, Scope scope) {
        int direction = bound.CURRENT() != null ? 0 : bound.PRECEDING() != null ? -1 : 1;
        if (direction == 0 || bound.UNBOUNDED() != null) {
            return new FrameEdge(byValue, direction, null);
        }
        Literals literals = query.literals();
        if (!byValue) {
            int count = literals.count(
                    bound.getStart(), bound.getChild(0).getText(), "a number of ROWS", Literals.MAX_OFFSET);
            return new FrameEdge(false, direction, new Value().setInteger(count));
        }
        if (order == null || order.sortItem().size() != 1) {
            throw query.mistake(bound, "a RANGE with a distance needs an ORDER BY of one column");
        }
        SqlType type = query.compile(order.sortItem(0).expression(), scope).type();
        Value distance =
                bound.interval() == null ? literals.number(bound.getStart()) : literals.interval(bound.interval());
        if (type != (bound.interval() == null ? SqlType.NUMBER : SqlType.TIME) || Arithmetic.sign(distance) < 0) {
            throw query.mistake(
                    bound,
                    "a RANGE over times takes a length such as INTERVAL '5' MINUTE, and one over numbers a number; neither is negative");
        }
        return new FrameEdge(true, direction, distance);
    }

    private Expression add(
            CallContext call, Partitioning rows, FrameEdge start, FrameEdge end, Fold fold, Expression values) {
        query.streaming().endFrame(call, end, rows.isOrdered());
        WindowColumn column = new WindowColumn(rows, start, end, fold, values, !call.equals(latest));
        columns.add(column);
        return column;
    }
}
