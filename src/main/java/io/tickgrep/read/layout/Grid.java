package io.tickgrep.read.layout;

import io.tickgrep.read.file.RecordFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The head of a file, taken apart.
 *
 * @param tickers the second header row of a file that has a set of columns for each ticker
 * @param above every record above the data, the header among them
 * @param rows the first rows of data
 */
record Grid(
        RecordFormat format,
        @Nullable Line header,
        @Nullable Line tickers,
        List<Line> above,
        List<Line> rows) {

    /** How many cells most rows have, empty ones at the end too. */
    int usualCells() {
        return TableFinder.commonest(rows, row -> row.cells().count());
    }

    /** How many of the lines above the data are no part of the header, which has up to three where there are tickers. */
    int otherLines() {
        if (header == null) {
            return above.size();
        }
        return Math.max(0, above.size() - (tickers == null ? 1 : 3));
    }
}
