package io.tickgrep.run.source;

import io.tickgrep.clean.bars.TimeSpan;
import io.tickgrep.wire.Block;
import io.tickgrep.wire.Note;
import org.apache.flink.api.common.state.MapStateDescriptor;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.functions.co.BroadcastProcessFunction;
import org.apache.flink.util.Collector;

/**
 * Tells each symbol where the recent part of the input begins. That hangs on the latest time of all symbols, which a
 * batch job knows once it has read them.
 */
final class Cutoff extends BroadcastProcessFunction<Block, Long, Block> {
    private static final long serialVersionUID = 1;

    private final TimeSpan recent;
    private long latest = Long.MIN_VALUE;

    private Cutoff(TimeSpan recent) {
        this.recent = recent;
    }

    /** Puts a block with no rows beside each block of ticks. Its order is the first time that is recent. */
    static DataStream<Block> addTo(DataStream<Block> blocks, TimeSpan recent) {
        DataStream<Long> latestTimes = blocks.filter(block -> !Note.isNote(block))
                .setParallelism(blocks.getParallelism())
                .map(Block::latest, Types.LONG)
                .setParallelism(blocks.getParallelism());
        return blocks.connect(latestTimes.broadcast(new MapStateDescriptor<>("none", Types.VOID, Types.VOID)))
                .process(new Cutoff(recent), BlockSource.BLOCKS)
                .name("find the latest tick");
    }

    static boolean isCutoff(Block block) {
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
            blocks.collect(new Block(block.key(), recent.before(latest), 0, new byte[0]));
        }
    }
}
