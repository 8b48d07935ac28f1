package io.tickgrep.read;

import io.tickgrep.clean.Candidates;
import io.tickgrep.clean.TickCell;
import io.tickgrep.clean.order.Grouping;
import io.tickgrep.read.file.InputFile;
import io.tickgrep.read.file.LineFormat;
import io.tickgrep.read.file.Piece;
import java.io.Serializable;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How to read a feed, and the history before it. They are planned as one run, so their rows have one layout. */
public final class FeedPlan implements Serializable {
    private static final long serialVersionUID = 1;

    private final RunPlanner.Rows rows;
    private final ReadPlan history;
    private final FilePlan feed;
    private final int feedNumber;
    private final PlannedSelection planned;
    private final @Nullable Candidates candidates;
    private final Grouping grouping;

    /** The feed is the last file of the rows. */
    FeedPlan(RunPlanner.Rows rows, ReadPlan all, Grouping grouping) {
        this.grouping = grouping;
        this.rows = rows;
        history = all.withoutLastFile();
        feedNumber = rows.files().size() - 1;
        feed = rows.files().get(feedNumber);
        planned = rows.planned();
        candidates = rows.candidates();
        Piece head = feed.whole();
        boolean isPlainText = head.source().packing() == InputFile.Packing.PLAIN
                && head.format() instanceof LineFormat format
                && !format.charset().matches(".*UTF-(16|32).*");
        if (!isPlainText) {
            throw head.source().refusal("a feed must be lines of CSV or JSON, not packed, and not in UTF-16.");
        }
    }

    /** For a run whose history is in its checkpoint, so that the summary does not say that it was read. */
    public FeedPlan resumed() {
        List<String> notes = Summary.ofInputs(List.of(), List.of(feed), List.of(), List.of());
        return new FeedPlan(rows, new ReadPlan(rows, notes, Integer.MAX_VALUE), grouping);
    }

    /** Refuses a feed that is finer than its history, as each of its ticks would count for a whole bar. */
    public void requireOneSize(@Nullable Duration bars) {
        boolean makesDays = bars != null && bars.toDays() > 0;
        for (FilePlan file : rows.files().subList(0, feedNumber)) {
            if (isDaily(file) && !isDaily(feed) && !makesDays) {
                throw file.whole()
                        .source()
                        .refusal(
                                "the history has a row for each day, and the feed has finer prices, each of which would count as a day. Add --bars 1d to gather the feed into days.");
            }
            if (holdsBars(file) && !holdsBars(feed) && bars == null) {
                throw file.whole()
                        .source()
                        .refusal(
                                "the history holds bars, and the feed holds single prices, each of which would count as a bar. Add --bars with the length of the history's bars, as in --bars 1m.");
            }
        }
    }

    private static boolean isDaily(FilePlan file) {
        return file.cells().stream().anyMatch(cell -> cell instanceof CellPlan.Time time && time.isDaily());
    }

    private boolean holdsBars(FilePlan file) {
        if (candidates == null) {
            return false;
        }
        int mark = candidates.plan().cells().indexOf(TickCell.BAR_MARK);
        return candidates.plan().allBars() || (mark >= 0 && !(file.cells().get(1 + mark) instanceof CellPlan.Absent));
    }

    /** Those of the feed, as the summary names them. */
    public String columns() {
        return feed.recipe().description();
    }

    public boolean skipsBadRows() {
        return feed.recipe().skipBadRows();
    }

    /** Its splits are those of the history alone, while its summary covers the feed too. */
    public ReadPlan history() {
        return history;
    }

    /** Null where the rows are a query's, and are not made into ticks. */
    public @Nullable Candidates candidates() {
        return candidates;
    }

    public Grouping grouping() {
        return grouping;
    }

    /** Among the cells after the key; -1 where the rows are taken as they come. */
    public int timeColumn() {
        return grouping.order().isEmpty() ? -1 : grouping.order().get(0).column();
    }

    /** What the summary calls a row. */
    public String noun() {
        return candidates == null ? "row" : history.noun();
    }

    public FeedReader open() {
        FeedReader reader = new FeedReader(feed, feedNumber, planned);
        if (candidates == null && timeColumn() >= 0) {
            reader.orderMessagesBy(
                    grouping.keyWidth() + timeColumn(), rows.rules().tradeIdColumn());
        }
        return reader;
    }
}
