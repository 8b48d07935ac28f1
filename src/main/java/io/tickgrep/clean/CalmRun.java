package io.tickgrep.clean;

import io.tickgrep.Bar;
import io.tickgrep.Decimal;
import io.tickgrep.data.table.Column;
import io.tickgrep.data.table.Decimals;
import io.tickgrep.data.table.Table;
import io.tickgrep.data.table.Tag;
import java.io.Serializable;
import java.math.BigDecimal;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Trades in a row to which no rule of cleaning can apply: they are above zero, close together in price, and no repeats.
 * Most of the trades inside a bar are such, and the bar needs only their high, low and volume.
 */
final class CalmRun implements Serializable {
    private static final long serialVersionUID = 1;
    private static final int TIME = 0;
    private static final int PRICE = 1;

    /** How far a price may be from the one before the run. No two are then as far apart as any rule looks for. */
    private static final double MOST_AWAY = 0.02;

    /** These decide nothing while they stay the same. */
    private static final Set<TickCell> MAY_STAY = EnumSet.of(TickCell.OFFSET, TickCell.CANCELLED_PRICE);

    private final int volumeCell;
    private final int idCell;
    private final int[] stayingCells;
    private final double mostAway;
    private final boolean isPossible;

    CalmRun(CleanPlan plan) {
        List<TickCell> cells = plan.cells();
        Set<TickCell> staying = EnumSet.copyOf(MAY_STAY);
        plan.labels().forEach(label -> staying.add(label.cell()));
        volumeCell = cells.indexOf(TickCell.VOLUME);
        idCell = cells.indexOf(TickCell.TRADE_ID);
        stayingCells = IntStream.range(0, cells.size())
                .filter(cell -> staying.contains(cells.get(cell)))
                .toArray();
        BigDecimal maxJump = plan.options().maxJump();
        mostAway = maxJump == null ? MOST_AWAY : Math.min(MOST_AWAY, maxJump.doubleValue() / 3);
        isPossible = !plan.allBars()
                && cells.size() == 2 + stayingCells.length + (volumeCell < 0 ? 0 : 1) + (idCell < 0 ? 0 : 1);
    }

    /** Whether the rows have no cell that a rule reads at every row, such as a split's factor. */
    boolean isPossible() {
        return isPossible;
    }

    /**
     * The end of the run that begins at a row, or that row if there is none. The row at the end is calm too, is before the
     * time given and is later than the run, so the rules that look at ties see them all.
     */
    int end(Table table, int from, long until) {
        Column times = table.column(TIME);
        Column prices = table.column(PRICE);
        byte timeTag = times.tag(from - 1);
        long lastTime = times.value(from - 1);
        double base = priceAt(prices, from - 1);
        int end = from;
        for (int row = from; row < table.size(); row++) {
            long time = times.value(row);
            boolean isLater = time > lastTime;
            if (time >= until
                    || times.tag(row) != timeTag
                    || !Tag.isDecimal(prices.tag(row))
                    || !(Math.abs(priceAt(prices, row) - base) < mostAway * base)
                    || !(isLater || (row > from && time == lastTime && isNewTrade(table, row)))
                    || !stays(table, row)) {
                break;
            }
            end = isLater ? row : end;
            lastTime = time;
        }
        return end;
    }

    static double priceAt(Column prices, int row) {
        return Decimals.approximate(prices.value(row), prices.tag(row));
    }

    private boolean isNewTrade(Table table, int row) {
        return idCell < 0
                || (table.column(idCell).isUniform() && table.column(idCell).compare(row, row - 1) > 0);
    }

    private boolean stays(Table table, int row) {
        for (int cell : stayingCells) {
            if (table.column(cell).compare(row, row - 1) != 0) {
                return false;
            }
        }
        return true;
    }

    /** Of several rows that are level, the first counts, as it would in a bar. */
    static Bar range(Table table, int from, int to) {
        Column prices = table.column(PRICE);
        int high = from;
        int low = from;
        for (int row = from + 1; row < to; row++) {
            if (prices.compare(row, high) > 0) {
                high = row;
            } else if (prices.compare(row, low) < 0) {
                low = row;
            }
        }
        return new Bar(decimalAt(prices, from), decimalAt(prices, high), decimalAt(prices, low));
    }

    /** Null where none is known. Volumes with the same places are added as longs. */
    @Nullable
    BigDecimal volume(Table table, int from, int to) {
        if (volumeCell < 0) {
            return null;
        }
        Column volumes = table.column(volumeCell);
        BigDecimal total = null;
        for (int row = from; row < to; ) {
            byte scale = volumes.tag(row);
            long digits = volumes.value(row++);
            while (row < to && volumes.tag(row) == scale && Decimals.fit(digits)) {
                digits += volumes.value(row++);
            }
            if (Tag.isDecimal(scale)) {
                BigDecimal part = BigDecimal.valueOf(digits, scale);
                total = total == null ? part : total.add(part);
            }
        }
        return total;
    }

    private static Decimal decimalAt(Column column, int row) {
        return new Decimal(column.value(row), column.tag(row));
    }
}
