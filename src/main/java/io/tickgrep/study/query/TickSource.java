package io.tickgrep.study.query;

import static io.tickgrep.study.query.PriceFields.NONE;

import io.tickgrep.Bar;
import io.tickgrep.Decimal;
import io.tickgrep.Tick;
import io.tickgrep.clean.BarRepair;
import io.tickgrep.clean.CleanOptions;
import io.tickgrep.clean.RowSegments;
import io.tickgrep.data.table.Table;
import io.tickgrep.data.table.Tag;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** The columns from which the rows of a query's table are read as ticks. */
public record TickSource(int time, int open, int high, int low, int close, int volume, int offset)
        implements Serializable {
    TickSource(int time, int open, int high, int low, int close, int volume) {
        this(time, open, high, low, close, volume, NONE);
    }

    /** With the column that says how far ahead of UTC each time was written. */
    public TickSource withOffset(int column) {
        return new TickSource(time, open, high, low, close, volume, column);
    }

    static TickSource ofPrice(int time, int price, int volume) {
        return new TickSource(time, NONE, NONE, NONE, price, volume);
    }

    /** Null for a row with no price. */
    public @Nullable Tick read(Table table, int row, int segment) {
        Decimal price = number(table, close, row);
        if (price == null) {
            return null;
        }
        Decimal opening = number(table, open, row);
        Decimal highest = number(table, high, row);
        Decimal lowest = number(table, low, row);
        Bar bar = opening == null || highest == null || lowest == null
                ? null
                : BarRepair.of(opening, highest, lowest, price, CleanOptions.DEFAULTS.zero());
        return new Tick(
                "",
                timeOf(table, row),
                timeTagOf(table, row),
                price,
                bar,
                number(table, volume, row),
                row,
                segment,
                false,
                offsetOf(table, row));
    }

    /** A tick that has only the row's time. */
    public Tick timeAlone(Table table, int row) {
        return new Tick(
                "",
                timeOf(table, row),
                timeTagOf(table, row),
                new Decimal(0, (byte) 0),
                null,
                null,
                row,
                0,
                false,
                offsetOf(table, row));
    }

    private int offsetOf(Table table, int row) {
        Decimal seconds = number(table, offset, row);
        return seconds == null ? 0 : (int) seconds.digits();
    }

    void addTo(RowSegments segments, Table table, int row) {
        segments.add(row, timeTagOf(table, row), timeOf(table, row), number(table, close, row));
    }

    /** The row's number where it has no time. */
    public long timeOf(Table table, int row) {
        return hasTime(table, row) ? table.column(time).value(row) : row;
    }

    private byte timeTagOf(Table table, int row) {
        return hasTime(table, row) ? table.column(time).tag(row) : Tag.NULL;
    }

    private boolean hasTime(Table table, int row) {
        byte tag = time == NONE ? Tag.NULL : table.column(time).tag(row);
        return Tag.isTime(tag) || Tag.isDecimal(tag);
    }

    public static @Nullable Decimal number(Table table, int column, int row) {
        byte tag = column == NONE ? Tag.NULL : table.column(column).tag(row);
        return Tag.isDecimal(tag) ? new Decimal(table.column(column).value(row), tag) : null;
    }
}
