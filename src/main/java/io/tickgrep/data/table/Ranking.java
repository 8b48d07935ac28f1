package io.tickgrep.data.table;

import java.io.Serializable;
import java.util.List;

/**
 * Which result rows to give, and in what order. Rows that tie keep the order that they had.
 *
 * @param offset how many rows to pass over first
 * @param hidden the columns that are there only to be sorted by, and are then dropped
 */
public record Ranking(List<SortKey> keys, long offset, long limit, List<Integer> hidden) implements Serializable {
    public static final long NO_LIMIT = Long.MAX_VALUE / 2;
    public static final Ranking NONE = new Ranking(List.of(), 0, NO_LIMIT, List.of());

    /** How many of so many rows are given. */
    public long kept(long rows) {
        return Math.min(limit, Math.max(0, rows - offset));
    }
}
