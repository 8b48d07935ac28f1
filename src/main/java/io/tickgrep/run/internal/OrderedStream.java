package io.tickgrep.run.internal;

import io.tickgrep.fault.Refusal;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.functions.KeySelector;
import org.apache.flink.runtime.util.EnvironmentInformation;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.DataStreamUtils;
import org.apache.flink.streaming.api.datastream.KeyedStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.functions.KeyedProcessFunction;
import org.apache.flink.streaming.api.graph.StreamConfig;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.api.operators.OneInputStreamOperatorFactory;
import org.apache.flink.streaming.api.operators.OperatorAttributes;
import org.apache.flink.streaming.api.operators.OperatorAttributesBuilder;
import org.apache.flink.streaming.api.operators.SimpleOperatorFactory;
import org.apache.flink.streaming.api.operators.StreamOperator;
import org.apache.flink.streaming.api.operators.StreamOperatorParameters;
import org.apache.flink.streaming.api.transformations.OneInputTransformation;

/**
 * A keyed stream whose records are already with their symbol's task, and in order. An operator is chained straight
 * onto it. Otherwise a batch job would shuffle and sort every record again, and its sort does not keep the order of
 * ticks that share a time.
 */
public final class OrderedStream<T> extends KeyedStream<T, String> {
    private final DataStream<T> records;

    OrderedStream(DataStream<T> records, KeySelector<T, String> symbol) {
        super(records, symbol, Types.STRING);
        this.records = records;
    }

    public static <T, R> SingleOutputStreamOperator<R> process(
            DataStream<T> records,
            KeySelector<T, String> symbol,
            KeyedProcessFunction<String, T, R> function,
            TypeInformation<R> type) {
        return require(new OrderedStream<>(records, symbol).process(function, type), Unsorted.class);
    }

    /** A Flink that passed over these overrides would run the job, and find the wrong matches or none. */
    static <R> SingleOutputStreamOperator<R> require(SingleOutputStreamOperator<R> added, Class<?> factory) {
        if (!(added.getTransformation() instanceof OneInputTransformation<?, ?> step
                && factory.isInstance(step.getOperatorFactory()))) {
            throw notInEffect();
        }
        return added;
    }

    private static Refusal notInEffect() {
        return new Refusal("Flink " + EnvironmentInformation.getVersion()
                + " would not give CEP each symbol's ticks in their order, so the job was not started. Use Flink 2.2.");
    }

    @Override
    public <R> SingleOutputStreamOperator<R> transform(
            String name, TypeInformation<R> type, OneInputStreamOperator<T, R> operator) {
        return transform(name, type, new Unsorted<>(operator));
    }

    @Override
    public <R> SingleOutputStreamOperator<R> transform(
            String name, TypeInformation<R> type, OneInputStreamOperatorFactory<T, R> factory) {
        return DataStreamUtils.reinterpretAsKeyedStream(records, getKeySelector(), getKeyType())
                .transform(name, type, factory);
    }

    /** Tells Flink to put no sorter before the operator. */
    static class Unsorted<T, R> extends SimpleOperatorFactory<R> implements OneInputStreamOperatorFactory<T, R> {
        private static final long serialVersionUID = 1;

        Unsorted(StreamOperator<R> operator) {
            super(operator);
        }

        @Override
        @SuppressWarnings("TypeParameterUnusedInFormals") // Flink's signature.
        public <O extends StreamOperator<R>> O createStreamOperator(StreamOperatorParameters<R> parameters) {
            for (StreamConfig.InputConfig input : parameters
                    .getStreamConfig()
                    .getInputs(parameters.getContainingTask().getUserCodeClassLoader())) {
                if (StreamConfig.requiresSorting(input)) {
                    throw Retries.failureFor(notInEffect());
                }
            }
            return super.createStreamOperator(parameters);
        }

        @Override
        public OperatorAttributes getOperatorAttributes() {
            return new OperatorAttributesBuilder()
                    .setInternalSorterSupported(true)
                    .build();
        }
    }
}
