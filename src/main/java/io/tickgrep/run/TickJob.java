package io.tickgrep.run;

import io.tickgrep.Tick;
import io.tickgrep.find.pattern.PricePattern;
import io.tickgrep.find.scan.Scan;
import io.tickgrep.find.series.Signal;
import io.tickgrep.run.internal.CepInput;
import io.tickgrep.run.internal.OrderedStream;
import io.tickgrep.run.pattern.ConfirmFunction;
import io.tickgrep.run.pattern.OperatorNames;
import io.tickgrep.run.pattern.PatternFinder;
import io.tickgrep.run.pattern.ReadFunction;
import io.tickgrep.run.pattern.ReduceFunction;
import io.tickgrep.run.pattern.SignalSerializer;
import io.tickgrep.run.query.LiveQueryFunction;
import io.tickgrep.run.query.QueryFinder;
import io.tickgrep.run.query.SqlFinder;
import io.tickgrep.run.search.ResultStep;
import io.tickgrep.run.search.Search;
import io.tickgrep.run.source.Feed;
import io.tickgrep.run.state.TurnSerializer;
import io.tickgrep.wire.Block;
import java.io.Serializable;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.cep.CEP;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.KeyedStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The whole job, for files, for a live feed and for the library. */
public final class TickJob {
    private static final TypeInformation<Signal> SIGNALS = new SignalSerializer().typeOf(Signal.class);

    private TickJob() {}

    /** Returns when the results have been written or, for a detached run, when the job has been submitted. */
    public static void run(Search search, Run run) throws Exception {
        StreamExecutionEnvironment environment = run.start();
        DataStream<Block> results;
        if (search.finder() instanceof PatternFinder patterns) {
            Feed<?> source = run.source(environment);
            results = source.withNotes(patterns.toResults(match(source, patterns.scan())));
        } else if (search.finder() instanceof QueryFinder query && run.followsFeed()) {
            results = LiveQueryFunction.find(query, run.source(environment));
        } else {
            // SQL has a matcher of its own.
            results = ((SqlFinder) search.finder()).find(environment);
        }
        for (ResultStep step : search.steps()) {
            results = step.apply(results);
        }
        run.write(results);
    }

    /** All after {@code keyBy} is one chain of operators, so each symbol's signals keep their order. */
    public static <T> DataStream<Signal> match(Feed<T> source, Scan scan) {
        OperatorNames names = new OperatorNames(source.records(), scan);
        KeyedStream<T, String> bySymbol = source.records().keyBy(source.symbol(), Types.STRING);
        DataStream<Tick> ticks = names.give("order", source.order(bySymbol));
        DataStream<Signal> signals = names.give(
                "reduce to turns or swings",
                OrderedStream.process(ticks, Tick::symbol, new ReduceFunction(scan), SIGNALS));
        for (int index = 0; index < scan.patterns().size(); index++) {
            PricePattern<?> pattern = scan.patterns().get(index);
            signals = names.give("CEP " + pattern.name(), throughCep(signals, pattern, index));
        }
        signals = names.give(
                "confirm", OrderedStream.process(signals, Signal::symbol, new ConfirmFunction(scan), SIGNALS));
        return scan.choice().readsTicks()
                ? names.give(
                        "indicators",
                        OrderedStream.process(signals, Signal::symbol, new ReadFunction(scan.choice()), SIGNALS))
                : signals;
    }

    /** A {@link PricePattern} is its own PatternSelectFunction. */
    private static <E extends Serializable> SingleOutputStreamOperator<Signal> throughCep(
            DataStream<Signal> signals, PricePattern<E> pattern, int index) {
        DataStream<E> events = new CepInput<>(signals, index, TurnSerializer.typeOfEvents(pattern.eventType()));
        // In event time CEP would hold events for a watermark, and drop those that share a millisecond with it.
        return CepInput.requireGate(
                CEP.pattern(events, pattern.pattern()).inProcessingTime().select(pattern, SIGNALS));
    }
}
