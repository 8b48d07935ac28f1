package io.tickgrep.flink;

import io.tickgrep.Tick;
import io.tickgrep.find.series.Signal;
import io.tickgrep.find.series.Turn;
import io.tickgrep.flink.internal.CepInput;
import io.tickgrep.flink.internal.OrderedStream;
import io.tickgrep.pattern.PricePattern;
import io.tickgrep.run.state.TurnSerializer;
import io.tickgrep.scan.Scan;
import java.io.Serializable;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.cep.CEP;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.KeyedStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;

/** The search as a Flink job. The command line and the library both run through {@link #search}. */
public final class Dataflow {
    private static final TypeInformation<Signal> SIGNALS = new SignalSerializer().typeOf(Signal.class);

    private Dataflow() {}

    /** All after {@code keyBy} is one chain of operators, so each symbol's signals keep their order. */
    public static <T> DataStream<Signal> search(Feed<T> feed, Scan scan) {
        OperatorNames names = new OperatorNames(feed.records(), scan);

        KeyedStream<T, String> bySymbol = feed.records().keyBy(feed.symbol(), Types.STRING);
        DataStream<Tick> ticks = names.give("order", feed.order(bySymbol));

        DataStream<Signal> signals = names.give(
                "reduce to turns or swings",
                new OrderedStream<>(ticks, Tick::symbol).process(new ReduceFunction(scan), SIGNALS));

        for (PricePattern<?> pattern : scan.patterns()) {
            signals = names.give(
                    "CEP " + pattern.name(),
                    match(signals, pattern, scan.patterns().indexOf(pattern)));
        }

        return names.give(
                "confirm", new OrderedStream<>(signals, Signal::symbol).process(new ConfirmFunction(scan), SIGNALS));
    }

    private static <E extends Serializable> SingleOutputStreamOperator<Signal> match(
            DataStream<Signal> signals, PricePattern<E> pattern, int index) {
        DataStream<E> events = new CepInput<>(signals, index, typeOf(pattern.eventType()));
        // In event time CEP would hold events for a watermark, and drop those that share a millisecond with it.
        return CEP.pattern(events, pattern.pattern()).inProcessingTime().select(pattern, SIGNALS);
    }

    @SuppressWarnings("unchecked") // The class is the type.
    private static <E> TypeInformation<E> typeOf(Class<E> events) {
        return events == Turn.class ? (TypeInformation<E>) new TurnSerializer().typeOf(Turn.class) : Types.POJO(events);
    }
}
