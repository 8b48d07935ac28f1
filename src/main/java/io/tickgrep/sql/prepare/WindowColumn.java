package io.tickgrep.sql.prepare;

import io.tickgrep.data.table.Tag;
import io.tickgrep.fault.Cancellation;
import io.tickgrep.sql.value.Expression;
import io.tickgrep.sql.value.Fold;
import io.tickgrep.sql.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** A window function. It is worked out for all rows at once, and then read like a column. */
public final class WindowColumn implements Expression {
    private final Partitioning partitioning;
    private final FrameEdge start;
    private final FrameEdge end;
    private final Fold fold;
    private final Expression argument;
    private final boolean readsWindows;
    private final Value result = new Value();

    private byte[] tags = {};
    private long[] bits = {};

    /** The values that do not fit a long. Their bits are a place in this list. */
    private final List<Value> spelled = new ArrayList<>();

    public WindowColumn(
            Partitioning partitioning,
            FrameEdge start,
            FrameEdge end,
            Fold fold,
            Expression argument,
            boolean readsWindows) {
        this.partitioning = partitioning;
        this.start = start;
        this.end = end;
        this.fold = fold;
        this.argument = argument;
        this.readsWindows = readsWindows;
    }

    @Override
    public Value evaluate(int row) {
        return Tag.hasText(tags[row]) ? spelled.get((int) bits[row]) : result.set(tags[row], bits[row]);
    }

    /**
     * Works out the selected rows, and raises what each has {@code seen} to the last that its value depends on.
     *
     * @param given what each had seen before any window
     */
    void compute(int[] selected, IntUnaryOperator given, int[] seen, Partitioning.Swaps swaps) {
        tags = new byte[seen.length];
        bits = new long[seen.length];
        IntUnaryOperator inputSeen = readsWindows ? row -> seen[row] : given;
        partitioning.forEach(selected, swaps, (rows, from, to) -> slide(rows, from, to, inputSeen, seen));
    }

    void clear() {
        tags = new byte[0];
        bits = new long[0];
        spelled.clear();
    }

    private void slide(int[] rows, int from, int to, IntUnaryOperator inputSeen, int[] seen) {
        IntUnaryOperator starts = start.follow(partitioning, rows, from, to, 0);
        IntUnaryOperator ends = end.follow(partitioning, rows, from, to, 1);
        SlidingFold frame = new SlidingFold(fold, argument);
        int added = from;
        int removed = from;
        int frameSeen = 0;
        int last = rows[to - 1];
        // Only the next row shows that a partition, such as a day, has ended.
        int endSeen = last + 1 < seen.length ? inputSeen.applyAsInt(last + 1) : TracedTable.END;
        for (int at = from; at < to; at++) {
            Cancellation.check();
            int wanted = ends.applyAsInt(at);
            for (; added < wanted; added++) {
                Cancellation.check();
                frame.add(rows[added]);
                frameSeen = Math.max(frameSeen, inputSeen.applyAsInt(rows[added]));
            }
            for (int first = Math.min(added, starts.applyAsInt(at)); removed < first; removed++) {
                frame.remove(rows[removed]);
            }
            store(rows[at], frame.result());
            int rowSeen = added == to && isCutShort(to - at) ? Math.max(frameSeen, endSeen) : frameSeen;
            seen[rows[at]] = Math.max(seen[rows[at]], rowSeen);
        }
    }

    /** Whether a frame that reaches the last row would take more, given how many are left with the current one. */
    private boolean isCutShort(int rowsLeft) {
        Value distance = end.distance();
        return end.direction() > 0 && (distance == null || end.byValue() || distance.bits() >= rowsLeft);
    }

    private void store(int row, Value value) {
        tags[row] = value.tag();
        bits[row] = Tag.hasText(value.tag()) ? spelled.size() : value.bits();
        if (Tag.hasText(value.tag())) {
            spelled.add(new Value().set(value));
        }
    }
}
