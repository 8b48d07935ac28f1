package io.tickgrep.run.host;

import io.tickgrep.wire.Block;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.LocalStreamEnvironment;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Where a job runs: on the cluster that called this program, or else in this process. */
public abstract sealed class Host implements AutoCloseable permits ClusterHost, LocalHost {
    /**
     * Starts nothing yet.
     *
     * @param parallelism 0 for the cluster's default, or the number of cores
     * @param watched whether progress is shown, and so must be reported often
     */
    public static Host find(int parallelism, boolean watched) {
        StreamExecutionEnvironment environment = StreamExecutionEnvironment.getExecutionEnvironment();
        if (environment instanceof LocalStreamEnvironment) {
            return new LocalHost(parallelism > 0 ? parallelism : LocalSettings.defaultParallelism(), watched);
        }
        return new ClusterHost(environment, parallelism);
    }

    public abstract int parallelism();

    /** Whether the client leaves as soon as the job is submitted. */
    public abstract boolean isDetached();

    /** A folder that the job's tasks can read too, and that is gone after the run. */
    public abstract Optional<Path> scratch();

    /** Lets Flink get ready on another core while the search is planned. */
    public void prepare() {}

    @Override
    public abstract void close();

    /** Starts Flink, if it is not running. */
    abstract StreamExecutionEnvironment start();

    abstract Submission submit(DataStream<Block> results) throws Exception;
}
