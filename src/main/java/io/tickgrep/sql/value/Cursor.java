package io.tickgrep.sql.value;

import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Table;

/** The table that some expressions read at present. */
public final class Cursor {
    private Table table = new Table(new Row(0), 0);
    private long visit;

    /** Changes whenever the table does, though not when rows are added to it. */
    public long visit() {
        return visit;
    }

    public Table table() {
        return table;
    }

    public void moveTo(Table next) {
        table = next;
        visit++;
    }

    /** Lets go of the table, which may fill much of the heap. */
    public void clear() {
        moveTo(new Table(new Row(0), 0));
    }
}
