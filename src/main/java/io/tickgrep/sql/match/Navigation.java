package io.tickgrep.sql.match;

import io.tickgrep.data.table.Row;
import io.tickgrep.sql.value.Expression;
import io.tickgrep.sql.value.Value;

/**
 * FIRST and LAST: evaluates an expression at a row picked from a set, and is NULL if there is no such row.
 *
 * @param whole whether it sees the whole match, as FINAL does
 */
public record Navigation(RowSet rows, boolean first, int offset, boolean whole, Expression target)
        implements Expression {
    @Override
    public Value evaluate(int row) {
        int found = rows.find(first, offset, whole);
        return found == RowSet.NONE ? Value.NULL : target.evaluate(found);
    }

    @Override
    public void copyTo(int row, Row result, int column) {
        int found = rows.find(first, offset, whole);
        if (found == RowSet.NONE) {
            result.setNull(column);
        } else {
            target.copyTo(found, result, column);
        }
    }
}
