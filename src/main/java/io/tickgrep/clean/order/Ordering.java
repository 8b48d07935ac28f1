package io.tickgrep.clean.order;

import io.tickgrep.clean.order.OrderRules.Dates;
import io.tickgrep.data.table.Column;
import io.tickgrep.data.table.SortKey;
import io.tickgrep.data.table.Stretch;
import io.tickgrep.data.table.Table;
import io.tickgrep.data.table.Tag;
import io.tickgrep.fault.Cancellation;
import io.tickgrep.fault.Refusal;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntComparator;
import it.unimi.dsi.fastutil.ints.IntList;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Puts a table that is in file order into time order. Ties go by trade id, or else keep file order, reversed for a
 * newest-first export.
 *
 * <p>Nothing changes where each row is later than the one before, or has its time, its file and no lower trade id;
 * unless the {@link OrderRules} have a zone, or say that the dates are trading days.
 */
public final class Ordering {
    private static final int ROWS_BETWEEN_CHECKS = 1 << 16;

    private final Table table;
    private final List<SortKey> sortKeys;
    private final SortKey[] keys;
    private final OrderRules rules;

    private boolean isReordered;
    private int redated;
    private int comparisons;

    /**
     * What it took to put a table in order.
     *
     * @param redated rows of a night session or a repeated hour that were given their true time
     * @param shared rows that lost their price, as an overlapping download has them too
     * @param cancelled trades that lost their price, as a later row cancels them
     */
    public record Changes(boolean isReordered, int redated, int shared, int cancelled) {
        public static final Changes NONE = new Changes(false, 0, 0, 0);

        public Changes plus(Changes other) {
            return new Changes(
                    isReordered || other.isReordered,
                    redated + other.redated,
                    shared + other.shared,
                    cancelled + other.cancelled);
        }
    }

    public Ordering(Table table, Grouping grouping) {
        this.table = table;
        sortKeys = grouping.order();
        keys = sortKeys.toArray(SortKey[]::new);
        rules = grouping.rules();
    }

    public Changes apply(IntList fileStarts) {
        for (SortKey key : keys) {
            requireOneClock(table.column(key.column()));
        }
        List<Stretch> files = IntStream.range(0, fileStarts.size())
                .mapToObj(file -> new Stretch(
                        fileStarts.getInt(file),
                        file + 1 < fileStarts.size() ? fileStarts.getInt(file + 1) : table.size()))
                .toList();
        int disordered = 0;
        for (Stretch file : files) {
            disordered += putOldestFirst(file) ? 0 : 1;
        }
        if (isByTime() && rules.dates() != Dates.CALENDAR && (disordered > 0 || rules.dates() == Dates.TRADING_DAYS)) {
            redated += new NightSessions(table, times(), rules.zone()).redate(files, rules.dates());
        }
        table.numberPositions();
        boolean isOneRun = disordered == 0 && redated == 0 && files.size() == 1 && keys.length == 1;
        int shared = isOneRun && !keys[0].descending() && !times().holds(Tag.NULL) ? 0 : merge(files);
        if (isByTime() && keys.length == 1 && !keys[0].descending() && rules.tradeIdColumn() >= 0) {
            orderTies(table.column(rules.tradeIdColumn()));
        }
        return new Changes(
                isReordered, redated, shared, rules.noticeColumn() < 0 ? 0 : CancelledTrades.clear(table, rules));
    }

    private boolean isByTime() {
        return keys.length > 0
                && (times().holds(Tag.LOCAL_TIME) || times().holds(Tag.INSTANT) || times().holds(Tag.DATE));
    }

    private Column times() {
        return table.column(keys[0].column());
    }

    private void requireOneClock(Column column) {
        if (column.holds(Tag.LOCAL_TIME) && column.holds(Tag.INSTANT)) {
            throw unordered("times with a zone and times without one. Give the zone of the latter with --zone.");
        }
        if (column.holds(Tag.POSITION) && !column.holdsOnly(Tag.POSITION)) {
            throw unordered("rows with a time and rows without one. Search those files in separate runs.");
        }
    }

    private Refusal unordered(String mixture) {
        return new Refusal("cannot put " + table.mention() + " in order: it has " + mixture);
    }

    /** How often the keys go up and down from row to row, and how many stretches between rises have no fall. */
    private record Slope(int rises, int falls, int levelStretches) {
        /** One newest-first export, or several that were joined. */
        boolean isNewestFirst() {
            return falls > 0 && (levelStretches == 0 || falls >= 10L * rises);
        }
    }

    /** Returns whether the file was plainly in order already. */
    private boolean putOldestFirst(Stretch file) {
        if (keys.length == 1 && rules.zone() == null && times().isUniform() && times().neverFalls(file)) {
            return true;
        }
        Slope slope = slope(file);
        ZoneId zone = rules.zone();
        int direction = slope.falls > slope.rises ? -1 : 1;
        int backward = Math.min(slope.falls, slope.rises);
        if (isByTime() && zone != null) {
            int moved = RepeatedHour.separate(times(), file, direction, zone);
            redated += moved;
            slope = moved == 0 ? slope : slope(file);
        } else if (isByTime() && backward > 0 && 2L * backward <= Math.max(slope.falls, slope.rises)) {
            RepeatedHour.refuseWithoutZone(table, times(), file, direction);
        }
        if (slope.isNewestFirst()) {
            reverseEachExport(file);
        }
        return slope.falls == 0;
    }

    private Slope slope(Stretch file) {
        int rises = 0;
        int falls = 0;
        int levelStretches = 0;
        int fallsBefore = 0;
        for (int row = file.start() + 1; row < file.end(); row++) {
            int step = step(row);
            if (step > 0) {
                rises++;
                levelStretches += falls == fallsBefore ? 1 : 0;
                fallsBefore = falls;
            } else if (step < 0) {
                falls++;
            }
        }
        return new Slope(rises, falls, levelStretches + (falls == fallsBefore ? 1 : 0));
    }

    private int step(int row) {
        countComparison();
        int step = 0;
        for (int key = 0; key < keys.length && step == 0; key++) {
            step = table.column(keys[key].column()).compare(row, row - 1);
        }
        return step;
    }

    private void reverseEachExport(Stretch file) {
        isReordered = true;
        int start = file.start();
        for (int end = start + 1; end <= file.end(); end++) {
            if (end == file.end() || step(end) > 0) {
                for (int offset = 0; offset < (end - start) / 2; offset++) {
                    table.swap(start + offset, end - 1 - offset);
                }
                start = end;
            }
        }
    }

    /** Sorts the rows of all files into one order, and returns how many of them were second copies. */
    private int merge(List<Stretch> files) {
        Overlaps overlaps =
                rules.copies() != OrderRules.Copies.KEPT && isByTime() ? new Overlaps(table, files, rules) : null;
        int shared = overlaps == null ? 0 : overlaps.clearCopies();
        if (overlaps != null && shared > 0) {
            sort(overlaps.rowsByDownload(), this::compare);
        } else if (!isSorted(this::compare)) {
            sort(IntStream.range(0, table.size()).toArray(), this::compare);
        }
        return shared;
    }

    /** Only by ids that count the trades: those of several venues, or a row's number, do not rise with time. */
    private void orderTies(Column ids) {
        IntComparator byId = (left, right) -> {
            int order = compare(left, right);
            return order != 0 ? order : Long.compare(ids.value(left), ids.value(right));
        };
        if (isSorted(byId)) {
            return;
        }
        long highestBefore = Long.MIN_VALUE;
        long highest = Long.MIN_VALUE;
        int strays = 0;
        for (int row = 0; row < table.size(); row++) {
            if (ids.tag(row) != 0) {
                return;
            }
            if (row > 0 && step(row) != 0) {
                highestBefore = highest;
                highest = Long.MIN_VALUE;
            }
            highest = Math.max(highest, ids.value(row));
            strays += ids.value(row) < highestBefore ? 1 : 0;
        }
        if (20L * strays <= table.size()) {
            sort(IntStream.range(0, table.size()).toArray(), byId);
        }
    }

    private boolean isSorted(IntComparator order) {
        for (int row = 1; row < table.size(); row++) {
            if (order.compare(row - 1, row) > 0) {
                return false;
            }
        }
        return true;
    }

    private void sort(int[] sources, IntComparator order) {
        IntArrays.mergeSort(sources, order);
        isReordered |= movesRows(sources);
        // Each cycle of the permutation is walked once, so the table is never copied.
        for (int first = 0; first < sources.length; first++) {
            int row = first;
            while (sources[row] != first) {
                int source = sources[row];
                countComparison();
                table.swap(row, source);
                sources[row] = row;
                row = source;
            }
            sources[row] = row;
        }
    }

    /** Where a second copy lands is no change to tell of. */
    private boolean movesRows(int[] sources) {
        int before = -1;
        for (int source : sources) {
            if (rules.copies() == OrderRules.Copies.KEPT
                    || table.column(Overlaps.PRICE).tag(source) != Tag.NULL) {
                if (source < before) {
                    return true;
                }
                before = source;
            }
        }
        return false;
    }

    private void countComparison() {
        if (++comparisons % ROWS_BETWEEN_CHECKS == 0) {
            Cancellation.check();
        }
    }

    private int compare(int leftRow, int rightRow) {
        countComparison();
        return table.compare(sortKeys, leftRow, rightRow);
    }
}
