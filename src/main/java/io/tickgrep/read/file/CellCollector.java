package io.tickgrep.read.file;

import de.siegmar.fastcsv.reader.CsvCallbackHandler;
import de.siegmar.fastcsv.reader.RecordType;

/** Takes FastCSV's fields into one {@link TextCells}, with no object per field or record. */
final class CellCollector extends CsvCallbackHandler<TextCells> {
    private final TextCells cells = new TextCells();

    private final long linesBefore;

    CellCollector(long linesBefore) {
        this.linesBefore = linesBefore;
    }

    long line() {
        return cells.line();
    }

    @Override
    protected RecordType getRecordType() {
        return RecordType.DATA;
    }

    @Override
    protected int getFieldCount() {
        return cells.count();
    }

    @Override
    protected void beginRecord(long startingLineNumber) {
        cells.clear(linesBefore + startingLineNumber);
    }

    @Override
    protected void addField(char[] buffer, int offset, int length, boolean quoted) {
        cells.add(buffer, offset, length);
    }

    @Override
    protected void setComment(char[] buffer, int offset, int length) {
        cells.add(buffer, offset, length);
    }

    @Override
    protected void setEmpty() {}

    @Override
    protected TextCells buildRecord() {
        return cells;
    }
}
