package io.tickgrep.run.search;

import io.tickgrep.run.source.BlockSource;
import io.tickgrep.study.Study;
import io.tickgrep.wire.Block;
import io.tickgrep.wire.ResultPacker;
import java.util.List;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;

/** Gives the statistics in place of the matches. The finder then gives only notes. */
record StatisticsStep(Study study) implements ResultStep {
    @Override
    public DataStream<Block> apply(DataStream<Block> notes) {
        return SortedBlocks.of(notes, "gather notes")
                .transform(
                        "add up statistics",
                        BlockSource.BLOCKS,
                        new AddUp(columns().size()))
                .setParallelism(1);
    }

    @Override
    public List<String> columns() {
        return study.statisticsColumns();
    }

    @Override
    public long rows(long given, Totals totals) {
        return totals.statistics().rows().size();
    }

    private static final class AddUp extends BlockOperator<Block> {
        private static final long serialVersionUID = 1;

        private final int width;
        private transient Notes notes;

        AddUp(int width) {
            this.width = width;
        }

        @Override
        public void open() {
            notes = new Notes();
        }

        @Override
        public void processElement(StreamRecord<Block> note) {
            notes.add(note.getValue());
            output.collect(note);
        }

        @Override
        public void endInput() {
            ResultPacker packer = new ResultPacker(width, this::send);
            packer.begin("statistics");
            notes.totals().statistics().rows().forEach(packer::row);
            packer.end();
        }
    }
}
