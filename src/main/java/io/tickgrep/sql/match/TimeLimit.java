package io.tickgrep.sql.match;

import io.tickgrep.data.table.Column;
import io.tickgrep.data.table.Table;
import io.tickgrep.data.table.Tag;

/**
 * WITHIN: the last row of a match is less than so long after the first.
 *
 * <p>A search that stops at the deadline learns nothing about the next start, whose deadline is later. So it looks
 * twice as far, and then its failure holds for a window's worth of starts. Where conditions depend on the start that
 * gains nothing, so only a few searches in each stretch may do it.
 */
public final class TimeLimit {
    private static final int LONG_LOOKS_PER_STRETCH = 8;

    private final int column;
    private final long nanoseconds;
    private int deadline;
    private int stretchEnd;
    private int longLooks;

    /** The column holds the times that the rows are ordered by. */
    public TimeLimit(int column, long nanoseconds) {
        this.column = column;
        this.nanoseconds = nanoseconds;
    }

    void open() {
        deadline = 0;
        stretchEnd = 0;
        longLooks = 0;
    }

    /** The first row that a match from {@code start} cannot include. Starts come in order, so it never moves back. */
    int advance(Table table, int start) {
        Column times = table.column(column);
        deadline = Math.max(start, deadline);
        while (deadline < table.size() && isWithin(times, start, deadline)) {
            deadline++;
        }
        return deadline;
    }

    /** The first row that the search from {@code start} does not look at. */
    int horizon(Table table, int start) {
        if (deadline > stretchEnd) {
            longLooks = 0;
        }
        return deadline
                + (longLooks < LONG_LOOKS_PER_STRETCH ? Math.min(deadline - start, table.size() - deadline) : 0);
    }

    /** Notes that a search went all the way to a horizon past its deadline. */
    void countLongLook(int horizon) {
        if (longLooks++ == 0) {
            stretchEnd = horizon;
        }
    }

    /** A row without a time is in no window. */
    private boolean isWithin(Column times, int start, int row) {
        long gap = Math.max(times.value(start), times.value(row)) - Math.min(times.value(start), times.value(row));
        return times.tag(start) != Tag.NULL && times.tag(row) != Tag.NULL && Long.compareUnsigned(gap, nanoseconds) < 0;
    }
}
