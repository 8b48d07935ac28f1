package io.tickgrep.live;

import io.tickgrep.Tick;
import io.tickgrep.find.series.BarSize;
import io.tickgrep.flink.Feed;
import io.tickgrep.input.FeedPlan;
import io.tickgrep.wire.Block;
import java.time.Duration;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.functions.KeySelector;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.KeyedStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.jspecify.annotations.Nullable;

/** Ticks from a feed, after those of its history. Bars are made here, as it takes the feed's clock to close them. */
final class LiveFeed implements Feed<FeedItem> {
    /** The most tasks that can share the symbols. A checkpoint can be resumed only with the same number. */
    static final int KEY_GROUPS = 128;

    private final OrderOperator order;
    private final SingleOutputStreamOperator<FeedItem> items;
    private DataStream<Block> bulletins;

    LiveFeed(
            StreamExecutionEnvironment environment,
            FeedOrigin origin,
            @Nullable Checkpoints folder,
            LiveSearch search) {
        FeedPlan plan = search.plan();
        Duration delay = search.delay();
        BarSize bars = search.scan().bars();
        order = new OrderOperator(plan, delay, bars);
        ReadOperator reader = new ReadOperator(
                plan, search.setup(), origin.partitions(), delay, bars != null, environment.getParallelism());
        SingleOutputStreamOperator<Message> messages = origin.read(environment);
        items = (folder == null ? messages : folder.keptBy(messages))
                .transform("read", FeedItem.TYPE, reader)
                .uid("tickgrep: read")
                .setParallelism(1);
        bulletins = items.getSideOutput(Bulletin.STREAM).union(messages.getSideOutput(Bulletin.STREAM));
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

    /** Whole only once the ticks have been ordered. */
    DataStream<Block> bulletins() {
        return bulletins;
    }
}
