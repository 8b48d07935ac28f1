package io.tickgrep.study.query;

import io.tickgrep.clean.CleanOptions;
import io.tickgrep.clean.RowSegments;
import io.tickgrep.data.table.Table;
import io.tickgrep.fault.BadUsage;
import io.tickgrep.fault.Cancellation;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The symbol and segment of each row of a query's table, for its returns. A return starts when its match was known, and
 * only rows in time order have such a moment. So any other order is refused.
 */
public final class Timeline {
    private final IntUnaryOperator segments;
    private final int @Nullable [] symbols;
    private final IntBinaryOperator compareTimes;

    /**
     * Where a table of the file's own rows has what a timeline needs.
     *
     * @param symbol none if each table has one
     * @param inTimeOrder whether the table is, which its times alone do not show in the repeated hour of autumn
     * @param firstBreakColumn see {@link RowSegments#CELLS}
     */
    public record Plan(TickSource prices, int symbol, boolean inTimeOrder, int firstBreakColumn, CleanOptions cleaning)
            implements Serializable {}

    private Timeline(IntUnaryOperator segments, int @Nullable [] symbols, IntBinaryOperator compareTimes) {
        this.segments = segments;
        this.symbols = symbols;
        this.compareTimes = compareTimes;
    }

    /** For a table that is one series already. Its order matters only to returns and to a choice. */
    public static Timeline ofSeries(IntUnaryOperator segments, boolean needsOrder) {
        return new Timeline(segments, null, needsOrder ? Integer::compare : (unusedEarlier, unusedLater) -> 0);
    }

    public static Timeline of(Table table, Plan plan) {
        int time = plan.prices.time();
        IntBinaryOperator compareTimes = time == PriceFields.NONE ? Integer::compare : table.column(time)::compare;
        int[] segments = new int[table.size()];
        int[] symbols = new int[plan.symbol == PriceFields.NONE ? 0 : table.size()];
        // Each symbol is known by its first row.
        Map<Integer, Integer> numbers = new TreeMap<>(
                symbols.length == 0 ? (unusedLeft, unusedRight) -> 0 : table.column(plan.symbol)::compare);
        List<RowSegments> breaks = new ArrayList<>();
        for (int row = 0; row < table.size(); row++) {
            Cancellation.check();
            if (row > 0 && !plan.inTimeOrder && compareTimes.applyAsInt(row - 1, row) > 0) {
                throw undatable();
            }
            int symbol = numbers.computeIfAbsent(symbols.length == 0 ? 0 : row, first -> breaks.size());
            if (symbol == breaks.size()) {
                breaks.add(new RowSegments(table, plan.firstBreakColumn, plan.cleaning, segments));
            }
            if (symbol > 0) {
                symbols[row] = symbol;
            }
            plan.prices.addTo(breaks.get(symbol), table, row);
        }
        breaks.forEach(RowSegments::finish);
        return new Timeline(row -> segments[row], breaks.size() > 1 ? symbols : null, compareTimes);
    }

    static BadUsage undatable() {
        return new BadUsage(
                "--forward, --trades, --if, --since and --last need to know when each match became known, but this query takes its rows in another order than time,"
                        + " and so could pick with hindsight. Give MATCH_RECOGNIZE and every window ORDER BY ts, with no DESC and no price.");
    }

    /** For two rows that a window or the match takes in the opposite order. */
    public void requireSameTime(int earlier, int later) {
        if (compareTimes.applyAsInt(earlier, later) != 0) {
            throw undatable();
        }
    }

    public boolean hasOneSymbol() {
        return symbols == null;
    }

    /** A number from 0. */
    public int symbolOf(int row) {
        return symbols == null ? 0 : symbols[row];
    }

    /** A number that changes at each break, or {@link RowSegments#NO_PRICE}. */
    public int segmentOf(int row) {
        return segments.applyAsInt(row);
    }
}
