package io.tickgrep.run.pattern;

import io.tickgrep.find.scan.Confirming;
import io.tickgrep.find.scan.Scan;
import io.tickgrep.find.series.Signal;
import io.tickgrep.run.state.SymbolStates;
import java.io.IOException;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.streaming.api.functions.KeyedProcessFunction;
import org.apache.flink.util.Collector;

/** Runs {@link Confirming}, with each symbol's state in Flink's care. */
public final class ConfirmFunction extends KeyedProcessFunction<String, Signal, Signal> {
    private static final long serialVersionUID = 1;

    private final Confirming confirming;
    private transient SymbolStates<Confirming.State> states;

    public ConfirmFunction(Scan scan) {
        confirming = new Confirming(scan);
    }

    @Override
    public void open(OpenContext context) {
        states = new SymbolStates<>(getRuntimeContext(), "confirming", symbol -> new Confirming.State());
    }

    @Override
    public void processElement(Signal signal, Context context, Collector<Signal> signals) throws IOException {
        if (signal instanceof Signal.Seen seen && !states.exists()) {
            // Many symbols never have a shape, and need no state.
            confirming.pass(seen, signals::collect);
            return;
        }
        if (signal instanceof Signal.Traded && !states.exists()) {
            return;
        }
        confirming.add(states.get(signal.symbol()), signal, signals::collect);
        if (signal instanceof Signal.Ended) {
            states.clear();
        } else {
            states.save();
        }
    }
}
