package io.tickgrep.clean;

import io.tickgrep.Decimal;
import io.tickgrep.clean.CleanOptions.Duplicates;
import io.tickgrep.clean.RowTally.Count;
import io.tickgrep.clean.order.RepeatedHour;
import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.data.stored.Stored;
import io.tickgrep.data.table.Tag;
import io.tickgrep.fault.Misfit;
import io.tickgrep.fault.SafeText;
import java.util.HashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Leaves one bar for each time, and one trade for each id. */
final class Repeats implements Stored {
    private static final long DAY = TimeUnit.DAYS.toNanos(1);
    private static final int MOST_IDS = 100_000;

    private final String symbol;
    private final Duplicates duplicates;
    private final CleanPlan plan;

    /** The price of each trade of the latest time but its last, by id. */
    private @Nullable HashMap<Decimal, Decimal> trades;

    private @Nullable Candidate last;
    /** Whether the last row is a bar that a later one may yet replace. */
    private boolean isHeld;

    Repeats(String symbol, CleanPlan plan) {
        this.symbol = symbol;
        duplicates = plan.options().duplicates();
        this.plan = plan;
    }

    void add(Candidate row, RowTally.Builder tally, Consumer<Candidate> next) {
        Candidate before = last;
        if (before != null && duplicates != Duplicates.KEEP && isRepeat(before, row)) {
            boolean replaces = isHeld && !row.hasPriceOf(before);
            tally.add(replaces ? Count.REPLACED : Count.REPEAT, 1);
            last = isHeld ? row : before;
            if (row.form() == RowForm.CLOSED) {
                finish(next);
            }
            return;
        }
        finish(next);
        last = row;
        isHeld = row.isBar() && duplicates == Duplicates.LAST && row.form() != RowForm.CLOSED;
        if (!isHeld) {
            next.accept(row);
        }
    }

    /** For the end of the rows. */
    void dropUnfinished(RowTally.Builder tally) {
        if (isHeld && last != null && last.form() == RowForm.OPEN) {
            isHeld = false;
            tally.add(Count.UNFINISHED, 1);
        }
    }

    void finish(Consumer<Candidate> next) {
        if (isHeld && last != null) {
            isHeld = false;
            next.accept(last);
        }
    }

    private boolean isRepeat(Candidate before, Candidate row) {
        if (before.timeTag() == Tag.DATE && row.timeTag() != Tag.DATE) {
            requireLaterDay(before, row);
        }
        if (row.time() != before.time()) {
            trades = null;
            return false;
        }
        if (!row.hasLabelsOf(before)) {
            return false;
        }
        if (!row.isBar() || !before.isBar()) {
            return isSameTrade(before, row);
        }
        if (!isHeld && row.form() != RowForm.OPEN && !row.hasPriceOf(before)) {
            boolean isHourTwice = row.timeTag() == Tag.LOCAL_TIME && RepeatedHour.isOneSomewhere(row.time());
            throw new Misfit(SafeText.quote(symbol) + " has two closes for " + row.when() + ": " + before.close()
                    + " and " + row.close() + ". "
                    + (isHourTwice ? "If the clocks went back then, give their zone with --zone. " : "")
                    + "Pass --duplicates last if the later row corrects the earlier, or --duplicates keep if every row"
                    + " is a tick. Bars of two sizes need separate runs. " + plan.symbolAdvice());
        }
        return true;
    }

    private boolean isSameTrade(Candidate before, Candidate row) {
        Decimal earlierId = before.tradeId();
        if (earlierId == null || row.tradeId() == null) {
            return false;
        }
        if (trades == null || trades.size() == MOST_IDS) {
            trades = new HashMap<>();
        }
        trades.put(earlierId, before.close());
        Decimal price = trades.get(row.tradeId());
        return price != null && price.compareTo(row.close()) == 0;
    }

    /** A day's close is not the price at its midnight. */
    private void requireLaterDay(Candidate day, Candidate row) {
        boolean isSameDay = row.time() > day.time() && row.time() - day.time() < DAY;
        if (isSameDay && day.isBar() && row.hasLabelsOf(day)) {
            throw new Misfit(SafeText.quote(symbol) + " has a daily bar for " + day.when() + " and also a price at "
                    + row.when() + ", which cannot be one series. Search daily and intraday files in separate runs,"
                    + " or pass --duplicates keep if every row is a tick.");
        }
    }

    @Override
    public void write(StateWriter out) {
        out.optional(last, row -> row.write(out, plan));
        out.flag(isHeld);
        out.optional(
                trades,
                known -> out.list(known.entrySet(), trade -> {
                    out.decimal(trade.getKey());
                    out.decimal(trade.getValue());
                }));
    }

    @Override
    public void read(StateReader in) {
        last = in.optional(() -> Candidate.read(in, plan));
        isHeld = in.flag();
        if (in.flag()) {
            trades = new HashMap<>();
            for (int left = in.count(); left > 0; left--) {
                trades.put(in.decimal(), in.decimal());
            }
        }
    }
}
