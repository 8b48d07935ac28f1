package io.tickgrep.sql.match;

import io.tickgrep.data.table.Table;

/** A row of a {@link Table} that a chart labels, such as the bottom of a V. */
public record KeyPoint(String label, int row) {}
