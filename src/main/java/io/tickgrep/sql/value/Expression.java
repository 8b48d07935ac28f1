package io.tickgrep.sql.value;

import io.tickgrep.data.table.Row;

/** Computes a value at a row of the partition. Each expression belongs to one thread. */
@FunctionalInterface
public interface Expression {
    /** The value is on loan: it holds until this expression is evaluated again, and must not be changed. */
    Value evaluate(int row);

    default boolean holds(int row) {
        return evaluate(row).isTrue();
    }

    default void copyTo(int row, Row target, int column) {
        evaluate(row).copyTo(target, column);
    }
}
