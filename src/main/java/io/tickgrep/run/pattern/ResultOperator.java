package io.tickgrep.run.pattern;

import io.tickgrep.data.table.Row;
import io.tickgrep.find.choose.Chooser;
import io.tickgrep.find.columns.Outcomes;
import io.tickgrep.find.columns.ResultLayout;
import io.tickgrep.find.series.Reading;
import io.tickgrep.find.series.Rejections;
import io.tickgrep.find.series.Signal;
import io.tickgrep.run.internal.Modes;
import io.tickgrep.run.live.DroppedCount;
import io.tickgrep.run.search.BlockOperator;
import io.tickgrep.run.search.Totals;
import io.tickgrep.study.Study;
import io.tickgrep.wire.RowKey;
import io.tickgrep.write.result.Finding;
import io.tickgrep.write.result.FollowUp;
import io.tickgrep.write.result.PatternFinding;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.jspecify.annotations.Nullable;

/**
 * Chooses among the matches of named patterns, and gives them to a {@link FollowUp}. A batch job hands over one symbol
 * after another. On a feed the symbols are mixed, so each match is a series of its own, and its block has the bare symbol
 * as its key.
 */
final class ResultOperator extends BlockOperator<Signal> {
    private static final long serialVersionUID = 1;

    private final ResultLayout layout;
    private final Study study;
    private final long longest;
    private final Rejections rejections = new Rejections();
    private long ticks;
    private long symbols;
    private boolean isBatch;
    private boolean isInSymbol;
    private transient Row result;
    private transient FollowUp followUp;
    private transient @Nullable Chooser chooser;
    private transient DroppedCount dropped;

    /** Those of the open symbol, where the rows have them. */
    private transient @Nullable Outcomes outcomes;

    private transient boolean choosesAtEnd;

    ResultOperator(ResultLayout layout, Study study, long longest) {
        this.longest = longest;
        this.layout = layout;
        this.study = study;
    }

    @Override
    public void open() throws Exception {
        super.open();
        isBatch = Modes.isBatch(this);
        chooser = study.choice().readsTicks() ? study.choice().newChooser() : null;
        result = new Row(layout.columnsWith(study.choice().shownColumns()).size());
        followUp = new FollowUp(study, result.width(), result.width(), isBatch && !layout.comesInOrder(), this::send);
        followUp.limitLength(longest);
        if (layout.endsWithKnownTime()) {
            followUp.keepLastCellLast();
        }
        if (layout.hasOutcomes()) {
            followUp.waitForEnds();
            choosesAtEnd = Outcomes.namedIn(study.choice().texts()).isPresent();
        }
        dropped = new DroppedCount(rejections, getProcessingTimeService(), output);
    }

    @Override
    public void processElement(StreamRecord<Signal> element) {
        Signal signal = element.getValue();
        if (isBatch) {
            addInOrder(signal);
        } else if (signal instanceof Signal.Found found) {
            followUp.begin(found.symbol(), found.symbol());
            add(found);
            followUp.end(0);
            dropped.tellSoon();
        }
    }

    private void addInOrder(Signal signal) {
        if (!isInSymbol) {
            followUp.begin(RowKey.ofText(signal.symbol()), signal.symbol());
            outcomes = layout.hasOutcomes() ? new Outcomes(layout) : null;
            isInSymbol = true;
        }
        if (signal instanceof Signal.Found found) {
            add(found);
        } else if (signal instanceof Signal.Seen seen) {
            if (outcomes != null) {
                outcomes.add(seen.tick());
            }
            if (study.needsTicks()) {
                followUp.draw(seen.tick().position(), seen.tick());
                followUp.see(seen.tick().position(), 0, seen.tick());
            }
        } else if (signal instanceof Signal.Ended ended) {
            followUp.end(ended.ticks());
            isInSymbol = false;
            ticks += ended.ticks();
            symbols++;
            rejections.addAll(ended.rejections());
        } else {
            throw new IllegalStateException("the ticks of a file came out of order: " + signal);
        }
    }

    private void add(Signal.Found found) {
        Reading reading = found.reading();
        if (followUp.needsRows() || reading != null) {
            layout.fill(found.match(), result);
        }
        Row group = null;
        if (chooser != null && reading != null && !choosesAtEnd) {
            if (!chooser.keeps(result, reading, rejections)) {
                return;
            }
            group = chooser.group(reading);
        }
        if (followUp.needsRows()) {
            followUp.row(result);
        }
        Finding finding = new PatternFinding(found.match(), group);
        if (outcomes == null) {
            followUp.add(finding);
        } else {
            followUp.add(finding, completion(outcomes.follow(found.match()), choosesAtEnd ? reading : null));
        }
    }

    /** The reading is null for a match that has been chosen already. */
    private Predicate<Row> completion(Consumer<Row> outcome, @Nullable Reading reading) {
        return row -> {
            outcome.accept(row);
            return reading == null || Objects.requireNonNull(chooser).keeps(row, reading, rejections);
        };
    }

    @Override
    public void endInput() {
        if (isBatch) {
            send(Totals.of(followUp, ticks, symbols, rejections));
        } else {
            dropped.tell();
        }
    }
}
