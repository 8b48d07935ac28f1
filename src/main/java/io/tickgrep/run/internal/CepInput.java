package io.tickgrep.run.internal;

import io.tickgrep.find.series.Signal;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.KeyedStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.api.operators.Output;
import org.apache.flink.streaming.api.operators.StreamOperator;
import org.apache.flink.streaming.api.operators.StreamOperatorParameters;
import org.apache.flink.streaming.api.transformations.SideOutputTransformation;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.apache.flink.util.OutputTag;

/**
 * One pattern's events among a stream of signals, as CEP is given them. The operator that CEP adds here is put behind a
 * {@link CepGate}, which lets all other signals by.
 */
public final class CepInput<E> extends KeyedStream<E, String> {
    private final DataStream<Signal> signals;
    private final int pattern;

    public CepInput(DataStream<Signal> signals, int pattern, TypeInformation<E> eventType) {
        // CEP only asks this stream for its type, so it is never a part of the job.
        super(
                new DataStream<>(
                        signals.getExecutionEnvironment(),
                        new SideOutputTransformation<>(
                                signals.getTransformation(), new OutputTag<>("events", eventType))),
                Object::toString,
                Types.STRING);
        this.signals = signals;
        this.pattern = pattern;
    }

    /** For the stream that CEP gives back. */
    public static SingleOutputStreamOperator<Signal> requireGate(SingleOutputStreamOperator<Signal> matches) {
        return OrderedStream.require(matches, Factory.class);
    }

    @Override
    public <R> SingleOutputStreamOperator<R> transform(
            String name, TypeInformation<R> type, OneInputStreamOperator<E, R> cep) {
        return new OrderedStream<>(signals, Signal::symbol).transform(name, type, new Factory<>(cep, pattern));
    }

    private static final class Factory<E, R> extends OrderedStream.Unsorted<Signal, R> {
        private static final long serialVersionUID = 1;

        private final int pattern;

        Factory(OneInputStreamOperator<E, R> cep, int pattern) {
            super(cep);
            this.pattern = pattern;
        }

        @Override
        @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // Flink's signature; R is Signal.
        public <O extends StreamOperator<R>> O createStreamOperator(StreamOperatorParameters<R> parameters) {
            OneInputStreamOperator<Object, Signal> cep = (OneInputStreamOperator<Object, Signal>)
                    super.<StreamOperator<R>>createStreamOperator(new StreamOperatorParameters<>(
                            parameters.getContainingTask(),
                            parameters.getStreamConfig(),
                            parameters.getOutput(),
                            () -> new StoppedClock(parameters.getProcessingTimeService()),
                            parameters.getOperatorEventDispatcher(),
                            parameters.getMailboxExecutor()));
            return (O) new CepGate(cep, pattern, (Output<StreamRecord<Signal>>) (Output<?>) parameters.getOutput());
        }
    }
}
