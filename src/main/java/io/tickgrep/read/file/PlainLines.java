package io.tickgrep.read.file;

import java.io.CharArrayReader;
import java.io.IOException;
import java.io.Reader;
import java.util.stream.IntStream;
import org.apache.commons.io.input.SequenceReader;

/**
 * The cells of one line after another, for as long as lines have no quotes. They are read where they lie, where
 * FastCSV's must be copied. FastCSV takes the {@link #rest}.
 */
final class PlainLines extends Cells implements RecordBatch {
    /** Too few for a line in it to pass a limit of {@link TextCells}. */
    private static final int CAPACITY = 1 << 14;

    private final Reader text;

    /** A line feed follows what is filled, which ends every loop over a cell. */
    private final char[] buffer = new char[CAPACITY + CellScanner.LOOK_AHEAD];

    private final CellScanner cells;
    private int filled;

    /** Where the text that is not yet split begins. */
    private int nextStart;

    private boolean isAtOtherLine;

    private int width;
    private int lines;
    private long linesBefore;
    private int nextLine;
    private int shownLine;

    PlainLines(Reader text, char separator) {
        this.text = text;
        cells = new CellScanner(buffer, separator);
        buffer[0] = '\n';
    }

    /** False at a line that has a quote, is very long, or does not end in a line feed. */
    boolean hasNext() throws IOException {
        while (nextLine == lines) {
            split();
            if (lines == 0 && (isAtOtherLine || !refill())) {
                return false;
            }
        }
        return true;
    }

    boolean advance() throws IOException {
        boolean hasNext = hasNext();
        shownLine = hasNext ? nextLine++ : -1;
        return hasNext;
    }

    /** The text below the last line that was read. */
    Reader rest() {
        return new SequenceReader(new CharArrayReader(buffer, nextStart, filled - nextStart), text);
    }

    private boolean refill() throws IOException {
        filled -= nextStart;
        System.arraycopy(buffer, nextStart, buffer, 0, filled);
        nextStart = 0;
        int read = Math.max(0, text.read(buffer, filled, CAPACITY - filled));
        filled += read;
        buffer[filled] = '\n';
        return read > 0;
    }

    /** Splits as many whole lines as have the same number of cells. */
    private void split() {
        linesBefore += lines;
        lines = 0;
        nextLine = 0;
        cells.clear();
        while (lines < MOST_RECORDS) {
            int stop = cells.scanLine(nextStart);
            int feed = buffer[stop] == '\r' ? stop + 1 : stop;
            isAtOtherLine = buffer[feed] != '\n';
            if (isAtOtherLine || feed == filled || (lines > 0 && cells.count() != (lines + 1) * width)) {
                return;
            }
            width = lines++ == 0 ? cells.count() : width;
            nextStart = feed + 1;
        }
    }

    @Override
    public int size() {
        return lines - nextLine;
    }

    @Override
    public Cells record(int index) {
        shownLine = nextLine + index;
        return this;
    }

    @Override
    public ParsedCells column(int place) {
        return place < width ? cells.every(width, nextLine * width + place) : ParsedCells.UNKNOWN;
    }

    @Override
    public void skip(int count) {
        nextLine += count;
    }

    @Override
    public char[] characters(int column) {
        return buffer;
    }

    @Override
    public int start(int column) {
        return column < width ? cells.start(shownLine * width + column) : 0;
    }

    @Override
    public int end(int column) {
        return column < width ? cells.end(shownLine * width + column) : 0;
    }

    @Override
    public int count() {
        return width;
    }

    @Override
    public long line() {
        return linesBefore + shownLine + 1;
    }

    @Override
    public Cells copy() {
        return TextCells.of(IntStream.range(0, width).mapToObj(this::text).toList(), line());
    }
}
