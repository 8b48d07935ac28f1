package io.tickgrep.clean;

import io.tickgrep.Decimal;
import io.tickgrep.clean.CleanOptions.Zero;
import io.tickgrep.clean.RowTally.Count;
import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.data.table.Column;
import io.tickgrep.data.table.Decimals;
import io.tickgrep.data.table.Tag;
import java.util.ArrayList;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Drops the 0 or -1 that feeds write where they have no price. It is a price where the series walks down to it, or goes
 * on near zero after it. So one that comes out of the blue waits for the next price, and no other row does.
 */
final class StandIns {
    private static final int MOST_HELD = 100;

    /** How many of its usual steps, and of its last digit, a price must be above zero to be far. */
    private record Distance(int steps, int digits) {}

    /** A zero in a daily file is nearly always a suspended day. */
    private static final Distance DAILY = new Distance(2, 3);

    private static final Distance INTRADAY = new Distance(3, 10);
    /** As the price of power, or a spread, may well go there again. */
    private static final Distance AFTER_ZERO = new Distance(20, 10);

    private final Zero zero;
    private final ArrayList<Candidate> held = new ArrayList<>(0);
    private @Nullable Candidate last;
    private double usualStep;
    private boolean hasBeenToZero;

    StandIns(Zero zero) {
        this.zero = zero;
    }

    static boolean isLikeOne(Decimal price) {
        return price.digits() == 0
                || (price.digits() < 0 && Decimals.compare(price.digits(), price.scale(), -1, 0) == 0);
    }

    void add(Candidate row, RowTally.Builder tally, Consumer<Candidate> next) {
        if (zero == Zero.KEEP) {
            next.accept(row);
        } else if (!isLikeOne(row.close())) {
            if (!held.isEmpty()) {
                settle(last == null ? !isFar(row) : row.price() < last.price() / 4, tally, next);
            }
            pass(row, next);
        } else if (zero == Zero.SKIP && row.price() == 0) {
            tally.add(Count.STAND_IN, 1);
        } else if (last != null && !isFar(last)) {
            pass(row, next);
        } else if (held.size() < MOST_HELD) {
            held.add(row);
        } else {
            tally.add(Count.STAND_IN, 1);
        }
    }

    void finish(RowTally.Builder tally, Consumer<Candidate> next) {
        if (!held.isEmpty()) {
            settle(last == null && held.get(0).timeTag() != Tag.DATE, tally, next);
        }
    }

    private void settle(boolean arePrices, RowTally.Builder tally, Consumer<Candidate> next) {
        if (arePrices) {
            held.forEach(row -> pass(row, next));
        } else {
            tally.add(Count.STAND_IN, held.size());
        }
        held.clear();
    }

    private void pass(Candidate row, Consumer<Candidate> next) {
        if (last != null && !Breaks.isHundredfold(row.price() / last.price())) {
            noteStep(last.price(), row.price());
        }
        hasBeenToZero |= row.price() <= 0;
        last = row;
        next.accept(row);
    }

    /** Takes the prices of a {@link CalmRun}, whose last row is given. */
    void passCalm(Column prices, int from, int to, Candidate end) {
        if (last != null) {
            double before = last.price();
            for (int row = from; row < to; row++) {
                double price = CalmRun.priceAt(prices, row);
                noteStep(before, price);
                before = price;
            }
            last = end;
        }
    }

    private void noteStep(double before, double price) {
        if (price != before) {
            // A split is no usual step, and must not make zero seem near.
            double step = Math.min(Math.abs(price - before), 2 * Math.abs(price));
            usualStep = usualStep == 0 ? step : usualStep + (step - usualStep) / 8;
        }
    }

    private boolean isFar(Candidate row) {
        Distance usual = row.timeTag() == Tag.DATE ? DAILY : INTRADAY;
        Distance far = hasBeenToZero ? AFTER_ZERO : usual;
        return row.close().digits() >= far.digits() && row.price() > far.steps() * usualStep;
    }

    void write(StateWriter out, CleanPlan plan) {
        out.list(held, row -> row.write(out, plan));
        out.optional(last, row -> row.write(out, plan));
        out.real(usualStep);
        out.flag(hasBeenToZero);
    }

    void read(StateReader in, CleanPlan plan) {
        held.addAll(in.list(() -> Candidate.read(in, plan)));
        last = in.optional(() -> Candidate.read(in, plan));
        usualStep = in.real();
        hasBeenToZero = in.flag();
    }
}
