package io.tickgrep.run.source;

import io.tickgrep.find.choose.Recent;
import io.tickgrep.wire.Block;
import io.tickgrep.wire.Note;
import org.apache.flink.api.common.state.MapStateDescriptor;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.functions.co.BroadcastProcessFunction;
import org.apache.flink.util.Collector;

/** Tells each symbol the latest time of all symbols, which --last counts back from. A batch job knows it once it has read them. */
public final class LatestTime extends BroadcastProcessFunction<Block, Long, Block> {
    private static final long serialVersionUID = 1;

    private long latest = Long.MIN_VALUE;

    private LatestTime() {}

    /** With --last, puts a block with no rows beside each block of rows. Its order is the latest time. */
    public static DataStream<Block> addTo(DataStream<Block> blocks, Recent recent) {
        if (recent.last() == null) {
            return blocks;
        }
        DataStream<Long> latestTimes = blocks.filter(block -> !Note.isNote(block))
                .setParallelism(blocks.getParallelism())
                .map(Block::latest, Types.LONG)
                .setParallelism(blocks.getParallelism());
        return blocks.connect(latestTimes.broadcast(new MapStateDescriptor<>("none", Types.VOID, Types.VOID)))
                .process(new LatestTime(), BlockSource.BLOCKS)
                .name("find the latest tick");
    }

    static boolean isIn(Block block) {
        return block.rows() == 0 && !Note.isNote(block);
    }

    /** A batch job hands over the whole of this input first. */
    @Override
    public void processBroadcastElement(Long time, Context context, Collector<Block> blocks) {
        latest = Math.max(latest, time);
    }

    @Override
    public void processElement(Block block, ReadOnlyContext context, Collector<Block> blocks) {
        blocks.collect(block);
        if (!Note.isNote(block)) {
            blocks.collect(new Block(block.key(), latest, 0, new byte[0]));
        }
    }
}
