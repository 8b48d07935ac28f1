package io.tickgrep.sql.match;

import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.SortKey;
import io.tickgrep.data.table.Table;
import io.tickgrep.fault.Cancellation;
import io.tickgrep.fault.Refusal;
import io.tickgrep.fault.SafeText;
import io.tickgrep.sql.value.RowFault;
import java.util.List;

/** Goes through a partition: searches from a row, reports what was found, and skips to the next start. */
public final class PartitionScan {
    private final Backtracker search;
    private final Bindings bindings;
    private final RowsPerMatch rowsPerMatch;
    private final Skip skip;
    private final Projection projection;
    private final List<SortKey> order;
    private final Span span;

    /** The row to name if reporting or skipping fails; negative during a search. */
    private int reportedRow;

    public PartitionScan(
            Backtracker search,
            Bindings bindings,
            RowsPerMatch rowsPerMatch,
            Skip skip,
            Projection projection,
            List<SortKey> order) {
        this.search = search;
        this.bindings = bindings;
        this.rowsPerMatch = rowsPerMatch;
        this.skip = skip;
        this.projection = projection;
        this.order = order;
        span = new MatchSpan(bindings);
    }

    /** Returns how many matches the partition has had, counting on from those in earlier stretches of it. */
    public int scan(Table partition, int earlierMatches, Findings findings) {
        bindings.countFrom(earlierMatches + 1);
        search.open(partition);
        try {
            scanRows(partition.size(), findings);
        } catch (RowFault fault) {
            int row = reportedRow >= 0 ? reportedRow : search.faultyRow();
            throw new Refusal(describe(partition, row) + ": " + fault.getMessage(), fault);
        }
        bindings.cursor().clear();
        return bindings.matchNumber() - 1;
    }

    /** The steps that the latest scan took. */
    public long steps() {
        return search.steps();
    }

    private void scanRows(int size, Findings findings) {
        int matchedUpTo = 0;
        int start = 0;
        while (start < size) {
            reportedRow = -1;
            if (skip.equals(Skip.TO_NEXT_ROW)) {
                bindings.forgetSeen();
            }
            if (search.matchFrom(start)) {
                matchedUpTo = Math.max(matchedUpTo, bindings.finalEnd());
                start = reportMatch(start, findings);
                bindings.countMatch();
            } else {
                if (rowsPerMatch == RowsPerMatch.WITH_UNMATCHED_ROWS && start >= matchedUpTo) {
                    reportUnmatched(start, findings);
                }
                start++;
            }
        }
    }

    /** Returns the next start. */
    private int reportMatch(int start, Findings findings) {
        if (bindings.finalEnd() == start) {
            if (rowsPerMatch != RowsPerMatch.OMIT_EMPTY_MATCHES) {
                reportUnmatched(start, findings);
            }
            return start + 1;
        }
        reportedRow = start;
        int nextStart = skip.nextStart(bindings);
        if (rowsPerMatch == RowsPerMatch.ONE ? report(start, findings) : reportEachRow(start, findings)) {
            findings.match(span);
        }
        return nextStart;
    }

    private void reportUnmatched(int row, Findings findings) {
        report(row, findings);
        findings.rowsHaveNoMatch();
    }

    private boolean reportEachRow(int start, Findings findings) {
        boolean any = false;
        bindings.rewind();
        for (int row = start; row < bindings.finalEnd(); row++) {
            bindings.bind(bindings.variableAt(row));
            any |= !search.excludes(row) && report(row, findings);
        }
        return any;
    }

    private boolean report(int row, Findings findings) {
        Cancellation.check();
        reportedRow = row;
        return projection.report(row, findings);
    }

    private String describe(Table partition, int row) {
        String place = "row " + (row + 1);
        if (!order.isEmpty()) {
            Row cell = new Row(1);
            partition.column(order.get(0).column()).copyTo(row, cell, 0);
            place += cell.spell(0).isEmpty() ? "" : " (" + SafeText.escape(cell.spell(0)) + ")";
        }
        return partition.key().width() == 0 ? place : "partition " + SafeText.quote(partition.name()) + ", " + place;
    }
}
