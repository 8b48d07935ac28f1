package io.tickgrep.sql.prepare;

import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Table;
import io.tickgrep.sql.match.Findings;
import io.tickgrep.sql.match.KeyPoint;
import io.tickgrep.sql.match.Span;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * Rows that were made from those of an original table.
 *
 * @param source for each row, the original row that it stands for; and for its size, the one that comes next
 * @param seen for each row, the last original row that its cells depend on; {@link #END} if they hang on where the rows end
 */
public record TracedTable(Table table, IntUnaryOperator source, IntUnaryOperator seen) {
    public static final int END = Integer.MAX_VALUE;

    public static TracedTable original(Table table) {
        return new TracedTable(table, row -> row, row -> row);
    }

    /** Passes on findings in these rows as findings in the original, which has so many. */
    public Findings tracing(Findings findings, int originalSize) {
        return new Findings() {
            @Override
            public void row(Row result) {
                findings.row(result);
            }

            @Override
            public void match(Span span) {
                findings.match(new TracedSpan(TracedTable.this, span, originalSize));
            }

            @Override
            public void rowsHaveNoMatch() {
                findings.rowsHaveNoMatch();
            }
        };
    }

    private record TracedSpan(TracedTable rows, Span span, int originalSize) implements Span {
        @Override
        public int firstRow() {
            return Math.min(rows.source.applyAsInt(span.firstRow()), rows.source.applyAsInt(span.lastRow()));
        }

        @Override
        public int lastRow() {
            return Math.max(rows.source.applyAsInt(span.firstRow()), rows.source.applyAsInt(span.lastRow()));
        }

        @Override
        public int lastRowSeen() {
            int row = span.lastRowSeen();
            return row == rows.table.size() ? originalSize : Math.min(originalSize, rows.seen.applyAsInt(row));
        }

        @Override
        public int rowAfterPartition() {
            return rows.source.applyAsInt(rows.table.size());
        }

        @Override
        public List<KeyPoint> keyPoints() {
            return span.keyPoints().stream()
                    .map(point -> new KeyPoint(point.label(), rows.source.applyAsInt(point.row())))
                    .filter(point -> point.row() >= firstRow() && point.row() <= lastRow())
                    .sorted(Comparator.comparingInt(KeyPoint::row))
                    .toList();
        }
    }
}
