package io.tickgrep.study;

import io.tickgrep.Tick;
import io.tickgrep.data.table.Percent;
import io.tickgrep.data.table.Row;
import org.jspecify.annotations.Nullable;

/** The ticks at the horizons of one match, and its trade, which a {@link Follower} fills in as they come. */
public final class ForwardReturns {
    /** For a match that nothing can follow, such as one that is still forming. */
    public static final ForwardReturns NONE = new ForwardReturns(Study.NONE);

    private final @Nullable Tick[] later;
    private @Nullable Tick known;
    private @Nullable Trade trade;
    private @Nullable Runnable whenSettled;
    private int awaited;

    public ForwardReturns(Study study) {
        later = new Tick[study.horizons().size()];
        awaited = later.length + (study.trades() == null ? 0 : 1);
    }

    /** For a match that was never given to a follower. */
    public void abandon() {
        awaited = 0;
    }

    public boolean isSettled() {
        return awaited == 0;
    }

    /** Null where the horizon has no return. */
    public @Nullable Tick later(int horizon) {
        return horizon < later.length ? later[horizon] : null;
    }

    /** Null without --trades. */
    public @Nullable Trade trade() {
        return trade;
    }

    /** For one that is not settled yet. */
    public void whenSettled(Runnable action) {
        whenSettled = action;
    }

    /** Fills the cells of the horizons and the trade, which are the last of the row. */
    public void writeTo(Row result, int firstColumn) {
        for (int column = firstColumn; column < result.width(); column++) {
            Tick tick = later(column - firstColumn);
            if (tick == null || known == null) {
                result.setNull(column);
            } else {
                Percent.write(tick.close(), known.close(), known.close(), result, column);
            }
        }
        if (trade != null) {
            trade.writeTo(result, firstColumn + later.length);
        }
    }

    void begin(Tick tick, @Nullable Trade itsTrade) {
        known = tick;
        trade = itsTrade;
    }

    void settle(int horizon, @Nullable Tick tick) {
        later[horizon] = tick;
        settleOne();
    }

    void settleOne() {
        if (--awaited == 0 && whenSettled != null) {
            whenSettled.run();
        }
    }
}
