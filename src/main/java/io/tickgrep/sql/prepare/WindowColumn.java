package io.tickgrep.sql.prepare;

import io.tickgrep.data.table.Tag;
import io.tickgrep.fault.Cancellation;
import io.tickgrep.sql.value.Expression;
import io.tickgrep.sql.value.Fold;
import io.tickgrep.sql.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** A window function. It is worked out for all the rows of a table at once, and then read like a column. */
public final class WindowColumn implements Expression {
    private final Partitioning partitioning;
    private final FrameEdge start;
    private final FrameEdge end;
    private final Fold fold;
    private final Expression argument;
    private final boolean readsWindows;
    private final Value result = new Value();
    private final Value target = new Value();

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
     * @param open the frames that earlier pieces of the table left; null for a whole table
     */
    void compute(
            int[] selected,
            IntUnaryOperator given,
            int[] seen,
            @Nullable OpenPartitions<Frame> open,
            Partitioning.Swaps swaps) {
        tags = new byte[seen.length];
        bits = new long[seen.length];
        IntUnaryOperator inputSeen = readsWindows ? row -> seen[row] : given;
        partitioning.forEach(selected, open != null, swaps, (rows, from, to) -> {
            Frame frame = open == null ? new Frame() : open.get(partitioning, partitioning.keyAt(rows[from]));
            slide(frame, rows, from, to, inputSeen, seen);
        });
    }

    void clear() {
        tags = new byte[0];
        bits = new long[0];
        spelled.clear();
    }

    private void slide(Frame frame, int[] rows, int from, int to, IntUnaryOperator inputSeen, int[] seen) {
        long earlierPlaces = frame.place;
        int read = from;
        int frameSeen = 0;
        int last = rows[to - 1];
        // Only the next row shows that a partition, such as a day, has ended.
        int endSeen = last + 1 < seen.length ? inputSeen.applyAsInt(last + 1) : TracedTable.END;
        long place = earlierPlaces;
        for (int at = from; at < to; at++) {
            place += startsPlace(rows, from, at) ? 1 : 0;
            Frame.Entry current = new Frame.Entry(place, orderAt(rows[at]), Value.NULL, 0);
            while (true) {
                Cancellation.check();
                if (read < to && (read == at || frame.ahead.isEmpty())) {
                    frame.place += startsPlace(rows, from, read) ? 1 : 0;
                    frame.ahead.add(entry(frame.place, rows[read++], inputSeen));
                }
                if (frame.ahead.isEmpty() || end.compare(frame.ahead.element(), current, partitioning, target) > 0) {
                    break;
                }
                Frame.Entry added = frame.ahead.remove();
                frame.add(fold, added, !start.isUnbounded());
                frameSeen = Math.max(frameSeen, added.place() > earlierPlaces ? added.seen() : 0);
            }
            while (!frame.inside.isEmpty()
                    && start.compare(frame.inside.element(), current, partitioning, target) < 0) {
                frame.removeFirst(fold);
            }
            store(rows[at], frame.result(fold, result));
            boolean hangsOnEnd = read == to && frame.ahead.isEmpty() && isCutShort(to - at);
            seen[rows[at]] = Math.max(seen[rows[at]], hangsOnEnd ? Math.max(frameSeen, endSeen) : frameSeen);
        }
    }

    private boolean startsPlace(int[] rows, int from, int at) {
        return at == from || !end.byValue() || partitioning.compareInOrder(rows[at - 1], rows[at]) != 0;
    }

    private Frame.Entry entry(long place, int row, IntUnaryOperator inputSeen) {
        return new Frame.Entry(place, orderAt(row), new Value().set(argument.evaluate(row)), inputSeen.applyAsInt(row));
    }

    private Value orderAt(int row) {
        return start.isAtValue() || end.isAtValue()
                ? new Value().set(partitioning.firstTerm().value().evaluate(row))
                : Value.NULL;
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
