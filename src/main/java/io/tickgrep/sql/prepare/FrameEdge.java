package io.tickgrep.sql.prepare;

import io.tickgrep.data.table.Tag;
import io.tickgrep.sql.value.Arithmetic;
import io.tickgrep.sql.value.SortTerm;
import io.tickgrep.sql.value.Times;
import io.tickgrep.sql.value.Value;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One end of a window's frame.
 *
 * @param byValue whether it is a RANGE, and not a number of ROWS
 * @param direction -1 for PRECEDING, 0 for CURRENT ROW and 1 for FOLLOWING
 * @param distance null for UNBOUNDED and for CURRENT ROW
 */
public record FrameEdge(
        boolean byValue, int direction, @Nullable Value distance) {
    public static final FrameEdge FIRST_ROW = new FrameEdge(false, -1, null);
    public static final FrameEdge LAST_ROW = new FrameEdge(false, 1, null);

    public static FrameEdge rowsAway(int count) {
        return new FrameEdge(false, Integer.signum(count), count == 0 ? null : new Value().setInteger(Math.abs(count)));
    }

    public boolean isUnbounded() {
        return direction != 0 && distance == null;
    }

    /**
     * Tells where the edge is for each place in a partition, which must be asked for in turn.
     *
     * @param after 0 for the first row of the frame, or 1 for one past its last
     */
    IntUnaryOperator follow(Partitioning order, int[] rows, int from, int to, int after) {
        if (isUnbounded()) {
            return at -> direction < 0 ? from : to;
        }
        if (!byValue) {
            long shift = (distance == null ? 0 : direction * distance.bits()) + after;
            return at -> (int) Math.max(from, Math.min(to, at + shift));
        }
        int[] edge = {from};
        Value target = new Value();
        return at -> {
            if (distance == null) {
                while (edge[0] < to && order.compareInOrder(rows[edge[0]], rows[at]) < after) {
                    edge[0]++;
                }
                return edge[0];
            }
            SortTerm term = order.firstTerm();
            target.set(
                    shift(term.value().evaluate(rows[at]), distance, (direction < 0) == term.isDescending(), target));
            while (edge[0] < to && term.compare(term.value().evaluate(rows[edge[0]]), target) < after) {
                edge[0]++;
            }
            return edge[0];
        };
    }

    private static Value shift(Value value, Value distance, boolean up, Value result) {
        if (value.isNull()) {
            return value;
        }
        if (distance.tag() == Tag.INTERVAL) {
            return up ? Times.add(value, distance, result) : Times.subtract(value, distance, result);
        }
        return up ? Arithmetic.add(value, distance, result) : Arithmetic.subtract(value, distance, result);
    }
}
