package io.tickgrep.sql.match;

import io.tickgrep.data.table.Row;
import io.tickgrep.sql.value.Expression;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The WHERE and the select list of one SELECT after the match, which hands its row to the next, if there is one. */
public final class Projection {
    private final Expression filter;
    private final Expression[] columns;
    private final Row result;
    private final @Nullable Projection next;

    /** The next one's expressions read {@code result}. */
    public Projection(Expression filter, List<Expression> columns, Row result, @Nullable Projection next) {
        this.filter = filter;
        this.columns = columns.toArray(new Expression[0]);
        this.result = result;
        this.next = next;
    }

    /** Reports the result for a row if it passes the filters, and returns whether it did. */
    boolean report(int row, Findings findings) {
        if (!filter.holds(row)) {
            return false;
        }
        for (int index = 0; index < columns.length; index++) {
            columns[index].copyTo(row, result, index);
        }
        if (next != null) {
            return next.report(row, findings);
        }
        findings.row(result);
        return true;
    }
}
