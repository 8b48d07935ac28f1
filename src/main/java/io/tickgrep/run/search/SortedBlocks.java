package io.tickgrep.run.search;

import io.tickgrep.wire.Block;
import org.apache.flink.api.common.operators.Order;
import org.apache.flink.api.java.functions.KeySelector;
import org.apache.flink.streaming.api.datastream.DataStream;

/** Puts blocks in order. */
public final class SortedBlocks {
    private SortedBlocks() {}

    /** All in one task, by key and order, and so with the notes first. Flink's sort spills to disk, so the heap does not limit it. */
    public static DataStream<Block> of(DataStream<Block> blocks, String name) {
        return blocks.fullWindowPartition()
                .sortPartition(new ByPlace(), Order.ASCENDING)
                .name(name)
                .setParallelism(1);
    }

    /** A class, as Flink cannot see the key type of a lambda here. */
    private static final class ByPlace implements KeySelector<Block, String> {
        private static final long serialVersionUID = 1;

        @Override
        public String getKey(Block block) {
            return block.place();
        }
    }
}
