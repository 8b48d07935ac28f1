package io.tickgrep.read.file;

/**
 * A look at the records that come next, which have as many cells each and consecutive line numbers. It lets them be read
 * column by column, in short loops, which is a third quicker than reading them one by one.
 */
public interface RecordBatch {
    int MOST_RECORDS = 256;

    int size();

    /** Good until the next call. */
    Cells record(int index);

    ParsedCells column(int place);

    /** Passes over the first records, which {@link Records#next} then does not give. */
    void skip(int count);
}
