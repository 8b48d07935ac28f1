package io.tickgrep;

import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Tag;
import io.tickgrep.fault.Refusal;
import io.tickgrep.find.choose.Choice;
import io.tickgrep.find.choose.Chooser;
import io.tickgrep.find.columns.Outcomes;
import io.tickgrep.find.columns.ResultLayout;
import io.tickgrep.find.series.Reading;
import io.tickgrep.find.series.Rejections;
import io.tickgrep.find.series.Signal;
import io.tickgrep.run.internal.Modes;
import io.tickgrep.run.internal.Retries;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.apache.flink.metrics.Counter;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;

/** Chooses among the matches of a search in the library, and gives them their shown columns. */
final class MatchOperator extends AbstractStreamOperator<Match> implements OneInputStreamOperator<Signal, Match> {
    private static final long serialVersionUID = 1;

    private final ResultLayout layout;
    private final Choice choice;
    private final Rejections rejections = new Rejections();

    /** The matches that wait for their outcome. A batch job hands over one symbol after another. */
    private transient List<Runnable> held;

    private transient Counter lateTicks;
    private transient Chooser chooser;
    private transient List<String> shown;
    private transient List<String> columns;
    private transient Outcomes outcomes;

    MatchOperator(ResultLayout layout, Choice choice) {
        this.layout = layout;
        this.choice = choice;
    }

    @Override
    public void open() throws Exception {
        super.open();
        if (layout.hasOutcomes() && !Modes.isBatch(this)) {
            throw Retries.failureFor(new Refusal("outcomes() needs BATCH mode, as only the end of the data tells them."
                    + " In STREAMING mode, events() tells when a shape reaches its target or its stop."));
        }
        lateTicks = getRuntimeContext().getMetricGroup().counter(TickGrep.LATE_TICKS.getId());
        chooser = choice.newChooser();
        columns = layout.columnsWith(chooser.shownColumns());
        shown = new ArrayList<>(chooser.shownColumns());
        shown.addAll(layout.hasOutcomes() ? Outcomes.columns() : List.of());
        held = new ArrayList<>();
        outcomes = new Outcomes(layout);
    }

    @Override
    public void processElement(StreamRecord<Signal> element) {
        Signal signal = element.getValue();
        if (signal instanceof Signal.Late late) {
            lateTicks.inc();
            output.collect(TickGrep.LATE_TICKS, element.replace(late.tick()));
        } else if (layout.hasOutcomes()) {
            hold(signal, element);
        } else if (signal instanceof Signal.Found found) {
            choose(found, row -> {}, element);
        }
    }

    private void hold(Signal signal, StreamRecord<Signal> element) {
        if (signal instanceof Signal.Seen seen) {
            outcomes.add(seen.tick());
        } else if (signal instanceof Signal.Found found) {
            Consumer<Row> outcome = outcomes.follow(found.match());
            StreamRecord<Signal> kept = element.copy(found);
            held.add(() -> choose(found, outcome, kept));
        } else if (signal instanceof Signal.Ended) {
            held.forEach(Runnable::run);
            held.clear();
            outcomes = new Outcomes(layout);
        }
    }

    private void choose(Signal.Found found, Consumer<Row> outcome, StreamRecord<Signal> element) {
        Reading reading = found.reading();
        if (reading == null && shown.isEmpty()) {
            output.collect(element.replace(found.match()));
            return;
        }
        Row row = new Row(columns.size());
        layout.fill(found.match(), row);
        outcome.accept(row);
        if (reading == null || chooser.keeps(row, reading, rejections)) {
            output.collect(element.replace(found.match()
                    .withShown(shown.stream()
                            .filter(name -> row.tag(columns.indexOf(name)) != Tag.NULL)
                            .collect(Collectors.toMap(name -> name, name -> row.spell(columns.indexOf(name)))))));
        }
    }
}
