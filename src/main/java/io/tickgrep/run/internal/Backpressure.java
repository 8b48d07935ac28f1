package io.tickgrep.run.internal;

import java.util.stream.Stream;
import org.apache.flink.runtime.io.network.api.writer.ResultPartitionWriter;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;

/**
 * Tells an operator whether its task is waiting for the later ones. While it is, a partition may seem quiet only
 * because nobody is reading it.
 */
public final class Backpressure {
    private Backpressure() {}

    public static boolean holdsUp(AbstractStreamOperator<?> operator) {
        return !Stream.of(operator.getContainingTask().getEnvironment().getAllWriters())
                .allMatch(ResultPartitionWriter::isAvailable);
    }
}
