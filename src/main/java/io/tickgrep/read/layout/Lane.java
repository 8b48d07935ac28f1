package io.tickgrep.read.layout;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One row's worth of cells in a record. Most files have one; a file with columns for each ticker has one per ticker.
 *
 * @param shared how many of the file's columns, from the first, are in their own place in every lane
 * @param places where in the record each of the other columns is
 */
public record Lane(@Nullable String ticker, int shared, List<Integer> places) {

    /**
     * One for each ticker, with a place for each of the distinct fields.
     *
     * @param tickers the ticker of each cell of a record, from the first that has one
     * @param fields what each of those cells holds
     */
    static List<Lane> byTicker(int shared, int first, List<String> tickers, List<String> fields) {
        List<String> distinct = fields.stream().distinct().toList();
        Map<String, List<Integer>> places = new LinkedHashMap<>();
        for (int index = 0; index < fields.size(); index++) {
            List<Integer> own = places.computeIfAbsent(
                    tickers.get(index), ticker -> new ArrayList<>(Collections.nCopies(distinct.size(), RowRules.NONE)));
            own.set(distinct.indexOf(fields.get(index)), first + index);
        }
        return places.entrySet().stream()
                .map(entry -> new Lane(entry.getKey(), shared, entry.getValue()))
                .toList();
    }

    public int place(int column) {
        return column < shared || column == RowRules.NONE ? column : places.get(column - shared);
    }
}
