package io.tickgrep.run.query;

import io.tickgrep.run.search.Finder;
import io.tickgrep.wire.Block;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A finder that reads and matches for itself, with no CEP. */
public sealed interface SqlFinder extends Finder permits QueryFinder, EmptyQuery {
    /** Blocks of results, and the {@link Note}s of the run. */
    DataStream<Block> find(StreamExecutionEnvironment environment);

    @Override
    default String title() {
        return "MATCH_RECOGNIZE";
    }
}
