package io.tickgrep.run.live;

import io.tickgrep.clean.RowTally;
import io.tickgrep.clean.bars.Bars;
import io.tickgrep.fault.Counts;
import io.tickgrep.find.series.Rejections;
import io.tickgrep.read.FeedPlan;
import io.tickgrep.run.host.Listener;
import io.tickgrep.wire.Block;
import io.tickgrep.write.format.ResultWriter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Prints matches and notices as they come, and keeps the counts for the summary. Any thread may call it. */
public final class Printer implements Listener {
    private final FeedPlan plan;
    private final String resultNoun;
    private final @Nullable ResultWriter writer;
    private final Consumer<String> notices;
    private final Map<UUID, Bulletin.Figures> counts = new HashMap<>();
    private long matches;
    private long dropped;
    private boolean hasUnflushed;
    private boolean hasToldOfLateness;
    private boolean isClosed;

    /** With no writer, the blocks need only count the matches that were delivered elsewhere. */
    public Printer(FeedPlan plan, String resultNoun, @Nullable ResultWriter writer, Consumer<String> notices) {
        this.resultNoun = resultNoun;
        this.plan = plan;
        this.writer = writer;
        this.notices = notices;
    }

    @Override
    public synchronized void accept(Block block) throws IOException {
        if (isClosed) {
            throw new CancellationException("the run has ended");
        }
        Bulletin bulletin = Bulletin.in(block).orElse(null);
        if (bulletin instanceof Bulletin.Figures count) {
            counts.put(count.task(), count);
        } else if (bulletin instanceof Bulletin.Dropped more) {
            if (dropped == 0) {
                notices.accept(
                        "--if drops matches until its indicators have their history. Files given before the feed supply that.");
            }
            dropped += more.matches();
        } else if (bulletin instanceof Bulletin.Notice notice) {
            if (!(notice.isOfLateness() && hasToldOfLateness)) {
                notices.accept(notice.text());
            }
            hasToldOfLateness |= notice.isOfLateness();
        } else {
            matches += block.rows();
            if (writer != null) {
                writer.write(block);
                hasUnflushed = true;
            }
        }
    }

    @Override
    public synchronized void flush() throws IOException {
        if (writer != null && hasUnflushed) {
            hasUnflushed = false;
            writer.finish();
        }
    }

    /** Takes no more. The lines are none if they were given before. */
    public synchronized List<String> summary() throws IOException {
        if (isClosed) {
            return List.of();
        }
        isClosed = true;
        flush();
        RowTally rows = counts.values().stream().map(Bulletin.Figures::rows).reduce(RowTally.EMPTY, RowTally::plus);
        List<String> lines = new ArrayList<>(plan.history().describe(rows));
        long history = sum(Bulletin.Figures::history);
        long known = sum(Bulletin.Figures::known);
        if (history + known > 0) {
            lines.add("Searched " + Counts.of(history, plan.noun()) + " of history first"
                    + (known == 0
                            ? "."
                            : ", and passed over " + Counts.of(known, plan.noun()) + " of the feed that it covers."));
        }
        lines.addAll(Bars.describeUnfinished(sum(Bulletin.Figures::unfinishedBars)));
        long open = sum(Bulletin.Figures::openBars);
        if (open > 0) {
            lines.add("Still open, and so not searched yet: " + Counts.of(open, "bar") + ".");
        }
        lines.addAll(Rejections.describeTooEarly(dropped));
        long late = sum(Bulletin.Figures::late);
        if (late > 0) {
            lines.add(Counts.of(late, plan.noun()) + " came too late to be searched. See --max-delay.");
        }
        lines.add(Counts.of(sum(Bulletin.Figures::ticks), plan.noun()) + ", "
                + Counts.of(sum(Bulletin.Figures::symbols), plan.candidates() == null ? "partition" : "symbol") + ", "
                + Counts.of(matches, resultNoun));
        return lines;
    }

    private long sum(ToLongFunction<Bulletin.Figures> part) {
        return counts.values().stream().mapToLong(part).sum();
    }
}
