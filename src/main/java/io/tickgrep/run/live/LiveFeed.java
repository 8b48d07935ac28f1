package io.tickgrep.run.live;

import io.tickgrep.Tick;
import io.tickgrep.clean.bars.BarSize;
import io.tickgrep.read.FeedPlan;
import io.tickgrep.run.source.Feed;
import io.tickgrep.wire.Block;
import java.time.Duration;
import org.apache.flink.api.common.RuntimeExecutionMode;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.functions.KeySelector;
import org.apache.flink.configuration.CheckpointingOptions;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.ExecutionOptions;
import org.apache.flink.configuration.PipelineOptions;
import org.apache.flink.configuration.StateBackendOptions;
import org.apache.flink.core.execution.CheckpointingMode;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.KeyedStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.jspecify.annotations.Nullable;

/** Ticks from a feed, after those of its history. Bars are made here, as it takes the feed's clock to close them. */
public final class LiveFeed implements Feed<FeedItem> {
    /** The most tasks that can share the symbols. A checkpoint can be resumed only with the same number. */
    static final int KEY_GROUPS = 128;

    private static final Duration LONGEST_IN_A_BUFFER = Duration.ofMillis(5);

    private final OrderOperator order;
    private final SingleOutputStreamOperator<FeedItem> items;
    private DataStream<Block> bulletins;

    /** The delay is how long a tick waits to be put in order. */
    public LiveFeed(
            StreamExecutionEnvironment environment,
            FeedOrigin origin,
            @Nullable Checkpoints folder,
            FeedSetup setup,
            FeedPlan plan,
            Duration delay,
            @Nullable BarSize bars) {
        order = new OrderOperator(plan, delay, bars);
        ReadOperator reader =
                new ReadOperator(plan, setup, origin.partitions(), delay, bars != null, environment.getParallelism());
        SingleOutputStreamOperator<Message> messages = origin.read(environment);
        items = (folder == null ? messages : folder.keptBy(messages))
                .transform("read", FeedItem.TYPE, reader)
                .uid("tickgrep: read")
                .setParallelism(1);
        bulletins = items.getSideOutput(Bulletin.STREAM).union(messages.getSideOutput(Bulletin.STREAM));
    }

    /** What the job relies on, whatever a cluster's own configuration says. */
    public static void configure(StreamExecutionEnvironment environment, String title) {
        environment.configure(new Configuration()
                .set(PipelineOptions.NAME, "tickgrep --follow " + title)
                .set(ExecutionOptions.RUNTIME_MODE, RuntimeExecutionMode.STREAMING)
                .set(ExecutionOptions.BUFFER_TIMEOUT, LONGEST_IN_A_BUFFER)
                .set(PipelineOptions.MAX_PARALLELISM, KEY_GROUPS)
                // A symbol's state is small and changes at every tick, which a backend on disk would write each time.
                .set(StateBackendOptions.STATE_BACKEND, "hashmap")
                .set(CheckpointingOptions.CHECKPOINTING_CONSISTENCY_MODE, CheckpointingMode.EXACTLY_ONCE)
                // Rows on their way have no stored form, and a barrier must not overtake the history.
                .set(CheckpointingOptions.ENABLE_UNALIGNED, false)
                // A resumed run reads its setup out of the checkpoint before the job starts.
                .set(ExecutionOptions.SNAPSHOT_COMPRESSION, false)
                .set(PipelineOptions.OPERATOR_CHAINING, true)
                .set(PipelineOptions.OBJECT_REUSE, true)
                .set(PipelineOptions.GENERIC_TYPES, false));
        environment.setParallelism(Math.min(environment.getParallelism(), KEY_GROUPS));
    }

    @Override
    public DataStream<FeedItem> records() {
        return items;
    }

    @Override
    public KeySelector<FeedItem, String> symbol() {
        return FeedItem::key;
    }

    @Override
    public SingleOutputStreamOperator<Tick> order(KeyedStream<FeedItem, String> bySymbol) {
        SingleOutputStreamOperator<Tick> ticks = bySymbol.transform("order", Types.POJO(Tick.class), order);
        bulletins = bulletins.union(ticks.getSideOutput(Bulletin.STREAM));
        return ticks;
    }

    /** What {@link #order} gives in place of ticks, where the plan is of a query's rows. */
    public static DataStream<OrderedRow> rowsBeside(SingleOutputStreamOperator<Tick> ordered) {
        return ordered.getSideOutput(OrderedRow.STREAM);
    }

    @Override
    public DataStream<Block> withNotes(SingleOutputStreamOperator<Block> results) {
        bulletins = bulletins.union(results.getSideOutput(Bulletin.STREAM));
        return results;
    }

    /** Whole only once the ticks have been ordered. */
    public DataStream<Block> bulletins() {
        return bulletins;
    }
}
