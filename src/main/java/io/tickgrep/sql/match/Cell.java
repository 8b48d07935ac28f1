package io.tickgrep.sql.match;

import io.tickgrep.data.table.Row;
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

    /** Any comparison. */
    public static Expression compare(Expression left, String operator, Expression right) {
        Expression general = Logic.compare(left, operator, right);
        return left instanceof Cell first
                        && right instanceof Cell second
                        && first.cursor == second.cursor
                        && first.column == second.column
                ? new RowComparison(first.cursor, first.column, first.distance, operator, second.distance, general)
                : general;
    }

    @Override
    public Value evaluate(int row) {
        Table table = cursor.table();
        return isInside(table, row + distance) ? value.set(table.column(column), row + distance) : Value.NULL;
    }

    @Override
    public void copyTo(int row, Row target, int targetColumn) {
        Table table = cursor.table();
        if (isInside(table, row + distance)) {
            table.column(column).copyTo(row + distance, target, targetColumn);
        } else {
            target.setNull(targetColumn);
        }
    }

    private static boolean isInside(Table table, int row) {
        return row >= 0 && row < table.size();
    }
}
