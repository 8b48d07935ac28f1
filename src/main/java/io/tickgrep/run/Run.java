package io.tickgrep.run;

import io.tickgrep.run.search.Search;
import io.tickgrep.run.source.Feed;
import io.tickgrep.wire.Block;
import java.io.IOException;
import java.util.Optional;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** What differs between a run on files and one on a feed: the two ends of the {@link TickJob}. */
public interface Run extends AutoCloseable {
    /** Looks at the input, and refuses what cannot work. Nothing where there is no job to run. */
    Optional<Search> plan() throws IOException, InterruptedException;

    /** Starts Flink, if it is not running. */
    StreamExecutionEnvironment start() throws IOException;

    Feed<?> source(StreamExecutionEnvironment environment);

    default boolean followsFeed() {
        return false;
    }

    /** Adds the sink, and executes the job. */
    void write(DataStream<Block> results) throws Exception;

    @Override
    void close() throws IOException;
}
