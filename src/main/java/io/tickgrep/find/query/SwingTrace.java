package io.tickgrep.find.query;

import io.tickgrep.Decimal;
import io.tickgrep.data.table.Column;
import io.tickgrep.data.table.Field;
import io.tickgrep.data.table.FieldType;
import io.tickgrep.data.table.FieldUse;
import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Table;
import io.tickgrep.sql.RowMatcher;
import io.tickgrep.sql.match.Findings;
import io.tickgrep.sql.match.KeyPoint;
import io.tickgrep.sql.match.Span;
import io.tickgrep.sql.prepare.TracedTable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Traces a query's matches among swing points back to their series. Each key point takes its price along, as its row
 * does not tell it: a swing point is a bar's high or its low, and a wide bar may be both.
 */
public final class SwingTrace implements Findings {
    private static final FieldUse PRICE = new FieldUse(new Field("price", List.of(), FieldType.NUMBER, true), false);

    private final List<Point> points = new ArrayList<>();
    private final Findings findings;
    private final int seriesSize;

    /** The rows are those of the series: the point's own, and the one that made it known. */
    private record Point(int row, int seen, Decimal price) {}

    private SwingTrace(Findings findings, int seriesSize) {
        this.findings = findings;
        this.seriesSize = seriesSize;
    }

    /** The columns that the stretches need, given those of the query. */
    public static List<FieldUse> columns(List<FieldUse> ofQuery) {
        return Stream.concat(ofQuery.stream(), Stream.of(PRICE)).toList();
    }

    /** As {@link RowMatcher#match(List, int, Findings)}. */
    public static void match(RowMatcher matcher, List<TracedTable> stretches, int seriesSize, Findings findings) {
        SwingTrace trace = new SwingTrace(findings, seriesSize);
        List<TracedTable> numbered = stretches.stream().map(trace::number).toList();
        matcher.match(numbered, trace.points.size(), trace);
    }

    /** The stretch, traced only as far as the list of all points. */
    private TracedTable number(TracedTable stretch) {
        int first = points.size();
        Table table = stretch.table();
        Column prices = table.column(table.width() - 1);
        for (int row = 0; row < table.size(); row++) {
            points.add(new Point(
                    stretch.source().applyAsInt(row),
                    stretch.seen().applyAsInt(row),
                    new Decimal(prices.value(row), prices.tag(row))));
        }
        return new TracedTable(table, row -> first + row, row -> first + row);
    }

    /** The row of the series that made a point known; its size for a point after the last. */
    private int knownAt(int point) {
        return point < points.size() ? points.get(point).seen : seriesSize;
    }

    @Override
    public void row(Row result) {
        findings.row(result);
    }

    @Override
    public void rowsHaveNoMatch() {
        findings.rowsHaveNoMatch();
    }

    @Override
    public void swapped(int earlier, int later) {
        findings.swapped(points.get(earlier).row, points.get(later).row);
    }

    @Override
    public void match(Span span) {
        findings.match(new Span() {
            @Override
            public int firstRow() {
                return points.get(span.firstRow()).row;
            }

            @Override
            public int lastRow() {
                return points.get(span.lastRow()).row;
            }

            @Override
            public int lastRowSeen() {
                return knownAt(span.lastRowSeen());
            }

            @Override
            public int rowAfterPartition() {
                return knownAt(span.rowAfterPartition());
            }

            @Override
            public List<KeyPoint> keyPoints() {
                return span.keyPoints().stream()
                        .map(key -> new KeyPoint(key.label(), points.get(key.row()).row, points.get(key.row()).price))
                        .toList();
            }
        });
    }
}
