package io.tickgrep.run.search;

import io.tickgrep.wire.Block;
import io.tickgrep.wire.Note;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;
import org.apache.flink.streaming.api.operators.BoundedOneInput;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;

/** An operator of a batch job that gives blocks, and has its last ones to give when its input ends. */
public abstract class BlockOperator<I> extends AbstractStreamOperator<Block>
        implements OneInputStreamOperator<I, Block>, BoundedOneInput {
    private static final long serialVersionUID = 1;

    protected final void send(Block block) {
        output.collect(new StreamRecord<>(block));
    }

    protected final void send(Totals found) {
        Note.send(Note.Origin.MATCHING, getRuntimeContext().getTaskInfo().getIndexOfThisSubtask(), found, this::send);
    }
}
