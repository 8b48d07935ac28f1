package io.tickgrep.read;

import io.tickgrep.clean.RowTally;
import io.tickgrep.data.table.Row;
import io.tickgrep.read.Splits.Range;
import io.tickgrep.read.file.Piece;
import io.tickgrep.read.file.Records;
import java.io.Closeable;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The rows of one split, in file order. Whatever stops it is a {@link io.tickgrep.fault.Refusal}. */
public final class SplitReader implements Closeable {
    private final List<FilePlan> files;
    private final Selector selector;
    private final Iterator<Range> ranges;
    private final RowTally.Builder tally = new RowTally.Builder();
    private final Map<CellPlan, CellReader> readers = new HashMap<>();

    private @Nullable PieceReader reader;
    private Range range = new Range(0, 0, 0);
    private long bytesBefore;
    private Row[] rows = PieceReader.NO_ROWS;
    private int nextRow;

    SplitReader(List<FilePlan> files, PlannedSelection planned, List<Range> ranges) {
        selector = new Selector(planned);
        this.files = files;
        this.ranges = ranges.iterator();
    }

    /** The next row, which is good until the call after; null at the end. */
    public @Nullable Row next() {
        return nextRow < rows.length || readMore() ? rows[nextRow++] : null;
    }

    private boolean readMore() {
        nextRow = 0;
        while (true) {
            rows = reader == null ? PieceReader.NO_ROWS : reader.next();
            if (rows.length > 0) {
                return true;
            }
            close();
            if (!ranges.hasNext()) {
                return false;
            }
            range = ranges.next();
            FilePlan plan = files.get(range.file());
            Piece piece = plan.whole().format().around(plan.whole().source(), range.from(), range.to());
            reader = new PieceReader(plan, range.file(), piece, Records.open(piece), this::readerOf, selector, tally);
        }
    }

    /** Gives all that is left. A row is filled again after its turn. */
    public void forEach(Consumer<Row> action) {
        for (Row row = next(); row != null; row = next()) {
            action.accept(row);
        }
    }

    /** The file or zip entry that the last row came from, as an index that rises in input order. */
    public int file() {
        return range.file();
    }

    /** A row's time is read before its offset, so the two share one parse. */
    private CellReader readerOf(CellPlan cell) {
        return cell instanceof CellPlan.Offset offset
                ? ((TimeReader) readerOf(offset.time())).offsets()
                : readers.computeIfAbsent(cell, CellPlan::reader);
    }

    /** Stored bytes, up to {@link ReadPlan#splitBytes}. */
    public long bytesRead() {
        return bytesBefore + (reader == null ? 0 : Math.min(reader.bytesRead(), range.to() - range.from()));
    }

    public RowTally tally() {
        tally.addSymbols(selector.symbolsFound());
        return tally.build();
    }

    @Override
    public void close() {
        if (reader != null) {
            reader.close();
            reader = null;
            bytesBefore += range.to() - range.from();
        }
    }
}
