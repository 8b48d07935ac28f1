package io.tickgrep.clean.order;

import io.tickgrep.data.table.Column;
import io.tickgrep.data.table.Decimals;
import io.tickgrep.data.table.Stretch;
import io.tickgrep.data.table.Table;
import io.tickgrep.data.table.Tag;
import io.tickgrep.fault.Refusal;

/**
 * Tells one symbol's trades on two markets, such as spot and futures, from one market's trades that were dealt out to
 * two files. Merged, the former zigzag: one file stays above the other, by more than either moves.
 */
final class TwoMarkets {

    private static final int MOST_ROWS = 2_000;
    private static final int FEWEST_CROSSINGS = 5;
    private static final int GAP_IN_STEPS = 3;

    private TwoMarkets() {}

    /** Each stretch is from one file, and in time order. */
    static void refuse(Table table, Stretch one, Stretch other) {
        Column times = table.column(Overlaps.TIME);
        Column prices = table.column(Overlaps.PRICE);
        int[] next = {one.start(), other.start()};
        double[] latest = {Double.NaN, Double.NaN};
        int before = -1;
        int crossings = 0;
        int crossingsAbove = 0;
        int moves = 0;
        double gaps = 0;
        double steps = 0;
        for (int count = 0; count < MOST_ROWS && (next[0] < one.end() || next[1] < other.end()); count++) {
            int file = next[1] == other.end() || (next[0] < one.end() && times.compare(next[0], next[1]) <= 0) ? 0 : 1;
            int row = next[file]++;
            if (!Tag.isDecimal(prices.tag(row))) {
                continue;
            }
            double price = Decimals.approximate(prices.value(row), prices.tag(row));
            if (!Double.isNaN(latest[file]) && price != latest[file]) {
                moves++;
                steps += Math.abs(price - latest[file]);
            }
            latest[file] = price;
            if (before == 1 - file) {
                crossings++;
                crossingsAbove += latest[0] > latest[1] ? 1 : 0;
                gaps += Math.abs(latest[0] - latest[1]);
            }
            before = file;
        }
        boolean keepsSide = 10 * Math.min(crossingsAbove, crossings - crossingsAbove) < crossings;
        if (crossings >= FEWEST_CROSSINGS
                && keepsSide
                && moves > 0
                && gaps / crossings > GAP_IN_STEPS * steps / moves) {
            throw new Refusal("two files have " + table.mention() + " at the same times and at prices that stay apart,"
                    + " as on two exchanges. Search them in separate runs, or name a column that tells them apart with"
                    + " --symbol-column. If they are one series, pass --duplicates keep.");
        }
    }
}
