package io.tickgrep.clean;

import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Spelling;
import org.jspecify.annotations.Nullable;

/** A row of a feed, taken apart. It can wait for its turn in a checkpoint. */
public final class FeedRow {
    final long time;
    final double splitFactor;
    final double ownClose;
    final double previousClose;
    final @Nullable Candidate candidate;
    private final byte timeTag;

    public FeedRow(Row row, Candidates candidates) {
        time = row.value(0);
        timeTag = row.tag(0);
        splitFactor = candidates.splitFactor(row);
        candidate = candidates.of(row);
        ownClose = candidates.ownClose(row);
        previousClose = candidates.previousClose(row);
    }

    public FeedRow(StateReader in, CleanPlan plan) {
        time = in.time();
        timeTag = in.small();
        splitFactor = in.real();
        candidate = in.optional(() -> Candidate.read(in, plan));
        ownClose = in.real();
        previousClose = in.real();
    }

    public void write(StateWriter out, CleanPlan plan) {
        out.time(time);
        out.small(timeTag);
        out.real(splitFactor);
        out.optional(candidate, row -> row.write(out, plan));
        out.real(ownClose);
        out.real(previousClose);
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
