package io.tickgrep.run.query;

import io.tickgrep.Tick;
import io.tickgrep.find.series.Rejections;
import io.tickgrep.run.internal.OrderedStream;
import io.tickgrep.run.internal.Retries;
import io.tickgrep.run.live.Bulletin;
import io.tickgrep.run.live.LiveFeed;
import io.tickgrep.run.live.OrderedRow;
import io.tickgrep.run.source.BlockSource;
import io.tickgrep.run.source.Feed;
import io.tickgrep.run.state.SymbolStates;
import io.tickgrep.wire.Block;
import io.tickgrep.wire.ResultPacker;
import java.io.IOException;
import java.util.ArrayList;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.TimeDomain;
import org.apache.flink.streaming.api.TimerService;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.functions.KeyedProcessFunction;
import org.apache.flink.util.Collector;

/**
 * Runs each key's {@link LiveQuery}, with its state in Flink's care.
 *
 * <p>Rows are searched a moment after they come, with all that have come by then. So a run that falls behind takes larger
 * pieces, in which one start's failure serves for the next, as it does in a file.
 */
public final class LiveQueryFunction<T> extends KeyedProcessFunction<String, T, Block> {
    private static final long serialVersionUID = 1;
    private static final int MOST_OPEN_ROWS = 1_000_000;
    private static final int MILLISECONDS_GATHERED = 2;

    private final QueryFinder finder;
    private transient SymbolStates<LiveQuery> states;
    private transient Rejections rejections;
    private transient long droppedTold;

    @SuppressWarnings("NullAway.Init") // Flink hands it over with the first row.
    private transient Collector<Block> output;

    private LiveQueryFunction(QueryFinder finder) {
        this.finder = finder;
    }

    /** Blocks of one result row each. The operators' ids need not name the query, as a checkpoint's setup does. */
    public static <F> DataStream<Block> find(QueryFinder finder, Feed<F> feed) {
        SingleOutputStreamOperator<Tick> ticks =
                feed.order(feed.records().keyBy(feed.symbol(), Types.STRING)).uid("tickgrep query: order");
        SingleOutputStreamOperator<Block> results = finder.rows() == null
                ? OrderedStream.process(
                        LiveFeed.rowsBeside(ticks),
                        OrderedRow::key,
                        new LiveQueryFunction<>(finder),
                        BlockSource.BLOCKS)
                : OrderedStream.process(ticks, Tick::symbol, new LiveQueryFunction<>(finder), BlockSource.BLOCKS);
        return feed.withNotes(results.name("match").uid("tickgrep query: match"));
    }

    @Override
    public void open(OpenContext context) {
        rejections = new Rejections();
        int width = finder.ownColumns().size();
        LiveQuery.Shared shared = new LiveQuery.Shared(
                finder,
                finder.plan().newMatcher(MOST_OPEN_ROWS),
                finder.newChooser(),
                width,
                new ArrayList<>(),
                rejections,
                new ResultPacker(width, block -> output.collect(block)));
        states = new SymbolStates<>(getRuntimeContext(), "query", key -> new LiveQuery(key, shared));
    }

    @Override
    public void processElement(T element, Context context, Collector<Block> results) throws IOException {
        output = results;
        LiveQuery query = states.get(context.getCurrentKey());
        TimerService timers = context.timerService();
        if (states.isNew()) {
            // It fires at the end of a pipe.
            timers.registerEventTimeTimer(Long.MAX_VALUE);
        }
        Retries.refusingOnce(() -> {
            if (element instanceof Tick tick) {
                query.add(tick);
            } else {
                query.add((OrderedRow) element);
            }
        });
        if (!query.isDue && query.hasNewRows()) {
            query.isDue = true;
            timers.registerProcessingTimeTimer(timers.currentProcessingTime() + MILLISECONDS_GATHERED);
        }
        states.save();
    }

    @Override
    public void onTimer(long time, OnTimerContext context, Collector<Block> results) throws IOException {
        output = results;
        LiveQuery query = states.get(context.getCurrentKey());
        query.isDue = false;
        Retries.refusingOnce(context.timeDomain() == TimeDomain.EVENT_TIME ? query::end : query::search);
        states.save();
        long dropped = rejections.count(Rejections.TOO_EARLY);
        if (dropped > droppedTold) {
            context.output(Bulletin.STREAM, new Bulletin.Dropped(dropped - droppedTold).toBlock());
            droppedTold = dropped;
        }
    }
}
