package io.tickgrep.read.parquet;

/** The cells of one column, a batch at a time. */
interface Batches {
    /** The batch is good until a call for a row after it. No call is for a row before it. */
    Batch batchWith(long row);

    /** The first row after the last batch. */
    long nextRow();
}
