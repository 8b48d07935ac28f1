package io.tickgrep.sql.prepare;

import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.data.stored.Stored;
import io.tickgrep.sql.value.Arithmetic;
import io.tickgrep.sql.value.Fold;
import io.tickgrep.sql.value.Value;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * The rows of one partition that a window holds, and their aggregate. Rows enter at one end and leave at the other, so
 * each is handled twice however wide the frame is. Sums are exact, so they do not drift.
 */
final class Frame implements Stored {
    /**
     * A row as the window sees it.
     *
     * @param place its number in the partition; under RANGE, rows that tie share one
     * @param order what it is ordered by, where an edge lies at a distance from that
     * @param seen see {@link TracedTable}
     */
    record Entry(long place, Value order, Value value, int seen) {}

    /** The rows that have been read, and that the frame has not come to. */
    final Deque<Entry> ahead = new ArrayDeque<>(1);

    /** Empty for a frame that no row ever leaves. */
    final Deque<Entry> inside = new ArrayDeque<>(1);

    /** That of the latest row. */
    long place;

    /** For MIN and MAX: the rows that no later one beats, best first. */
    private final Deque<Entry> contenders = new ArrayDeque<>(1);

    private final Value sum = new Value().setInteger(0);
    private long count;

    void add(Fold fold, Entry row, boolean mayLeave) {
        if (row.value.isNull()) {
            return;
        }
        count++;
        if (mayLeave) {
            inside.add(row);
        }
        if (fold == Fold.SUM || fold == Fold.AVG) {
            Arithmetic.add(sum, row.value, sum);
        } else if (fold != Fold.COUNT) {
            while (!contenders.isEmpty() && fold.prefers(row.value, contenders.getLast().value)) {
                contenders.removeLast();
            }
            if (mayLeave || contenders.isEmpty()) {
                contenders.add(row);
            }
        }
    }

    /** Rows that share a place leave together. */
    void removeFirst(Fold fold) {
        Entry row = inside.remove();
        count--;
        if (fold == Fold.SUM || fold == Fold.AVG) {
            Arithmetic.subtract(sum, row.value, sum);
        } else if (!contenders.isEmpty() && contenders.getFirst().place == row.place) {
            contenders.remove();
        }
    }

    Value result(Fold fold, Value result) {
        if (count == 0 && fold != Fold.COUNT) {
            return Value.NULL;
        }
        return switch (fold) {
            case COUNT -> result.setInteger(count);
            case SUM -> sum;
            case AVG -> Arithmetic.divide(sum, result.setInteger(count), result);
            case MIN, MAX -> contenders.getFirst().value;
        };
    }

    @Override
    public void write(StateWriter out) {
        out.number(place);
        out.number(count);
        sum.write(out);
        for (Deque<Entry> rows : List.of(ahead, inside, contenders)) {
            out.list(rows, row -> {
                out.number(place - row.place);
                row.order.write(out);
                row.value.write(out);
            });
        }
    }

    @Override
    public void read(StateReader in) {
        place = in.number();
        count = in.number();
        sum.read(in);
        for (Deque<Entry> rows : List.of(ahead, inside, contenders)) {
            rows.addAll(in.list(() -> new Entry(place - in.number(), new Value().read(in), new Value().read(in), 0)));
        }
    }
}
