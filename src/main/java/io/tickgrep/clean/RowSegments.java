package io.tickgrep.clean;

import io.tickgrep.Decimal;
import io.tickgrep.data.table.Column;
import io.tickgrep.data.table.Decimals;
import io.tickgrep.data.table.Table;
import io.tickgrep.data.table.Tag;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Finds the {@link Breaks} and {@link StandIns} among one symbol's rows, for a query, which sees every row. */
public final class RowSegments {
    /** What the columns that tell of breaks hold, in their order. */
    public static final List<TickCell> CELLS = List.of(
            TickCell.SPLIT, TickCell.ADJUSTMENT, TickCell.CONTRACT, TickCell.OWN_CLOSE, TickCell.PREVIOUS_CLOSE);

    public static final int NO_PRICE = -1;

    private final Column splits;
    private final Column adjustments;
    private final Column contracts;
    private final Column ownCloses;
    private final Column previousCloses;
    private final Closes closes = new Closes();
    private final int[] segments;
    private final StandIns standIns;
    private final Breaks breaks;
    private final RowTally.Builder uncounted = new RowTally.Builder();
    private final Consumer<Candidate> afterStandIns = this::mark;
    private final Queue<Unmarked> unmarked = new ArrayDeque<>();
    private @Nullable Candidate last;
    private int lastContractRow = -1;
    private int segment;

    private record Unmarked(int row, Candidate candidate) {}

    /**
     * Fills in each added row's segment, or {@link #NO_PRICE}.
     *
     * @param firstColumn that of the first of the {@link #CELLS}
     */
    public RowSegments(Table table, int firstColumn, CleanOptions options, int[] segments) {
        splits = table.column(firstColumn);
        adjustments = table.column(firstColumn + 1);
        contracts = table.column(firstColumn + 2);
        ownCloses = table.column(firstColumn + 3);
        previousCloses = table.column(firstColumn + 4);
        this.segments = segments;
        standIns = new StandIns(options.zero());
        breaks = new Breaks(options.maxJump());
    }

    /** Takes the rows in order of time. */
    public void add(int row, byte timeTag, long time, @Nullable Decimal price) {
        segments[row] = NO_PRICE;
        double factor = size(splits, row);
        if (factor > 0) {
            breaks.noteFactor(time, factor);
        }
        double close = size(ownCloses, row);
        if (close > 0) {
            closes.add(time, close, size(previousCloses, row), false);
        }
        if (price != null) {
            Candidate candidate = new Candidate(
                    timeTag,
                    time,
                    0,
                    price,
                    price.approximate(),
                    RowForm.PRICE,
                    null,
                    null,
                    null,
                    size(adjustments, row),
                    List.of());
            unmarked.add(new Unmarked(row, candidate));
            standIns.add(candidate, uncounted, afterStandIns);
        }
    }

    public void finish() {
        standIns.finish(uncounted, afterStandIns);
    }

    @SuppressWarnings("ReferenceEquality") // Rows may be equal, and those that were dropped never come.
    private void mark(Candidate candidate) {
        Unmarked next = unmarked.remove();
        while (next.candidate != candidate) {
            next = unmarked.remove();
        }
        boolean broken = breaks.cause(last, candidate, closes.takeLargest(candidate.time())) != null;
        if (contracts.tag(next.row) != Tag.NULL) {
            broken |= lastContractRow >= 0 && contracts.compare(lastContractRow, next.row) != 0;
            lastContractRow = next.row;
        }
        segment += broken ? 1 : 0;
        segments[next.row] = segment;
        last = candidate;
    }

    private static double size(Column column, int row) {
        return Tag.isDecimal(column.tag(row)) ? Decimals.approximate(column.value(row), column.tag(row)) : 0;
    }
}
