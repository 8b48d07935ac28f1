package io.tickgrep.run.host;

import io.tickgrep.wire.Block;
import org.apache.flink.core.execution.CheckpointingMode;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.util.CloseableIterator;
import org.apache.flink.util.IOUtils;
import org.jspecify.annotations.Nullable;

/** A job on a cluster. Its results come through Flink's collector. */
record ClusterSubmission(JobClient client, CloseableIterator<Block> blocks) implements Submission {
    static ClusterSubmission of(DataStream<Block> results) throws Exception {
        StreamExecutionEnvironment environment = results.getExecutionEnvironment();
        // The collector gives up when the last task is restarted, unless it was made for at-least-once checkpoints.
        environment.enableCheckpointing(Integer.MAX_VALUE, CheckpointingMode.AT_LEAST_ONCE);
        CloseableIterator<Block> blocks = results.collectAsync();
        environment.getCheckpointConfig().disableCheckpointing();
        return new ClusterSubmission(environment.executeAsync(), blocks);
    }

    @Override
    public @Nullable Block next() {
        return blocks.hasNext() ? blocks.next() : null;
    }

    /** Cancels the job if it is still running. */
    @Override
    public void close() {
        IOUtils.closeQuietly(blocks);
    }
}
