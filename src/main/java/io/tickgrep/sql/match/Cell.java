package io.tickgrep.sql.match;

import io.tickgrep.data.table.Column;
import io.tickgrep.data.table.Table;
import io.tickgrep.sql.value.Cursor;
import io.tickgrep.sql.value.Expression;
import io.tickgrep.sql.value.Logic;
import io.tickgrep.sql.value.Value;

/** Reads a column so many rows further on, and is NULL outside the partition. Most of a search's time goes here. */
public final class Cell implements Expression {
    private final Cursor cursor;
    private final int column;
    private final int distance;
    private final Value value = new Value();

    public Cell(Cursor cursor, int column, int distance) {
        this.cursor = cursor;
        this.column = column;
        this.distance = distance;
    }

    /** PREV and NEXT: evaluates any expression so many rows further on. */
    public static Expression shifted(Bindings bindings, int distance, Expression target) {
        if (target instanceof Cell cell && cell.distance == 0 && distance <= 0) {
            return new Cell(cell.cursor, cell.column, distance);
        }
        return row -> {
            bindings.await(row + distance);
            bindings.see(row + distance);
            return isInside(bindings.table(), row + distance) ? target.evaluate(row + distance) : Value.NULL;
        };
    }

    /** Any comparison. One of two rows of a column, as in {@code price < PREV(price)}, is the usual test, and is quicker. */
    public static Expression compare(Expression left, String operator, Expression right) {
        Expression general = Logic.compare(left, operator, right);
        if (!(left instanceof Cell first
                && right instanceof Cell second
                && first.cursor == second.cursor
                && first.column == second.column)) {
            return general;
        }
        Value[] outcomes = Logic.outcomes(operator);
        return row -> {
            Table table = first.cursor.table();
            Column cells = table.column(first.column);
            return cells.isUniform() && isInside(table, row + first.distance) && isInside(table, row + second.distance)
                    ? outcomes[
                            1
                                    + Long.signum(Long.compare(
                                            cells.value(row + first.distance), cells.value(row + second.distance)))]
                    : general.evaluate(row);
        };
    }

    @Override
    public Value evaluate(int row) {
        Table table = cursor.table();
        return isInside(table, row + distance) ? value.set(table.column(column), row + distance) : Value.NULL;
    }

    private static boolean isInside(Table table, int row) {
        return row >= 0 && row < table.size();
    }
}
