package io.tickgrep.run.source;

import io.tickgrep.Tick;
import io.tickgrep.clean.bars.BarSize;
import io.tickgrep.clean.order.Bundles;
import io.tickgrep.find.choose.Recent;
import io.tickgrep.read.ReadPlan;
import io.tickgrep.wire.Block;
import java.util.Objects;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.functions.KeySelector;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.KeyedStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.jspecify.annotations.Nullable;

/** Ticks from files. They travel as blocks of rows, since a record for each tick would triple the time outside CEP. */
public final class FileFeed implements Feed<Block> {
    private final ReadPlan plan;
    private final Recent recent;
    private final @Nullable BarSize bars;
    private final DataStream<Block> blocks;
    private @Nullable DataStream<Block> notes;

    /** Ticks that are not recent are only history. Where they are to be made into bars, some may be joined already. */
    public FileFeed(StreamExecutionEnvironment environment, ReadPlan plan, Recent recent, @Nullable BarSize bars) {
        this.bars = bars;
        this.plan = plan;
        this.recent = recent;
        blocks = LatestTime.addTo(BlockSource.read(environment, plan, plan.grouping()), recent);
    }

    @Override
    public DataStream<Block> records() {
        return blocks;
    }

    @Override
    public KeySelector<Block, String> symbol() {
        return Bundles::bucketOf;
    }

    @Override
    public SingleOutputStreamOperator<Tick> order(KeyedStream<Block, String> bySymbol) {
        SingleOutputStreamOperator<Tick> ticks =
                bySymbol.transform("order", Types.POJO(Tick.class), new TickOperator(plan, recent, bars));
        notes = ticks.getSideOutput(TickOperator.NOTES);
        return ticks;
    }

    @Override
    public DataStream<Block> withNotes(SingleOutputStreamOperator<Block> results) {
        return results.union(Objects.requireNonNull(notes, "the ticks have not been ordered"));
    }
}
