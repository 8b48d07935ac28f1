package io.tickgrep.clean;

import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Spelling;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A row of a feed: taken apart, or whole for a query. It can wait for its turn in a checkpoint. */
public final class FeedRow {
    final long time;
    final double splitFactor;
    final double ownClose;
    final double previousClose;
    final @Nullable Candidate candidate;
    private final byte timeTag;
    private final @Nullable Row cells;

    public FeedRow(Row row, Candidates candidates) {
        time = row.value(0);
        timeTag = row.tag(0);
        splitFactor = candidates.splitFactor(row);
        candidate = candidates.of(row);
        ownClose = candidates.ownClose(row);
        previousClose = candidates.previousClose(row);
        cells = null;
    }

    /** It keeps the cells. */
    public FeedRow(long time, byte timeTag, Row cells) {
        this.time = time;
        this.timeTag = timeTag;
        this.cells = cells;
        splitFactor = 0;
        ownClose = 0;
        previousClose = 0;
        candidate = null;
    }

    /** There are no candidates where the rows are whole. */
    public static FeedRow read(StateReader in, @Nullable Candidates candidates) {
        return candidates == null
                ? new FeedRow(in.time(), in.small(), Row.read(in))
                : new FeedRow(in, candidates.plan());
    }

    private FeedRow(StateReader in, CleanPlan plan) {
        time = in.time();
        timeTag = in.small();
        splitFactor = in.real();
        candidate = in.optional(() -> Candidate.read(in, plan));
        ownClose = in.real();
        previousClose = in.real();
        cells = null;
    }

    public void write(StateWriter out, @Nullable Candidates candidates) {
        out.time(time);
        out.small(timeTag);
        if (candidates == null) {
            cells().write(out);
            return;
        }
        out.real(splitFactor);
        out.optional(candidate, row -> row.write(out, candidates.plan()));
        out.real(ownClose);
        out.real(previousClose);
    }

    /** Of a row that is whole. */
    public Row cells() {
        return Objects.requireNonNull(cells);
    }

    public long time() {
        return time;
    }

    public byte timeTag() {
        return timeTag;
    }

    public String when() {
        return Spelling.of(timeTag, time);
    }
}
