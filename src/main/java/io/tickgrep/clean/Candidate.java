package io.tickgrep.clean;

import io.tickgrep.Bar;
import io.tickgrep.Decimal;
import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.data.table.Spelling;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A row that may become a tick.
 *
 * @param price the close as a double, for the rules that need no exactness
 * @param adjustment see {@link TickCell#ADJUSTMENT}; 0 where it is not known
 * @param labels the value of each {@link CleanPlan.Label}; empty where it is not known
 */
record Candidate(
        byte timeTag,
        long time,
        int offsetSeconds,
        Decimal close,
        double price,
        RowForm form,
        @Nullable Bar bar,
        @Nullable Decimal volume,
        @Nullable Decimal tradeId,
        double adjustment,
        List<String> labels) {

    /** Whether it must be the only row of its time. */
    boolean isBar() {
        return form != RowForm.PRICE;
    }

    String when() {
        return Spelling.of(timeTag, time);
    }

    /** As far as both are known. */
    boolean hasLabelsOf(Candidate other) {
        for (int index = 0; index < labels.size(); index++) {
            String own = labels.get(index);
            String theirs = other.labels.get(index);
            if (!own.equals(theirs) && !own.isEmpty() && !theirs.isEmpty()) {
                return false;
            }
        }
        return true;
    }

    boolean hasPriceOf(Candidate other) {
        return close.compareTo(other.close) == 0;
    }

    void write(StateWriter out, CleanPlan plan) {
        out.small(timeTag);
        out.time(time);
        out.number(offsetSeconds);
        out.decimal(close);
        out.small(form.code());
        out.optional(bar, out::bar);
        out.decimal(volume);
        out.decimal(tradeId);
        out.real(adjustment);
        plan.writeLabels(labels, out);
    }

    static Candidate read(StateReader in, CleanPlan plan) {
        byte timeTag = in.small();
        long time = in.time();
        int offsetSeconds = in.count();
        Decimal close = in.decimal();
        return new Candidate(
                timeTag,
                time,
                offsetSeconds,
                close,
                close.approximate(),
                RowForm.of(in.small()),
                in.optional(in::bar),
                in.optionalDecimal(),
                in.optionalDecimal(),
                in.real(),
                plan.readLabels(in));
    }
}
