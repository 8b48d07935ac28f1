package io.tickgrep.read.layout;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One row's worth of cells in a record. Most files have one; a file with columns for each ticker has one per ticker.
 *
 * @param shared how many of the file's columns, from the first, are in their own place in every lane
 * @param places where in the record each of the other columns is
 */
public record Lane(@Nullable String ticker, int shared, List<Integer> places) {

    public int place(int column) {
        return column < shared || column == RowRules.NONE ? column : places.get(column - shared);
    }
}
