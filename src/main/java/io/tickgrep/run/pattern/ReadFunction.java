package io.tickgrep.run.pattern;

import io.tickgrep.find.choose.Choice;
import io.tickgrep.find.choose.Chooser;
import io.tickgrep.find.series.Reading;
import io.tickgrep.find.series.Signal;
import io.tickgrep.run.internal.Retries;
import io.tickgrep.run.state.SymbolStates;
import java.io.IOException;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.streaming.api.functions.KeyedProcessFunction;
import org.apache.flink.util.Collector;

/** Keeps each symbol's indicators up to date, and gives every match its {@link Reading}. */
public final class ReadFunction extends KeyedProcessFunction<String, Signal, Signal> {
    private static final long serialVersionUID = 1;

    private final Choice choice;
    private transient SymbolStates<Chooser.Series> states;

    public ReadFunction(Choice choice) {
        this.choice = choice;
    }

    @Override
    public void open(OpenContext context) {
        Chooser chooser = choice.newChooser();
        states = new SymbolStates<>(getRuntimeContext(), "indicators", symbol -> chooser.start());
    }

    @Override
    public void processElement(Signal signal, Context context, Collector<Signal> signals) throws IOException {
        if (signal instanceof Signal.Found found) {
            signals.collect(
                    new Signal.Found(found.match(), states.get(signal.symbol()).read()));
            return;
        }
        if (signal instanceof Signal.Seen seen) {
            Chooser.Series series = states.get(signal.symbol());
            Retries.refusingOnce(() -> series.add(seen.tick()));
            states.save();
        } else if (signal instanceof Signal.Ended) {
            states.get(signal.symbol());
            states.clear();
        }
        signals.collect(signal);
    }
}
