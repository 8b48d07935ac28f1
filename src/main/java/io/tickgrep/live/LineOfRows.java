package io.tickgrep.live;

import io.tickgrep.input.FeedReader;
import io.tickgrep.table.Grouping;
import io.tickgrep.table.Row;
import java.util.function.Consumer;

/** Hands on the rows that a reader has in hand. */
final class LineOfRows {
    private final Row row;

    LineOfRows(Grouping grouping) {
        row = new Row(grouping.rowWidth());
    }

    /** A row is good only during the call. */
    void forEachRow(FeedReader reader, Consumer<Row> next) {
        while (reader.next(row)) {
            next.accept(row);
        }
    }
}
