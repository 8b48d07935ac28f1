package io.tickgrep.read.parquet;

import io.tickgrep.data.table.Tag;
import io.tickgrep.read.file.OpenFile;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.RowGroup;
import org.jspecify.annotations.Nullable;

/** Decodes one column of some row groups, a batch at a time. Pages that hold no wanted row are not unpacked. In a column of lists, each item counts as a row here. */
final class ColumnDecoder implements Batches {
    static final int BATCH_ROWS = 1024;

    private final OpenFile file;
    private final StoredColumn column;
    private final Iterator<RowGroup> groups;
    private @Nullable Batch batch;
    private int[] levels = {};
    private int[] repetitions = {};
    private @Nullable Pages pages;
    private Pages.@Nullable Page page;
    private long nextRow;
    private long pageEnd;
    private long groupEnd;

    ColumnDecoder(OpenFile file, StoredColumn column, List<RowGroup> groups, long firstRow) {
        this.file = file;
        this.column = column;
        this.groups = groups.iterator();
        nextRow = firstRow;
        pageEnd = firstRow;
        groupEnd = firstRow;
    }

    @Override
    public long nextRow() {
        return nextRow;
    }

    @Override
    public Batch batchWith(long row) {
        if (batch == null) {
            batch = new Batch(BATCH_ROWS);
            levels = new int[BATCH_ROWS];
            repetitions = new int[BATCH_ROWS];
        }
        try {
            if (row >= pageEnd) {
                findPage(row);
            }
            while (nextRow <= row) {
                decode(Objects.requireNonNull(page), batch, (int) Math.min(BATCH_ROWS, pageEnd - nextRow));
                nextRow += batch.count;
            }
            return batch;
        } catch (IOException | RuntimeException failure) {
            throw Faults.damaged(file.source(), failure);
        }
    }

    /** Whether this item is in the list of the one before it. It may be the first that is not decoded yet. */
    boolean continuesList(long item) {
        if (item == groupEnd) {
            return false;
        }
        int count = batchWith(item).count;
        return repetitions[(int) (item - nextRow + count)] != 0;
    }

    private void findPage(long row) throws IOException {
        while (pages == null || row >= groupEnd) {
            RowGroup group = groups.next();
            ColumnMetaData chunk = group.getColumns().get(column.chunk()).getMeta_data();
            Faults.require(column.isList() || chunk.getNum_values() == group.getNum_rows(), "a value for each row");
            Faults.require(chunk.getType() == column.element().getType(), "the type of the schema");
            pages = new Pages(file, column, chunk);
            pageEnd = groupEnd;
            groupEnd += chunk.getNum_values();
        }
        while (row >= pageEnd) {
            nextRow = pageEnd;
            pageEnd += pages.advance();
        }
        Faults.require(pageEnd <= groupEnd, "no more values than rows");
        page = pages.open();
    }

    private void decode(Pages.Page from, Batch cells, int count) {
        cells.count = count;
        int present = count;
        if (from.repetitions() != null) {
            from.repetitions().read(repetitions, count);
        }
        int full = column.definition();
        Runs definitions = from.definitions();
        if (definitions != null) {
            definitions.read(levels, count);
            for (int index = 0; index < count; index++) {
                present -= levels[index] == full ? 0 : 1;
            }
        }
        from.values().read(cells, present);
        // The values came without gaps, so from the end each moves to its row.
        for (int index = count - 1; index >= present; index--) {
            if (levels[index] != full) {
                cells.set(index, Tag.NULL, 0);
            } else {
                cells.copy(cells, --present, index);
            }
        }
    }
}
