package io.tickgrep.live;

import io.tickgrep.find.series.Signal;
import io.tickgrep.flink.BlockSource;
import io.tickgrep.flink.Dataflow;
import io.tickgrep.input.FeedPlan;
import io.tickgrep.result.ResultLayout;
import io.tickgrep.scan.Scan;
import io.tickgrep.table.Row;
import io.tickgrep.wire.Block;
import io.tickgrep.wire.RowEncoder;
import java.time.Duration;
import org.apache.flink.api.common.RuntimeExecutionMode;
import org.apache.flink.api.common.functions.FlatMapFunction;
import org.apache.flink.configuration.CheckpointingOptions;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.ExecutionOptions;
import org.apache.flink.configuration.PipelineOptions;
import org.apache.flink.configuration.StateBackendOptions;
import org.apache.flink.core.execution.CheckpointingMode;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.util.Collector;
import org.jspecify.annotations.Nullable;

/**
 * Named patterns on a feed: the job of a run on files, in STREAMING mode.
 *
 * @param title the options that a checkpoint's state depends on, which name its operators
 * @param delay how long a tick waits to be put in order
 */
public record LiveSearch(String title, Scan scan, ResultLayout layout, FeedSetup setup, FeedPlan plan, Duration delay) {
    private static final Duration LONGEST_IN_A_BUFFER = Duration.ofMillis(5);

    /** A block for each match, whose key is its symbol; and the {@link Bulletin}s. */
    public record Streams(DataStream<Block> matches, DataStream<Block> bulletins) {}

    public Streams addTo(StreamExecutionEnvironment environment, FeedOrigin origin, @Nullable Checkpoints folder) {
        environment.configure(settings());
        environment.setParallelism(Math.min(environment.getParallelism(), LiveFeed.KEY_GROUPS));
        LiveFeed feed = new LiveFeed(environment, origin, folder, this);
        DataStream<Block> matches = Dataflow.search(feed, scan.ofFinishedBars(title))
                .flatMap(new Results(layout), BlockSource.BLOCKS)
                .name("pack results")
                .uid("tickgrep: pack results");
        return new Streams(matches, feed.bulletins());
    }

    /** What the job relies on, whatever a cluster's own configuration says. */
    private Configuration settings() {
        return new Configuration()
                .set(PipelineOptions.NAME, "tickgrep --follow " + title)
                .set(ExecutionOptions.RUNTIME_MODE, RuntimeExecutionMode.STREAMING)
                .set(ExecutionOptions.BUFFER_TIMEOUT, LONGEST_IN_A_BUFFER)
                .set(PipelineOptions.MAX_PARALLELISM, LiveFeed.KEY_GROUPS)
                // A symbol's state is small and changes at every tick, which a backend on disk would write each time.
                .set(StateBackendOptions.STATE_BACKEND, "hashmap")
                .set(CheckpointingOptions.CHECKPOINTING_CONSISTENCY_MODE, CheckpointingMode.EXACTLY_ONCE)
                // Rows on their way have no stored form, and a barrier must not overtake the history.
                .set(CheckpointingOptions.ENABLE_UNALIGNED, false)
                // A resumed run reads its setup out of the checkpoint before the job starts.
                .set(ExecutionOptions.SNAPSHOT_COMPRESSION, false)
                .set(PipelineOptions.OPERATOR_CHAINING, true)
                .set(PipelineOptions.OBJECT_REUSE, true)
                .set(PipelineOptions.GENERIC_TYPES, false);
    }

    private record Results(ResultLayout layout, int width) implements FlatMapFunction<Signal, Block> {
        Results(ResultLayout layout) {
            this(layout, layout.columns().size());
        }

        @Override
        public void flatMap(Signal signal, Collector<Block> blocks) {
            if (signal instanceof Signal.Found found) {
                Row row = new Row(width);
                layout.fill(found.match(), row);
                RowEncoder encoder = new RowEncoder(width);
                encoder.write(row, 0, width);
                blocks.collect(new Block(found.symbol(), 0, 1, encoder.take()));
            }
        }
    }
}
