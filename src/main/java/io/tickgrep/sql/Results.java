package io.tickgrep.sql;

import io.tickgrep.data.table.Row;

/** Takes what a {@link RunningQuery} finds. */
public interface Results {
    /** The row is good only until the next. */
    void row(Row result);

    /**
     * Ends the rows of one match, or those of none.
     *
     * @param knownAt the number of the row that made them known, from 0 among all that the query was given
     */
    void end(boolean isMatch, long knownAt);
}
