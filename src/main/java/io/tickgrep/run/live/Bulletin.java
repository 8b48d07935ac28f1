package io.tickgrep.run.live;

import io.tickgrep.clean.RowTally;
import io.tickgrep.run.source.BlockSource;
import io.tickgrep.wire.Block;
import java.io.Serializable;
import java.util.Optional;
import java.util.UUID;
import org.apache.commons.lang3.SerializationUtils;
import org.apache.flink.streaming.api.operators.Output;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.apache.flink.util.OutputTag;

/** What a task has to tell the user. It travels among the results, as a block with no rows. */
public sealed interface Bulletin extends Serializable {
    OutputTag<Block> STREAM = new OutputTag<>("bulletins", BlockSource.BLOCKS);

    /** Each task tells of its first late tick, and the user hears of the first of those. */
    record Notice(boolean isOfLateness, String text) implements Bulletin {}

    /**
     * All that one run of one task has counted so far.
     *
     * @param ticks those of the feed that were searched
     * @param known those of the feed that the history had already
     */
    record Figures(
            UUID task,
            RowTally rows,
            long history,
            long ticks,
            long known,
            long late,
            long symbols,
            long unfinishedBars,
            long openBars)
            implements Bulletin {}

    /** So many more matches were dropped, as an indicator of --if had no value yet. */
    record Dropped(long matches) implements Bulletin {}

    /** To the {@link #STREAM} beside an operator's own. */
    default void sendTo(Output<?> output) {
        output.collect(STREAM, new StreamRecord<>(toBlock()));
    }

    default Block toBlock() {
        return new Block("", 0, 0, SerializationUtils.serialize(this));
    }

    /** Nothing for a block of results. */
    static Optional<Bulletin> in(Block block) {
        return block.rows() > 0 ? Optional.empty() : Optional.of(SerializationUtils.deserialize(block.bytes()));
    }
}
