package io.tickgrep.sql.prepare;

import io.tickgrep.data.table.Tag;
import io.tickgrep.sql.value.Arithmetic;
import io.tickgrep.sql.value.SortTerm;
import io.tickgrep.sql.value.Times;
import io.tickgrep.sql.value.Value;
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

    boolean isAtValue() {
        return byValue && distance != null;
    }

    /** Whether a row lies before the edge of the current row's frame, at it or after it: negative, zero or positive. */
    int compare(Frame.Entry row, Frame.Entry current, Partitioning order, Value target) {
        if (distance == null) {
            return direction == 0 ? Long.compare(row.place(), current.place()) : -direction;
        }
        if (!byValue) {
            return Long.compare(row.place(), current.place() + direction * distance.bits());
        }
        SortTerm term = order.firstTerm();
        return term.compare(
                row.order(), shift(current.order(), distance, (direction < 0) == term.isDescending(), target));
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
