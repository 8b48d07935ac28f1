package io.tickgrep.run.pattern;

import io.tickgrep.find.scan.Scan;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;

/**
 * Names the operators of one search, and fixes their ids. An id holds the patterns' options, so a checkpoint cannot be
 * resumed with others.
 */
public final class OperatorNames {
    private final String prefix;

    public OperatorNames(DataStream<?> input, Scan scan) {
        String search = "tickgrep " + scan.title() + ": ";
        long operatorsBefore = input.getExecutionEnvironment().getTransformations().stream()
                .filter(operator -> String.valueOf(operator.getUid()).startsWith(search))
                .count();
        // A job may run the same search on several streams.
        prefix = search + operatorsBefore + " ";
    }

    public <T> DataStream<T> give(String name, SingleOutputStreamOperator<T> operator) {
        return operator.name(name).uid(prefix + name);
    }
}
