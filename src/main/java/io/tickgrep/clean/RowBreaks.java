package io.tickgrep.clean;

import io.tickgrep.Decimal;
import io.tickgrep.Tick;
import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.data.stored.Stored;
import io.tickgrep.data.table.Column;
import io.tickgrep.data.table.Decimals;
import io.tickgrep.data.table.Table;
import io.tickgrep.data.table.Tag;
import io.tickgrep.sql.value.Value;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Finds the {@link Breaks} and {@link StandIns} among one symbol's rows, for a query, which sees every row. */
public final class RowBreaks implements Stored {
    /** Says only how a row that waits is stored. */
    private static final CleanPlan LAYOUT = new CleanPlan(
            CleanOptions.DEFAULTS,
            List.of(),
            List.of(new CleanPlan.Label(TickCell.CONTRACT, "", "")),
            false,
            false,
            false,
            "");

    private static final List<String> NO_CONTRACT = List.of("");

    private final Closes closes = new Closes();
    private final StandIns standIns;
    private final Breaks breaks;
    private final RowTally.Builder uncounted = new RowTally.Builder();
    private final Consumer<Candidate> afterStandIns = this::mark;
    private final Consumer<Tick> ticks;
    private @Nullable Candidate last;
    private String contract = "";
    private int segment;

    /** It gives each row that is a price as a tick with its segment. A sudden zero waits for the next price. */
    public RowBreaks(CleanOptions options, Consumer<Tick> ticks) {
        this.ticks = ticks;
        standIns = new StandIns(options.zero());
        breaks = new Breaks(options.maxJump());
    }

    /**
     * Takes the rows in order of time.
     *
     * @param firstColumn that of the first of {@link RowSegments#CELLS}
     * @param tick null for a row with no price
     */
    public void add(Table table, int firstColumn, int row, long time, @Nullable Tick tick) {
        double factor = size(table.column(firstColumn), row);
        if (factor > 0) {
            breaks.noteFactor(time, factor);
        }
        double close = size(table.column(firstColumn + 3), row);
        if (close > 0) {
            closes.add(time, close, size(table.column(firstColumn + 4), row), false);
        }
        if (tick != null) {
            Column contracts = table.column(firstColumn + 2);
            // The id of a candidate is its position.
            Candidate candidate = new Candidate(
                    tick.timeTag(),
                    time,
                    tick.offsetSeconds(),
                    tick.close(),
                    tick.close().approximate(),
                    RowForm.PRICE,
                    tick.bar(),
                    tick.volume(),
                    new Decimal(tick.position(), (byte) 0),
                    size(table.column(firstColumn + 1), row),
                    contracts.tag(row) == Tag.NULL
                            ? NO_CONTRACT
                            : List.of(new Value().set(contracts, row).text()));
            standIns.add(candidate, uncounted, afterStandIns);
        }
    }

    public void finish() {
        standIns.finish(uncounted, afterStandIns);
    }

    private void mark(Candidate row) {
        boolean broken = breaks.cause(last, row, closes.takeLargest(row.time())) != null;
        String own = row.labels().get(0);
        if (!own.isEmpty()) {
            broken |= !contract.isEmpty() && !contract.equals(own);
            contract = own;
        }
        segment += broken ? 1 : 0;
        last = row;
        long position = Objects.requireNonNull(row.tradeId()).digits();
        ticks.accept(new Tick(
                "",
                row.time(),
                row.timeTag(),
                row.close(),
                row.bar(),
                row.volume(),
                position,
                segment,
                false,
                row.offsetSeconds()));
    }

    private static double size(Column column, int row) {
        return Tag.isDecimal(column.tag(row)) ? Decimals.approximate(column.value(row), column.tag(row)) : 0;
    }

    @Override
    public void write(StateWriter out) {
        closes.write(out);
        standIns.write(out, LAYOUT);
        breaks.write(out);
        out.optional(last, row -> row.write(out, LAYOUT));
        out.text(contract);
        out.number(segment);
    }

    @Override
    public void read(StateReader in) {
        closes.read(in);
        standIns.read(in, LAYOUT);
        breaks.read(in);
        last = in.optional(() -> Candidate.read(in, LAYOUT));
        contract = in.text();
        segment = in.count();
    }
}
