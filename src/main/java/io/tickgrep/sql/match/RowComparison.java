package io.tickgrep.sql.match;

import io.tickgrep.data.table.Column;
import io.tickgrep.sql.value.Cursor;
import io.tickgrep.sql.value.Expression;
import io.tickgrep.sql.value.Logic;
import io.tickgrep.sql.value.Value;

/**
 * A comparison of two rows of one column, as in {@code price < PREV(price)}, which is the usual test. It is worked out
 * for 64 rows at once, in a loop with no branch to guess wrong.
 */
final class RowComparison implements Expression {
    private final Cursor cursor;
    private final int column;
    private final int leftDistance;
    private final int rightDistance;
    private final Expression general;

    /** Bits 0, 1 and 2 say whether it holds where the left side is less, equal and greater. */
    private final int outcomes;

    // The rows in hand, of which each has a bit.
    private long visit = -1;
    private int firstRow;
    private long known;
    private long truths;

    RowComparison(Cursor cursor, int column, int leftDistance, String operator, int rightDistance, Expression general) {
        this.cursor = cursor;
        this.column = column;
        this.leftDistance = leftDistance;
        this.rightDistance = rightDistance;
        this.general = general;
        Value[] values = Logic.outcomes(operator);
        outcomes = (values[0].isTrue() ? 1 : 0) | (values[1].isTrue() ? 2 : 0) | (values[2].isTrue() ? 4 : 0);
    }

    @Override
    public Value evaluate(int row) {
        return isKnown(row) ? Value.of(((truths >>> row) & 1) != 0) : general.evaluate(row);
    }

    @Override
    public boolean holds(int row) {
        return isKnown(row) ? ((truths >>> row) & 1) != 0 : general.holds(row);
    }

    private boolean isKnown(int row) {
        if ((row & -Long.SIZE) != firstRow || visit != cursor.visit()) {
            load(row & -Long.SIZE);
        }
        return ((known >>> row) & 1) != 0;
    }

    /** Leaves out the rows that look past either end of the table, and any that are added later. */
    private void load(int first) {
        visit = cursor.visit();
        firstRow = first;
        Column cells = cursor.table().column(column);
        int from = Math.max(first, -Math.min(leftDistance, rightDistance));
        int to = cells.isUniform() ? Math.min(first + Long.SIZE, cursor.table().size()) : from;
        long found = 0;
        for (int row = from; row < to; row++) {
            long left = cells.value(row + leftDistance);
            long right = cells.value(row + rightDistance);
            int order = (left > right ? 1 : 0) + (left >= right ? 1 : 0);
            found |= (long) ((outcomes >> order) & 1) << row;
        }
        truths = found;
        known = from < to ? (-1L << from) & (-1L >>> -to) : 0;
    }
}
