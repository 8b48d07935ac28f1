package io.tickgrep.read.parquet;

import io.tickgrep.read.file.Cells;
import io.tickgrep.read.file.OpenFile;
import io.tickgrep.read.file.ParsedCells;
import io.tickgrep.read.file.Piece;
import io.tickgrep.read.file.RecordBatch;
import io.tickgrep.read.file.Records;
import io.tickgrep.read.file.SharedText;
import io.tickgrep.read.file.TextCells;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.parquet.format.RowGroup;
import org.jspecify.annotations.Nullable;

/**
 * The rows of some row groups, and the cells of the current one. A column is read only once a cell of it is asked for,
 * so nobody has to say which are needed.
 */
final class ParquetRecords extends Cells implements Records, RecordBatch {
    private final Piece piece;
    private final OpenFile file;

    /** The last stands for all that are past the end. */
    private final ColumnCursor[] columns;

    private long firstRow;
    private long endRow;
    private long nextRow;
    private long row;

    /** A piece takes its share of the rows, rounded to whole groups. */
    ParquetRecords(Piece piece, OpenFile file, Footer footer) {
        this.piece = piece;
        this.file = file;
        List<RowGroup> groups = new ArrayList<>();
        long before = 0;
        for (RowGroup group : footer.groups()) {
            double middle = (before + group.getNum_rows() / 2.0)
                    / footer.rows()
                    * piece.source().size();
            if (middle >= piece.start() && middle < piece.end() && group.getNum_rows() > 0) {
                firstRow = groups.isEmpty() ? before : firstRow;
                endRow = before + group.getNum_rows();
                groups.add(group);
            }
            before += group.getNum_rows();
        }
        nextRow = firstRow;
        List<ColumnCursor> cursors = new ArrayList<>();
        for (StoredColumn column : footer.columns()) {
            ColumnDecoder decoder = new ColumnDecoder(file, column, groups, firstRow);
            Batches batches = column.isList() ? new JoinedLists(decoder, column.zone()) : decoder;
            cursors.add(new ColumnCursor(new AlignedBatches(batches, endRow), column.zone()));
        }
        Partitions.of(
                        file.source(),
                        footer.columns().stream().map(StoredColumn::name).toList())
                .values()
                .forEach(value -> cursors.add(new ColumnCursor(value)));
        cursors.add(new ColumnCursor(""));
        columns = cursors.toArray(ColumnCursor[]::new);
    }

    @Override
    public @Nullable Cells next() {
        if (nextRow == endRow) {
            return null;
        }
        row = nextRow++;
        return this;
    }

    @Override
    public @Nullable RecordBatch batch() {
        return nextRow == endRow ? null : this;
    }

    @Override
    public int size() {
        return (int) (AlignedBatches.endOfBatch(nextRow, firstRow, endRow) - nextRow);
    }

    @Override
    public Cells record(int index) {
        row = nextRow + index;
        return this;
    }

    @Override
    public ParsedCells column(int place) {
        row = nextRow;
        return at(place).rest();
    }

    @Override
    public void skip(int count) {
        nextRow += count;
    }

    @Override
    public long bytesRead() {
        return (long) ((double) (nextRow - firstRow) / Math.max(1, endRow - firstRow) * piece.size());
    }

    @Override
    public void close() {
        file.close();
    }

    private ColumnCursor at(int column) {
        return columns[Math.min(column, columns.length - 1)].at(row);
    }

    @Override
    public byte tag(int column) {
        return at(column).tag();
    }

    @Override
    public long value(int column) {
        return at(column).value();
    }

    @Override
    public @Nullable SharedText shared(int column) {
        return at(column).shared();
    }

    @Override
    public int offset(int column) {
        return at(column).offset();
    }

    @Override
    public char[] characters(int column) {
        return at(column).characters();
    }

    @Override
    public int start(int column) {
        return 0;
    }

    @Override
    public int end(int column) {
        return at(column).length();
    }

    @Override
    public int count() {
        return columns.length - 1;
    }

    @Override
    public long line() {
        return row + 1;
    }

    /** Cuts a text short where it would take a row past the limit of one of CSV. */
    @Override
    public Cells copy() {
        int most = TextCells.MAX_CHARACTERS / columns.length;
        return TextCells.of(
                IntStream.range(0, count())
                        .mapToObj(column -> new String(characters(column), 0, Math.min(end(column), most)))
                        .toList(),
                line());
    }
}
