package io.tickgrep.read.file;

import java.io.CharArrayReader;
import java.io.IOException;
import java.io.Reader;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.io.input.SequenceReader;

/**
 * The cells of one line after another, for as long as lines have no quotes. They are read where they lie, where
 * FastCSV's must be copied, which makes reading a fifth quicker. FastCSV takes the {@link #rest}.
 */
final class PlainLines extends Cells {
    /** Too few for a line in it to pass a limit of {@link TextCells}. */
    private final char[] buffer = new char[1 << 14];

    private final Reader text;
    private final char separator;

    private int nextLine;
    private int filled;
    private long line;

    /** The start and the end of each cell. */
    private int[] bounds = new int[32];

    private int count;

    PlainLines(Reader text, char separator) {
        this.text = text;
        this.separator = separator;
    }

    /** False at a line that has a quote, is very long, or does not end in a line feed. */
    boolean advance() throws IOException {
        while (true) {
            int stop = split();
            int feed = stop < filled && buffer[stop] == '\r' ? stop + 1 : stop;
            if (feed < filled && buffer[feed] == '\n') {
                nextLine = feed + 1;
                line++;
                return true;
            }
            if (feed < filled || !refill()) {
                return false;
            }
        }
    }

    /** The text below the last line that was read. */
    Reader rest() {
        return new SequenceReader(new CharArrayReader(buffer, nextLine, filled - nextLine), text);
    }

    /** Notes the cells up to a line end, a quote or the end of the buffer, and returns where that is. */
    private int split() {
        char[] characters = buffer;
        int lastSpecial = Math.max(separator, '"');
        int end = filled;
        int start = nextLine;
        int at = start;
        int cells = 0;
        while (true) {
            while (at < end && characters[at] > lastSpecial) {
                at++;
            }
            char character = at < end ? characters[at] : '\n';
            if (character == separator) {
                addCell(cells++, start, at);
                start = at + 1;
            } else if (character == '\n' || character == '\r' || character == '"') {
                break;
            }
            at++;
        }
        if (at > nextLine) {
            addCell(cells++, start, at);
        }
        count = cells;
        return at;
    }

    private void addCell(int cell, int start, int end) {
        int from = TextCells.startAfterPadding(buffer, start, end);
        int to = TextCells.endBeforePadding(buffer, from, end);
        if (2 * cell == bounds.length) {
            bounds = Arrays.copyOf(bounds, 2 * bounds.length);
        }
        bounds[2 * cell] = from;
        bounds[2 * cell + 1] = to;
    }

    private boolean refill() throws IOException {
        filled -= nextLine;
        System.arraycopy(buffer, nextLine, buffer, 0, filled);
        nextLine = 0;
        int read = Math.max(0, text.read(buffer, filled, buffer.length - filled));
        filled += read;
        return read > 0;
    }

    @Override
    public char[] characters(int column) {
        return buffer;
    }

    @Override
    public int start(int column) {
        return column < count ? bounds[2 * column] : 0;
    }

    @Override
    public int end(int column) {
        return column < count ? bounds[2 * column + 1] : 0;
    }

    @Override
    public int count() {
        return count;
    }

    @Override
    public long line() {
        return line;
    }

    @Override
    public Cells copy() {
        return TextCells.of(IntStream.range(0, count).mapToObj(this::text).toList(), line);
    }
}
