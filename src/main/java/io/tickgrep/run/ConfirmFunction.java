package io.tickgrep.run;

import io.tickgrep.find.series.Signal;
import io.tickgrep.run.state.SymbolStates;
import io.tickgrep.scan.Confirming;
import io.tickgrep.scan.Scan;
import java.io.IOException;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.streaming.api.functions.KeyedProcessFunction;
import org.apache.flink.util.Collector;

/** Runs {@link Confirming}, with each symbol's state in Flink's care. */
final class ConfirmFunction extends KeyedProcessFunction<String, Signal, Signal> {
    private static final long serialVersionUID = 1;

    private final Confirming confirming;
    private transient SymbolStates<Confirming.State> states;

    ConfirmFunction(Scan scan) {
        confirming = new Confirming(scan);
    }

    @Override
    public void open(OpenContext context) {
        states = new SymbolStates<>(getRuntimeContext(), "confirming", symbol -> new Confirming.State());
    }

    @Override
    public void processElement(Signal signal, Context context, Collector<Signal> signals) throws IOException {
        confirming.add(states.get(signal.symbol()), signal, signals::collect);
        if (signal instanceof Signal.Ended) {
            states.clear();
        } else {
            states.save();
        }
    }
}
