package io.tickgrep.sql.match;

import io.tickgrep.Decimal;
import org.jspecify.annotations.Nullable;

/**
 * A row of a {@link Table} that a chart labels, such as the bottom of a V.
 *
 * @param price null unless the query saw a price of its own there, as it does for a swing point
 */
public record KeyPoint(String label, int row, @Nullable Decimal price) {
    public KeyPoint(String label, int row) {
        this(label, row, null);
    }
}
