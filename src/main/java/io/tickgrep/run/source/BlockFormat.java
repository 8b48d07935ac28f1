package io.tickgrep.run.source;

import io.tickgrep.clean.order.Bundles;
import io.tickgrep.clean.order.Grouping;
import io.tickgrep.data.table.Row;
import io.tickgrep.fault.Refusal;
import io.tickgrep.read.ReadPlan;
import io.tickgrep.read.SplitReader;
import io.tickgrep.run.internal.Retries;
import io.tickgrep.wire.Block;
import io.tickgrep.wire.Note;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.connector.file.src.FileSourceSplit;
import org.apache.flink.connector.file.src.reader.BulkFormat;
import org.apache.flink.connector.file.src.util.CheckpointedPosition;
import org.apache.flink.connector.file.src.util.SingletonResultIterator;
import org.jspecify.annotations.Nullable;

/** Reads one split of a plan into blocks. */
public record BlockFormat(ReadPlan plan, Grouping grouping) implements BulkFormat<BlockFormat.Batch, FileSourceSplit> {
    /** A checkpoint counts batches, so where they and their blocks end must stay the same in every release. */
    private static final int ROWS_PER_BATCH = 1 << 16;

    /** The blocks that became full while some more was read. Public, as Flink's POJOs must be. */
    public record Batch(List<Block> blocks, long bytesRead, long rowsRead) {}

    @Override
    public Reader<Batch> createReader(Configuration configuration, FileSourceSplit split) throws IOException {
        try {
            return new BatchReader(plan, grouping, Integer.parseInt(split.splitId()));
        } catch (Refusal refusal) {
            throw Retries.failureFor(refusal);
        }
    }

    /** A split always gives the same batches, so those that a checkpoint has seen are read again and dropped. */
    @Override
    public Reader<Batch> restoreReader(Configuration configuration, FileSourceSplit split) throws IOException {
        Reader<Batch> reader = createReader(configuration, split);
        long seen = split.getReaderPosition()
                .map(CheckpointedPosition::getRecordsAfterOffset)
                .orElse(0L);
        for (long batch = 0; batch < seen; batch++) {
            reader.readBatch();
        }
        return reader;
    }

    @Override
    public boolean isSplittable() {
        return true;
    }

    @Override
    public TypeInformation<Batch> getProducedType() {
        // Flink 1.20 would take the list for a generic type.
        return Types.POJO(
                Batch.class,
                Map.of("blocks", Types.LIST(BlockSource.BLOCKS), "bytesRead", Types.LONG, "rowsRead", Types.LONG));
    }

    private static final class BatchReader implements Reader<Batch> {
        private final int split;
        private final SplitReader reader;
        private final List<Block> full = new ArrayList<>();
        private final Bundles packer;
        private long bytesReported;
        private long batches;
        private boolean ended;

        BatchReader(ReadPlan plan, Grouping grouping, int split) throws IOException {
            this.split = split;
            reader = plan.open(split);
            packer = new Bundles(grouping, split, full::add);
        }

        @Override
        public @Nullable RecordIterator<Batch> readBatch() throws IOException {
            if (ended) {
                return null;
            }
            try {
                SingletonResultIterator<Batch> result = new SingletonResultIterator<>();
                result.set(read(), CheckpointedPosition.NO_OFFSET, ++batches);
                return result;
            } catch (Refusal refusal) {
                throw Retries.failureFor(refusal);
            }
        }

        private Batch read() throws IOException {
            int rows = 0;
            // Wide rows fill blocks sooner, so those are counted too.
            while (rows < ROWS_PER_BATCH && full.size() < 100 && !ended) {
                Row row = reader.next();
                if (row != null) {
                    packer.add(row, reader.file());
                    rows++;
                } else {
                    ended = true;
                    packer.flush();
                    Note.send(Note.Origin.READING, split, reader.tally(), full::add);
                }
            }
            Batch batch = new Batch(List.copyOf(full), reader.bytesRead() - bytesReported, rows);
            full.clear();
            bytesReported += batch.bytesRead();
            return batch;
        }

        @Override
        public void close() throws IOException {
            reader.close();
        }
    }
}
