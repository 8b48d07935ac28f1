package io.tickgrep.sql.match;

import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Table;

/** Takes what a matcher finds in one {@link Table}, in order. */
public interface Findings {
    /** A row of the result. */
    void row(Row result);

    /** A match of one row or more whose result rows have just been given. */
    void match(Span span);

    /** The result rows that have just been given are of unmatched rows, or of an empty match. */
    default void rowsHaveNoMatch() {}

    /** A window or the match takes these two rows of the table in the opposite order. */
    default void swapped(int earlier, int later) {}
}
