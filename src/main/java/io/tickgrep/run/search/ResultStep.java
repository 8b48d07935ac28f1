package io.tickgrep.run.search;

import io.tickgrep.wire.Block;
import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import org.apache.flink.streaming.api.datastream.DataStream;

/** A step on the results of any finder, once they are rows. It lets the {@link Note}s of the run by. */
public interface ResultStep extends Serializable {
    DataStream<Block> apply(DataStream<Block> results);

    List<String> columns();

    /** How many rows it makes of so many. */
    long rows(long given, Totals totals);

    /** A line for the summary. */
    default Optional<String> describe(long given) {
        return Optional.empty();
    }
}
