package io.tickgrep.run.query;

import io.tickgrep.Tick;
import io.tickgrep.clean.RowSegments;
import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Table;
import io.tickgrep.fault.Cancellation;
import io.tickgrep.sql.match.Findings;
import io.tickgrep.sql.match.KeyPoint;
import io.tickgrep.sql.match.Span;
import io.tickgrep.study.Kind;
import io.tickgrep.study.query.PriceColumns;
import io.tickgrep.study.query.Timeline;
import io.tickgrep.write.report.Drawing;
import io.tickgrep.write.report.Drawing.Spot;
import io.tickgrep.write.report.SpanDrawings;
import io.tickgrep.write.result.Finding;
import io.tickgrep.write.result.FollowUp;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Gives a query's matches in one table to a {@link FollowUp}, with the table's rows as its ticks. */
final class QueryFindings implements Findings {
    private static final Kind QUERY = new Kind("query", "");

    private final FollowUp followUp;
    private final Table table;
    private final Timeline timeline;
    private final @Nullable PriceColumns columns;
    private final IntConsumer reached;
    private final boolean hasReturns;
    private final boolean isSeries;
    private final @Nullable QueryChoice choice;
    private final int queryWidth;
    private final int width;

    /** The rows of a match that has yet to be judged. */
    private final List<Row> rows = new ArrayList<>();

    /** If a match may start before an earlier one, the rows are given only after the last. */
    private final boolean isInOrder;

    private int nextSeen;
    private int nextDrawn;
    private int drawnSegment;

    /** {@code reached} hears of each match's first row, for the progress bar. */
    QueryFindings(
            QueryFinder query,
            FollowUp followUp,
            String key,
            Table table,
            Timeline timeline,
            @Nullable QueryChoice choice,
            IntConsumer reached) {
        this.followUp = followUp;
        this.table = table;
        this.timeline = timeline;
        this.reached = reached;
        this.choice = choice;
        queryWidth = query.plan().resultColumns().size();
        width = followUp.width();
        columns = query.prices();
        isSeries = query.rows() != null;
        hasReturns = !query.study().isEmpty();
        isInOrder = query.plan().findsInOrder();
        followUp.begin(key, columns == null ? "" : table.name());
    }

    @Override
    public void row(Row result) {
        if (choice == null) {
            followUp.row(result);
        } else {
            rows.add(result.copy(width));
        }
    }

    /** A choice is of matches, so it leaves no other rows. */
    @Override
    public void rowsHaveNoMatch() {
        rows.clear();
        followUp.rowsHaveNoMatch();
    }

    @Override
    public void swapped(int earlier, int later) {
        timeline.requireSameTime(earlier, later);
    }

    @Override
    public void match(Span span) {
        reached.accept(span.firstRow());
        if (choice != null) {
            boolean isKept = choice.keeps(rows, queryWidth, judgedAt(span));
            if (isKept) {
                rows.forEach(followUp::row);
            }
            rows.clear();
            if (!isKept) {
                return;
            }
        }
        if (columns == null) {
            followUp.count();
            return;
        }
        if (isInOrder) {
            seeUpTo(span.firstRow(), columns);
            drawUpTo(span.firstRow(), columns);
        }
        followUp.add(new OfSpan(span, new SpanDrawings(columns, table)));
    }

    /** A match that only an end decides is judged there, as on a feed: at the next day, or before a break. */
    private int judgedAt(Span span) {
        int known = span.lastRowSeen() < table.size()
                ? span.lastRowSeen()
                : Math.min(span.rowAfterPartition(), isSeries ? lastOfSegment(span.lastRow()) : table.size() - 1);
        return Math.max(span.lastRow(), known);
    }

    private int lastOfSegment(int row) {
        int inside = row;
        for (int after = table.size(); after - inside > 1; ) {
            int middle = (inside + after) >>> 1;
            if (timeline.segmentOf(middle) == timeline.segmentOf(row)) {
                inside = middle;
            } else {
                after = middle;
            }
        }
        return inside;
    }

    void end() {
        if (columns != null) {
            seeUpTo(table.size(), columns);
            followUp.settle();
            drawUpTo(table.size(), columns);
        }
        followUp.end(table.size());
    }

    private void seeUpTo(int end, PriceColumns prices) {
        for (; nextSeen < end && hasReturns; nextSeen++) {
            Cancellation.check();
            int segment = timeline.segmentOf(nextSeen);
            Tick tick =
                    segment == RowSegments.NO_PRICE ? null : prices.returns().read(table, nextSeen, segment);
            boolean isHistory = choice != null && choice.isHistory(nextSeen);
            followUp.see(nextSeen, timeline.symbolOf(nextSeen), tick != null && isHistory ? tick.asHistory() : tick);
        }
    }

    private void drawUpTo(int end, PriceColumns prices) {
        for (; nextDrawn < end && followUp.statistics.study().charted(); nextDrawn++) {
            Cancellation.check();
            int segment = timeline.hasOneSymbol() ? timeline.segmentOf(nextDrawn) : 0;
            drawnSegment = segment == RowSegments.NO_PRICE ? drawnSegment : segment;
            followUp.draw(nextDrawn, prices.drawn().read(table, nextDrawn, drawnSegment));
        }
    }

    private final class OfSpan implements Finding {
        private final Span span;
        private final SpanDrawings drawings;

        OfSpan(Span span, SpanDrawings drawings) {
            this.span = span;
            this.drawings = drawings;
        }

        @Override
        public Kind kind() {
            return QUERY;
        }

        @Override
        public @Nullable Row group() {
            return choice == null ? null : choice.group();
        }

        @Override
        public int symbol() {
            return timeline.symbolOf(span.lastRow());
        }

        @Override
        public long first() {
            return span.firstRow();
        }

        @Override
        public long last() {
            return span.lastRow();
        }

        @Override
        public long known() {
            return span.lastRowSeen() < table.size() ? Math.max(span.lastRow(), span.lastRowSeen()) : NEVER;
        }

        @Override
        public long time() {
            return drawings.columns().drawn().timeOf(table, span.lastRow());
        }

        @Override
        public double move() {
            return drawings.move(span.firstRow(), span.lastRow());
        }

        @Override
        public Function<List<Spot>, Drawing> drawer() {
            List<KeyPoint> points = span.keyPoints();
            return forward -> drawings.of(points, forward);
        }
    }
}
