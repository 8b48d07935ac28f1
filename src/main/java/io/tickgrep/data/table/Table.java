package io.tickgrep.data.table;

import io.tickgrep.fault.SafeText;
import java.util.Arrays;

/** The rows of one symbol or partition, held by column. */
public final class Table {
    private final Row key;
    private final Column[] columns;
    private int size;
    private long rowsBefore;

    /** The key holds the cells that all rows share; the width counts the others. */
    public Table(Row key, int width) {
        this.key = key;
        columns = new Column[width];
        Arrays.setAll(columns, index -> new Column());
    }

    public Row key() {
        return key;
    }

    /** The key as users read it; empty where there are no key columns. */
    public String name() {
        return String.join(", ", key.spell());
    }

    /** How a message refers to this table. */
    public String mention() {
        return key.width() == 0 ? "the input" : SafeText.quote(name());
    }

    public int size() {
        return size;
    }

    public int width() {
        return columns.length;
    }

    public Column column(int index) {
        return columns[index];
    }

    /** What the texts of its cells take on the heap. */
    public long textBytes() {
        long bytes = 0;
        for (Column column : columns) {
            bytes += column.textBytes();
        }
        return bytes;
    }

    /** Spares the columns from growing step by step. */
    public void expect(long rows) {
        for (Column column : columns) {
            column.expect(rows);
        }
    }

    public void add(Row row) {
        for (int index = 0; index < columns.length; index++) {
            columns[index].add(row, index);
        }
        size++;
    }

    public void copyTo(int row, Row target) {
        for (int index = 0; index < columns.length; index++) {
            columns[index].copyTo(row, target, index);
        }
    }

    public void swap(int leftRow, int rightRow) {
        for (Column column : columns) {
            column.swap(leftRow, rightRow);
        }
    }

    /** An empty table for the rows of this key that come later in time. */
    public Table successor() {
        Table next = new Table(key, columns.length);
        next.rowsBefore = rowsBefore + size;
        for (int index = 0; index < columns.length; index++) {
            next.columns[index].follow(columns[index]);
        }
        return next;
    }

    public void numberPositions() {
        for (Column column : columns) {
            column.numberPositions(rowsBefore);
        }
    }
}
