package io.tickgrep.run.pattern;

import io.tickgrep.Tick;
import io.tickgrep.find.scan.Reducing;
import io.tickgrep.find.scan.Scan;
import io.tickgrep.find.series.Signal;
import io.tickgrep.run.state.SymbolStates;
import java.io.IOException;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.streaming.api.functions.KeyedProcessFunction;
import org.apache.flink.util.Collector;

/** Runs {@link Reducing}, with each symbol's state in Flink's care. */
public final class ReduceFunction extends KeyedProcessFunction<String, Tick, Signal> {
    private static final long serialVersionUID = 1;

    private final Scan scan;
    private transient SymbolStates<Reducing.Series> states;

    @SuppressWarnings("NullAway.Init") // Flink hands it over with the first tick.
    private transient Collector<Signal> output;

    public ReduceFunction(Scan scan) {
        this.scan = scan;
    }

    @Override
    public void open(OpenContext context) {
        Reducing reducing = new Reducing(scan, signal -> output.collect(signal));
        states = new SymbolStates<>(getRuntimeContext(), "reducing", reducing::start);
    }

    @Override
    public void processElement(Tick tick, Context context, Collector<Signal> signals) throws IOException {
        output = signals;
        Reducing.Series series = states.get(tick.symbol());
        if (states.isNew()) {
            series.open();
        }
        if (states.isNew() && !scan.isLive()) {
            // It fires when the symbol's ticks end.
            context.timerService().registerEventTimeTimer(Long.MAX_VALUE);
        }
        series.add(tick);
        states.save();
    }

    @Override
    public void onTimer(long time, OnTimerContext context, Collector<Signal> signals) throws IOException {
        output = signals;
        states.get(context.getCurrentKey()).finish();
        states.clear();
    }
}
