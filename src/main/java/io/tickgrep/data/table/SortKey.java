package io.tickgrep.data.table;

import java.io.Serializable;

/** One column of a {@link Table} to order by. */
public record SortKey(int column, boolean descending, boolean nullsFirst) implements Serializable {
    public static SortKey ascending(int column) {
        return new SortKey(column, false, false);
    }
}
