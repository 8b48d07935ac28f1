package io.tickgrep.read.parquet;

import io.tickgrep.read.file.RecordBatch;
import org.jspecify.annotations.Nullable;

/** Cuts the batches of a column at the same rows as those of every other, wherever its pages end. */
final class AlignedBatches implements Batches {
    private final Batches source;
    private final long endRow;
    private @Nullable Batch batch;
    private long nextRow;

    AlignedBatches(Batches source, long endRow) {
        this.source = source;
        this.endRow = endRow;
        nextRow = source.nextRow();
    }

    /** Where the batch with this row ends, in a column that begins at the first row. */
    static long endOfBatch(long row, long firstRow, long endRow) {
        return Math.min(endRow, row - (row - firstRow) % RecordBatch.MOST_RECORDS + RecordBatch.MOST_RECORDS);
    }

    @Override
    public Batch batchWith(long row) {
        batch = batch == null ? new Batch(RecordBatch.MOST_RECORDS) : batch;
        long start = row - (row - nextRow) % RecordBatch.MOST_RECORDS;
        nextRow = endOfBatch(row, start, endRow);
        for (batch.count = 0; start + batch.count < nextRow; ) {
            long from = start + batch.count;
            Batch part = source.batchWith(from);
            int left = (int) (source.nextRow() - from);
            batch.add(part, part.count - left, (int) Math.min(left, nextRow - from));
        }
        return batch;
    }

    @Override
    public long nextRow() {
        return nextRow;
    }
}
