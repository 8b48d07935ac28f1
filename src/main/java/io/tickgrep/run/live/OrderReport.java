package io.tickgrep.run.live;

import io.tickgrep.clean.RowTally;
import io.tickgrep.fault.Misfit;
import io.tickgrep.fault.Refusal;
import io.tickgrep.fault.SafeText;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.apache.flink.metrics.Counter;

/** What one task has to say of putting a feed's rows in order: its counts, and a notice for the first of each mishap. */
final class OrderReport {
    private static final int MOST_NOTICES = 10;

    final RowTally.Builder rows = new RowTally.Builder();
    long history;
    long ticks;

    /** Ticks of the feed that the history had already. */
    long known;

    long symbols;
    long unfinishedBars;
    long openBars;

    /** The latest time of the feed's clock, with its delay added back. */
    long feedTime;

    private final Counter late;
    private final boolean skipsBadRows;
    private final Consumer<Bulletin> bulletins;
    private int notices;

    OrderReport(Counter late, boolean skipsBadRows, Consumer<Bulletin> bulletins) {
        this.late = late;
        this.skipsBadRows = skipsBadRows;
        this.bulletins = bulletins;
    }

    void late(String symbol, String time, String after, long nanosecondsLate) {
        late.inc();
        if (late.getCount() == 1) {
            bulletins.accept(new Bulletin.Notice(
                    true,
                    "A tick of " + SafeText.quote(symbol) + " at " + time + " came after " + after
                            + ", and was not searched. --max-delay "
                            + (Math.max(0, TimeUnit.NANOSECONDS.toSeconds(nanosecondsLate)) + 1)
                            + "s would have waited for it. The summary counts all such ticks."));
        }
    }

    void ahead(String symbol, String time, String next, String fate) {
        tell("A tick of " + SafeText.quote(symbol) + " is stamped " + time + ", but the next carries on at " + next
                + ". The search goes on with that one. " + fate);
    }

    void misfit(Misfit misfit) {
        if (!skipsBadRows) {
            throw new Refusal(misfit.getMessage() + " To pass over such rows, add --skip-bad-rows.");
        }
        rows.add(RowTally.Count.BAD, 1);
        tell("Passed over a bad row: " + misfit.getMessage());
    }

    private void tell(String text) {
        if (++notices <= MOST_NOTICES) {
            bulletins.accept(
                    new Bulletin.Notice(false, text + (notices == MOST_NOTICES ? " No more are told of." : "")));
        }
    }

    Bulletin.Figures figures(UUID task) {
        return new Bulletin.Figures(
                task, rows.build(), history, ticks, known, late.getCount(), symbols, unfinishedBars, openBars);
    }
}
