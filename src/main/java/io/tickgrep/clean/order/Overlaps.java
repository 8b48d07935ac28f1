package io.tickgrep.clean.order;

import io.tickgrep.data.table.Column;
import io.tickgrep.data.table.Stretch;
import io.tickgrep.data.table.Table;
import io.tickgrep.data.table.Tag;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the rows that two downloads share: from the start of one to the end of either, they agree row for row. */
final class Overlaps {
    static final int TIME = 0;
    static final int PRICE = 1;
    /** A file with more runs than this is shuffled, and not downloads that were joined. */
    private static final int MOST_RUNS = 10_000;

    /** Rows in time order, from one file. */
    private record Run(Stretch rows, Stretch file) {}

    private final Table table;
    private final Column times;
    private final int tradeIdColumn;
    private final boolean holdsTrades;
    private final List<Run> runs = new ArrayList<>();
    private final List<Stretch> shuffled = new ArrayList<>();
    private final BitSet shared = new BitSet();

    /** Keeps the work linear where thousands of rows have one time and price. */
    private long comparisonsLeft;

    Overlaps(Table table, List<Stretch> files, OrderRules rules) {
        this.table = table;
        tradeIdColumn = rules.tradeIdColumn();
        holdsTrades = rules.copies() == OrderRules.Copies.OF_TRADES;
        times = table.column(TIME);
        comparisonsLeft = 1_000_000 + 8L * table.size();
        files.forEach(this::addRuns);
        runs.sort(Comparator.comparingLong((Run run) -> times.value(run.rows.start()))
                .thenComparingLong(run -> times.value(run.rows.end() - 1)));
    }

    private void addRuns(Stretch file) {
        List<Run> found = new ArrayList<>();
        int start = file.start();
        for (int row = start + 1; row <= file.end() && found.size() <= MOST_RUNS; row++) {
            if (row == file.end() || times.value(row) < times.value(row - 1)) {
                found.add(new Run(new Stretch(start, row), file));
                start = row;
            }
        }
        if (found.size() <= MOST_RUNS) {
            runs.addAll(found);
        } else {
            shuffled.add(file);
        }
    }

    /** Clears the price of each second copy, and returns how many there were. */
    int clearCopies() {
        Run furthest = null;
        for (Run run : runs) {
            // Two that start within one time may do so in either order.
            if (furthest != null
                    && !markCopy(furthest, run)
                    && !shared.get(furthest.rows.start())
                    && !markCopy(run, furthest)) {
                requireOneMarket(furthest, run);
            }
            if (furthest == null || times.value(run.rows.end() - 1) >= times.value(furthest.rows.end() - 1)) {
                furthest = run;
            }
        }
        shared.stream().forEach(row -> table.column(PRICE).replace(row, Tag.NULL, 0));
        return shared.cardinality();
    }

    private void requireOneMarket(Run earlier, Run later) {
        if (holdsTrades && earlier.rows.equals(earlier.file) && later.rows.equals(later.file)) {
            int first = firstAt(earlier.rows, times.value(later.rows.start()));
            TwoMarkets.refuse(
                    table, new Stretch(Math.max(earlier.rows.start(), first - 1), earlier.rows.end()), later.rows);
        }
    }

    /** Every row, with the earlier download first, as the ties where two meet need. */
    int[] rowsByDownload() {
        return Stream.concat(runs.stream().map(Run::rows), shuffled.stream())
                .flatMapToInt(rows -> IntStream.range(rows.start(), rows.end()))
                .toArray();
    }

    private boolean markCopy(Run original, Run copy) {
        long time = times.value(copy.rows.start());
        for (int row = firstAt(original.rows, time); row < original.rows.end() && times.value(row) == time; row++) {
            int length = Math.min(original.rows.end() - row, copy.rows.size());
            // Within a file, one row that is like another is too little to go by.
            boolean isTelling = !original.file.equals(copy.file) || times.value(row + length - 1) != time;
            if (isTelling && areSame(row, copy.rows.start(), length)) {
                shared.set(copy.rows.start(), copy.rows.start() + length);
                return true;
            }
        }
        return false;
    }

    private boolean areSame(int one, int other, int length) {
        for (int offset = 0; offset < length; offset++) {
            if (comparisonsLeft-- < 0
                    || times.compare(one + offset, other + offset) != 0
                    || table.column(PRICE).compare(one + offset, other + offset) != 0
                    || haveOtherIds(one + offset, other + offset)) {
                return false;
            }
        }
        return true;
    }

    private boolean haveOtherIds(int one, int other) {
        if (tradeIdColumn < 0) {
            return false;
        }
        Column ids = table.column(tradeIdColumn);
        return ids.tag(one) != Tag.NULL && ids.tag(other) != Tag.NULL && ids.compare(one, other) != 0;
    }

    private int firstAt(Stretch rows, long time) {
        int low = rows.start();
        int high = rows.end();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (times.value(middle) < time) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
