package io.tickgrep.run.internal;

import java.util.stream.Stream;
import org.apache.flink.runtime.io.network.api.writer.ResultPartitionWriter;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;

/** Tells an operator that its task waits for later ones. That buys a stalled job which takes no backlog for a lull. */
public final class Backpressure {
    private Backpressure() {}

    public static boolean holdsUp(AbstractStreamOperator<?> operator) {
        return !Stream.of(operator.getContainingTask().getEnvironment().getAllWriters())
                .allMatch(ResultPartitionWriter::isAvailable);
    }
}
