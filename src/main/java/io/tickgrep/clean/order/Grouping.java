package io.tickgrep.clean.order;

import io.tickgrep.data.table.SortKey;
import java.io.Serializable;
import java.util.List;

/**
 * How rows that were read become ordered tables.
 *
 * @param keyWidth the number of leading cells that say which table a row belongs to
 * @param tableWidth the number of cells after those, at least one
 */
public record Grouping(int keyWidth, int tableWidth, List<SortKey> order, OrderRules rules) implements Serializable {
    public Grouping(int keyWidth, int tableWidth, List<SortKey> order) {
        this(keyWidth, tableWidth, order, OrderRules.NONE);
    }

    public int rowWidth() {
        return keyWidth + tableWidth;
    }

    /** The cell of a whole row that it is ordered by first, or else the first after its key. */
    int timeCell() {
        return keyWidth + (order.isEmpty() ? 0 : order.get(0).column());
    }
}
