package io.tickgrep.sql.match;

import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.SortKey;
import io.tickgrep.data.table.Table;
import io.tickgrep.fault.Cancellation;
import io.tickgrep.fault.Refusal;
import io.tickgrep.fault.SafeText;
import io.tickgrep.sql.value.RowFault;
import java.util.List;

/**
 * Goes through a partition: searches from a row, reports what was found, and skips to the next start. Where it needs a
 * row that has not come it stops, and it can go on from there.
 */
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

    private int start;
    private int matchedUpTo;

    /** Whether the search from the start has begun. */
    private boolean isWaiting;

    /**
     * How far a partition has been scanned. With the rows from a little before the start, it is all that a scan needs.
     *
     * @param start the first row from which a match is neither reported nor ruled out
     * @param matchedUpTo one past the last row that is in a match
     */
    public record Progress(int start, int matchedUpTo, long matches) {
        /** The same, where so many rows have been taken from the front of the table. */
        public Progress without(int rows) {
            return new Progress(start - rows, Math.max(0, matchedUpTo - rows), matches);
        }
    }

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

    public void open(Table partition, Progress progress) {
        start = progress.start();
        matchedUpTo = progress.matchedUpTo();
        isWaiting = false;
        bindings.countFrom(progress.matches() + 1);
        search.open(partition, start);
    }

    /** Reports all that the table's rows decide. Unless the partition is whole, call it again when they are more. */
    public Progress scan(boolean isWhole, Findings findings) {
        search.admitRows(isWhole);
        try {
            scanRows(bindings.table().size(), findings);
        } catch (NotYet measured) {
            isWaiting = true;
        } catch (RowFault fault) {
            int row = reportedRow >= 0 ? reportedRow : search.faultyRow();
            throw new Refusal(describe(row) + ": " + fault.getMessage(), fault);
        }
        return new Progress(start, matchedUpTo, bindings.matchNumber() - 1);
    }

    /** While findings are given: the last row that was needed to know of them, or the table's size for its end. */
    public int lastRowSeen() {
        return Math.max(start, span.lastRowSeen());
    }

    /** Lets go of the table. */
    public void close() {
        bindings.cursor().clear();
    }

    /** The steps that the latest scan took. */
    public long steps() {
        return search.steps();
    }

    /** How many rows before the start a scan may read. */
    public int reachBack() {
        return bindings.reachBack();
    }

    private void scanRows(int size, Findings findings) {
        boolean triesEveryRow = skip.equals(Skip.TO_NEXT_ROW);
        while (start < size) {
            reportedRow = -1;
            if (!isWaiting && triesEveryRow) {
                bindings.forgetSeen();
            }
            Backtracker.Outcome outcome = isWaiting ? search.goOn() : search.matchFrom(start);
            isWaiting = outcome == Backtracker.Outcome.WAITING;
            if (isWaiting) {
                return;
            } else if (outcome == Backtracker.Outcome.MATCH) {
                start = reportMatch(findings);
                matchedUpTo = Math.max(matchedUpTo, bindings.finalEnd());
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
    private int reportMatch(Findings findings) {
        if (bindings.finalEnd() == start) {
            if (rowsPerMatch != RowsPerMatch.OMIT_EMPTY_MATCHES) {
                reportUnmatched(start, findings);
            }
            return start + 1;
        }
        reportedRow = start;
        int nextStart = skip.nextStart(bindings);
        if (rowsPerMatch == RowsPerMatch.ONE ? report(start, findings) : reportEachRow(findings)) {
            findings.match(span);
        }
        return nextStart;
    }

    private void reportUnmatched(int row, Findings findings) {
        report(row, findings);
        findings.rowsHaveNoMatch();
    }

    private boolean reportEachRow(Findings findings) {
        // A match gives all its rows or none.
        bindings.await(bindings.finalEnd() - 1 + bindings.measuresReach());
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

    /** How a message refers to a row of the open partition. */
    public String describe(int row) {
        Table partition = bindings.table();
        String place = "row " + (partition.rowsBefore() + row + 1);
        if (!order.isEmpty()) {
            Row cell = new Row(1);
            partition.column(order.get(0).column()).copyTo(row, cell, 0);
            place += cell.spell(0).isEmpty() ? "" : " (" + SafeText.escape(cell.spell(0)) + ")";
        }
        return partition.key().width() == 0 ? place : "partition " + SafeText.quote(partition.name()) + ", " + place;
    }
}
