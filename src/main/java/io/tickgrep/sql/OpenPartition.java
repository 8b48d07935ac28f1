package io.tickgrep.sql;

import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.data.stored.Stored;
import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Table;
import io.tickgrep.fault.Counts;
import io.tickgrep.fault.Refusal;
import io.tickgrep.sql.match.Findings;
import io.tickgrep.sql.match.PartitionScan;
import io.tickgrep.sql.match.PartitionScan.Progress;
import io.tickgrep.sql.match.Span;
import io.tickgrep.sql.prepare.TracedTable;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import org.jspecify.annotations.Nullable;

/**
 * A partition that may get more rows. It holds those from a little before the earliest start that is undecided, and they
 * are all that it stores: a search that is begun again on them comes to wait where the last one did.
 */
final class OpenPartition implements Stored {
    /** A search of so few rows is cheaper to begin again than to keep. A longer one keeps its scan, so time is linear. */
    private static final int FEW_ROWS = 16;

    private static final Table NO_ROWS = new Table(new Row(0), 0);

    private final RowMatcher matcher;
    private Table rows = NO_ROWS;
    private Progress progress = new Progress(0, 0, 0);
    private @Nullable PartitionScan waiting;

    /** For each row, the last of the query's rows that it depends on. Empty where they are the same rows. */
    private LongArrayList seen = new LongArrayList(0);

    /** Where they are: the number of the first that it holds. */
    private long firstRow;

    OpenPartition(RowMatcher matcher) {
        this.matcher = matcher;
    }

    /** Takes a piece of the query's rows, which came after so many. The first becomes its own table. */
    void add(Table piece, long rowsBefore) {
        if (rows.size() == 0) {
            rows = piece;
            firstRow = rowsBefore;
        } else {
            rows.add(piece, 0, piece.size());
        }
    }

    /** The same, for rows that were made from such a piece. */
    void add(TracedTable piece, long rowsBefore) {
        add(piece.table(), rowsBefore);
        for (int row = 0; row < piece.table().size(); row++) {
            seen.add(rowsBefore + piece.seen().applyAsInt(row));
        }
    }

    /** @param added the rows of the latest piece, which have fitted in the heap whatever the limit */
    void search(int added, Results results) {
        PartitionScan scan = scan(false, Long.MAX_VALUE, results);
        int open = rows.size() - progress.start();
        if (open > Math.max(added, matcher.mostOpenRows())) {
            throw new Refusal(
                    scan.describe(progress.start()) + ": a match that starts here is still undecided after "
                            + Counts.of(matcher.mostOpenRows(), "row")
                            + ", which is the limit. Shorten it with WITHIN after"
                            + " the PATTERN, as in WITHIN INTERVAL '10' MINUTE, or with a quantifier such as {0,100} in place of * or +.");
        }
        // Dropping at least half keeps both the copying and the new search linear.
        int first = firstKept();
        boolean drops = first > FEW_ROWS + rows.size() - first;
        if (drops) {
            rows = rows.from(first);
            firstRow += first;
            seen = new LongArrayList(seenFrom(first));
            progress = progress.without(first);
        }
        if (drops || open <= FEW_ROWS) {
            release(scan);
        }
    }

    /** Gives what waited for more rows. Any that come later are a new stretch, whose matches are numbered on. */
    void end(long knownAt, Results results) {
        if (progress.start() < rows.size()) {
            release(scan(true, knownAt, results));
        }
        rows = NO_ROWS;
        seen = new LongArrayList(0);
        progress = new Progress(0, 0, progress.matches());
    }

    /** No later result is known at an earlier one of the query's rows. */
    long firstOpenRow() {
        return progress.start() < rows.size() ? seenAt(progress.start()) : Long.MAX_VALUE;
    }

    private PartitionScan scan(boolean isWhole, long endKnownAt, Results results) {
        PartitionScan scan = waiting == null ? matcher.lend(rows, progress) : waiting;
        waiting = scan;
        progress = matcher.run(scan, isWhole, new Findings() {
            @Override
            public void row(Row result) {
                results.row(result);
            }

            @Override
            public void match(Span span) {
                results.end(true, knownAt());
            }

            @Override
            public void rowsHaveNoMatch() {
                results.end(false, knownAt());
            }

            private long knownAt() {
                return scan.lastRowSeen() < rows.size() ? seenAt(scan.lastRowSeen()) : endKnownAt;
            }
        });
        return scan;
    }

    private void release(PartitionScan scan) {
        matcher.takeBack(scan);
        waiting = null;
    }

    private long seenAt(int row) {
        return seen.isEmpty() ? firstRow + row : seen.getLong(row);
    }

    private LongList seenFrom(int row) {
        return seen.subList(Math.min(row, seen.size()), seen.size());
    }

    private int firstKept() {
        return Math.max(0, progress.start() - matcher.reachBack());
    }

    @Override
    public void write(StateWriter out) {
        int first = firstKept();
        Progress kept = progress.without(first);
        out.number(kept.start());
        out.number(kept.matchedUpTo());
        out.number(kept.matches());
        out.number(firstRow + first);
        rows.write(out, first);
        out.list(seenFrom(first), out::time);
    }

    @Override
    public void read(StateReader in) {
        progress = new Progress(in.count(), in.count(), in.number());
        firstRow = in.number();
        rows = Table.read(in);
        seen.addAll(in.list(in::time));
    }
}
