package io.tickgrep.sql.match;

import io.tickgrep.data.table.Table;
import java.util.List;

/** Where a match lies in its {@link Table}. It may be a passing view, so whoever keeps its parts copies them. */
public interface Span {
    int firstRow();

    /** The last row of the match itself. */
    int lastRow();

    /** The last row that was needed to know of the match, or the table's size if it hangs on where the rows end. */
    default int lastRowSeen() {
        return lastRow();
    }

    /** The row after its partition, where that is only a part of the table, such as one day. */
    default int rowAfterPartition() {
        return Integer.MAX_VALUE;
    }

    /** A few dozen at most, in row order. Worked out when asked for. */
    List<KeyPoint> keyPoints();
}
