package io.tickgrep.clean;

import io.tickgrep.Decimal;
import io.tickgrep.Tick;
import io.tickgrep.data.table.Table;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Marks the rows of one symbol in a whole table with what {@link RowBreaks} finds. */
public final class RowSegments {
    /** What the columns that tell of breaks hold, in their order. */
    public static final List<TickCell> CELLS = List.of(
            TickCell.SPLIT, TickCell.ADJUSTMENT, TickCell.CONTRACT, TickCell.OWN_CLOSE, TickCell.PREVIOUS_CLOSE);

    public static final int NO_PRICE = -1;

    private final Table table;
    private final int firstColumn;
    private final int[] segments;
    private final RowBreaks breaks;

    /**
     * Fills in each added row's segment, or {@link #NO_PRICE}.
     *
     * @param firstColumn that of the first of the {@link #CELLS}
     */
    public RowSegments(Table table, int firstColumn, CleanOptions options, int[] segments) {
        this.table = table;
        this.firstColumn = firstColumn;
        this.segments = segments;
        breaks = new RowBreaks(options, tick -> segments[(int) tick.position()] = tick.segment());
    }

    /** Takes the rows in order of time. */
    public void add(int row, byte timeTag, long time, @Nullable Decimal price) {
        segments[row] = NO_PRICE;
        breaks.add(
                table,
                firstColumn,
                row,
                time,
                price == null ? null : new Tick("", time, timeTag, price, null, null, row, 0, false));
    }

    public void finish() {
        breaks.finish();
    }
}
