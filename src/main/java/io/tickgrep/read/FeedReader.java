package io.tickgrep.read;

import io.tickgrep.clean.RowTally;
import io.tickgrep.data.table.Row;
import io.tickgrep.read.file.LineFormat;
import io.tickgrep.read.file.Piece;
import java.util.HashMap;
import java.util.Map;

/** The rows of a feed, a few lines at a time. Whatever stops it is a {@link io.tickgrep.fault.Refusal}. */
public final class FeedReader {
    private final Piece piece;
    private final LineFormat format;
    private final FeedRecords records;
    private final Selector selector;
    private final RowTally.Builder tally = new RowTally.Builder();
    private final PieceReader reader;

    FeedReader(FilePlan plan, int file, PlannedSelection planned) {
        piece = plan.whole();
        format = (LineFormat) piece.format();
        records = new FeedRecords(piece, (line, problem) -> {
            if (!plan.recipe().skipBadRows()) {
                throw piece.refusal(line, problem + " To pass over such rows, add --skip-bad-rows.");
            }
            tally.addBadRow(() -> new RowTally.BadRow(file, 0, line, problem));
        });
        selector = new Selector(planned);
        Map<CellPlan, CellReader> readers = new HashMap<>();
        reader = new PieceReader(
                plan, file, piece, records, cell -> readers.computeIfAbsent(cell, CellPlan::reader), selector, tally);
    }

    void orderMessagesBy(int timeSlot, int tradeIdSlot) {
        reader.orderMessages(new MessageOrder(timeSlot, tradeIdSlot));
    }

    /** Takes the next whole lines of a file or a pipe. */
    public void addLines(byte[] lines, long linesBefore) {
        records.start(lines, linesBefore, (int) Math.max(0, format.headLines() - linesBefore));
        reader.continueWith(records);
    }

    /** Takes a record of a topic. Messages give its offset for the number of its first line. */
    public void addRecord(byte[] record, long offset) {
        records.start(record, offset - 1, 0);
        reader.continueWith(records);
    }

    /** Fills the row, or returns false when all that was added has been read. */
    public boolean next(Row row) {
        return reader.next(row);
    }

    public RowTally tally() {
        tally.addSymbols(selector.symbolsFound());
        return tally.build();
    }
}
