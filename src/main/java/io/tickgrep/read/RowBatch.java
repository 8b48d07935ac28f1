package io.tickgrep.read;

import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Tag;
import io.tickgrep.read.file.Cells;
import io.tickgrep.read.file.RecordBatch;
import java.util.Arrays;
import java.util.function.Predicate;

/**
 * The rows of a {@link RecordBatch}, read column by column. A record about which there is anything to count or to say
 * is marked as odd, and is left to the {@link PieceReader}.
 */
final class RowBatch {
    /** It bounds the memory where rows are wide. */
    private static final int MOST_CELLS = 1 << 12;

    private final CellReader[] readers;
    private final int requiredCells;
    private final Predicate<Cells> isOrdinary;
    private final Row[] rows;
    private final boolean[] isOdd;
    private long firstLine;
    private int size;

    /** @param requiredCells how many of the first cells must not be NULL */
    RowBatch(CellReader[] readers, int requiredCells, Predicate<Cells> isOrdinary) {
        this.readers = readers;
        this.requiredCells = requiredCells;
        this.isOrdinary = isOrdinary;
        rows = new Row[Math.min(RecordBatch.MOST_RECORDS, 1 + MOST_CELLS / Math.max(1, readers.length))];
        Arrays.setAll(rows, index -> new Row(readers.length));
        isOdd = new boolean[rows.length];
    }

    /** Takes the records before the first odd one, if there are any, and returns their rows. */
    Row[] take(RecordBatch records) {
        long line = records.record(0).line();
        if (line >= firstLine + size) {
            firstLine = line;
            read(records);
        }
        int from = (int) (line - firstLine);
        int to = from;
        while (to < size && !isOdd[to]) {
            to++;
        }
        records.skip(to - from);
        return Arrays.copyOfRange(rows, from, to);
    }

    private void read(RecordBatch records) {
        size = Math.min(rows.length, records.size());
        for (int index = 0; index < size; index++) {
            isOdd[index] = !isOrdinary.test(records.record(index));
        }
        for (int slot = 0; slot < readers.length; slot++) {
            readers[slot].readAll(records, this, slot);
        }
    }

    int size() {
        return size;
    }

    Row row(int index) {
        return rows[index];
    }

    /** Reads one cell as it would be read from a single record. */
    void readAlone(RecordBatch records, int index, int slot) {
        isOdd[index] = isOdd[index]
                || !readers[slot].read(records.record(index), rows[index], slot)
                || (slot < requiredCells && rows[index].tag(slot) == Tag.NULL);
    }
}
