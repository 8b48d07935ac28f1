package io.tickgrep.job;

import io.tickgrep.Breakout;
import io.tickgrep.Match;
import io.tickgrep.Tick;
import io.tickgrep.find.series.Rejections;
import io.tickgrep.find.series.Signal;
import io.tickgrep.input.ReadTally;
import io.tickgrep.report.Charts;
import io.tickgrep.report.Sighting;
import io.tickgrep.result.ResultLayout;
import io.tickgrep.statistics.Aftermath;
import io.tickgrep.statistics.Kind;
import io.tickgrep.statistics.Statistics;
import io.tickgrep.statistics.Study;
import io.tickgrep.table.Row;
import io.tickgrep.wire.Block;
import io.tickgrep.wire.Note;
import io.tickgrep.wire.RowKey;
import java.util.HexFormat;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;
import org.apache.flink.streaming.api.operators.BoundedOneInput;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.jspecify.annotations.Nullable;

/** Turns the matches of a search into blocks of results. A batch job hands it one symbol after another. */
final class ResultOperator extends AbstractStreamOperator<Block>
        implements OneInputStreamOperator<Signal, Block>, BoundedOneInput {
    private static final long serialVersionUID = 1;

    private final ResultLayout layout;
    private final Study study;
    private final Rejections rejections = new Rejections();
    private long ticks;
    private String key = "";
    private transient Recorder recorder;
    private transient Row reusedResult;
    private transient Statistics statistics;
    private transient Charts charts;
    private transient @Nullable Hindsight current;

    ResultOperator(ResultLayout layout, Study study) {
        this.layout = layout;
        this.study = study;
    }

    @Override
    public void open() throws Exception {
        super.open();
        reusedResult = new Row(layout.columns().size() + study.horizons().size());
        recorder = new Recorder(reusedResult.width(), this::send);
        statistics = new Statistics(study);
        charts = new Charts();
    }

    @Override
    public void processElement(StreamRecord<Signal> element) {
        Signal signal = element.getValue();
        if (current == null) {
            key = RowKey.ofText(signal.symbol());
            recorder.begin(key);
            current = new Hindsight(statistics, charts, key, signal.symbol());
        }
        if (signal instanceof Signal.Found found) {
            take(found.match(), current);
        } else if (signal instanceof Signal.Seen seen) {
            see(seen.tick(), current);
        } else if (signal instanceof Signal.Ended ended) {
            current.settle();
            current.end(ended.ticks());
            current = null;
            recorder.end();
            ticks += ended.ticks();
            rejections.addAll(ended.rejections());
        } else {
            throw new IllegalStateException("the ticks of a file came out of order: " + signal);
        }
    }

    private static void see(Tick tick, Hindsight hindsight) {
        hindsight.follower.add(tick);
        if (hindsight.chart != null) {
            hindsight.chart.add(tick);
        }
        hindsight.release();
    }

    private void take(Match match, Hindsight hindsight) {
        recorder.match();
        if (study.isEmpty() || match.isForming()) {
            hindsight.hold(Aftermath.NONE, () -> give(match, Aftermath.NONE, hindsight));
            return;
        }
        Kind kind = new Kind(match.pattern(), match.direction().toString());
        Aftermath aftermath = new Aftermath(study);
        hindsight.follower.follow(kind, aftermath);
        Breakout breakout = match.breakout();
        if (breakout != null) {
            hindsight.follower.race(kind, breakout.target(), breakout.stop());
        }
        hindsight.hold(aftermath, () -> give(match, aftermath, hindsight));
    }

    private void give(Match match, Aftermath aftermath, Hindsight hindsight) {
        long first = match.start().position();
        if (!study.replacesMatches()) {
            if (!layout.comesInOrder()) {
                recorder.begin(key + HexFormat.of().toHexDigits(first));
            }
            recorder.row(fill(reusedResult, match, aftermath));
        }
        if (hindsight.chart != null) {
            Tick known = match.decidedBy();
            hindsight.chart.add(new Sighting(
                    first,
                    known.position(),
                    hindsight.reach(aftermath, first, known.position()),
                    known.epochNanoseconds(),
                    MatchDrawings.move(match),
                    () -> fill(reusedResult, match, aftermath),
                    () -> MatchDrawings.of(match, hindsight.forwardSpots(aftermath))));
        }
    }

    private Row fill(Row result, Match match, Aftermath aftermath) {
        layout.fill(match, result);
        aftermath.writeTo(result, result.width() - study.horizons().size());
        return result;
    }

    @Override
    public void endInput() {
        Totals totals = new Totals(ReadTally.EMPTY, recorder.found(ticks), rejections, statistics, charts);
        Note.send(Note.Origin.MATCHING, getRuntimeContext().getTaskInfo().getIndexOfThisSubtask(), totals, this::send);
    }

    private void send(Block block) {
        output.collect(new StreamRecord<>(block));
    }
}
