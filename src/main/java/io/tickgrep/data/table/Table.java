package io.tickgrep.data.table;

import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.fault.SafeText;
import java.util.Arrays;
import java.util.List;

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

    /** Adds rows that have no text. The arrays hold their cells, row after row, in a range. */
    public void add(byte[] tags, long[] values, int from, int to) {
        for (int index = 0; index < columns.length; index++) {
            columns[index].add(tags, values, from + index, to, columns.length);
        }
        size += (to - from) / columns.length;
    }

    /** Adds some rows of another table, whose first columns are these. */
    public void add(Table other, int from, int to) {
        Row cells = new Row(other.width());

        for (int row = from; row < to; row++) {
            other.copyTo(row, cells);
            add(cells);
        }
    }

    /** A new table of the rows from one up to, but not including, another. */
    public Table piece(int from, int to) {
        Table piece = new Table(key, columns.length);
        piece.rowsBefore = rowsBefore + from;
        piece.expect(to - from);
        piece.add(this, from, to);
        return piece;
    }

    /** A new table of the rows from this one on. */
    public Table from(int row) {
        return piece(row, size);
    }

    /** How many earlier rows of this key it no longer has, or never had. */
    public long rowsBefore() {
        return rowsBefore;
    }

    /** Writes the rows from this one on. */
    public void write(StateWriter out, int from) {
        key.write(out);
        out.number(columns.length);
        out.number(rowsBefore + from);
        out.number(size - from);
        Row cells = new Row(columns.length);
        for (int row = from; row < size; row++) {
            copyTo(row, cells);
            cells.write(out);
        }
    }

    public static Table read(StateReader in) {
        Table table = new Table(Row.read(in), in.count());
        table.rowsBefore = in.number();
        for (int left = in.count(); left > 0; left--) {
            table.add(Row.read(in));
        }
        return table;
    }

    public void copyTo(int row, Row target) {
        for (int index = 0; index < columns.length; index++) {
            columns[index].copyTo(row, target, index);
        }
    }

    /** Orders two rows by the first key that tells them apart. */
    public int compare(List<SortKey> keys, int leftRow, int rightRow) {
        for (int index = 0; index < keys.size(); index++) {
            SortKey key = keys.get(index);
            Column column = columns[key.column()];
            int order = column.compare(leftRow, rightRow);
            if (order != 0) {
                boolean hasNull = column.tag(leftRow) == Tag.NULL || column.tag(rightRow) == Tag.NULL;
                return (hasNull ? key.nullsFirst() : key.descending()) ? -order : order;
            }
        }
        return 0;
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
