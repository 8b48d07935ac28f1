package io.tickgrep.read.file;

import io.tickgrep.fault.Counts;
import io.tickgrep.fault.Refusal;
import java.util.Arrays;
import java.util.List;

/** Cells that are text alone, end to end in a buffer that is filled again and again. */
public final class TextCells extends Cells {
    public static final int MAX_CHARACTERS = 1_000_000;
    static final int MAX_COLUMNS = 20_000;
    static final String TOO_LONG = "the row is longer than the limit of 1,000,000 characters. "
            + "Check that the file is CSV, and that every quote is closed.";

    private char[] characters;
    /** Cell i runs from bounds[i] to bounds[i + 1]. */
    private int[] bounds;

    private int count;
    /** The characters added so far, padding included. */
    private int written;

    private long line;

    /** A record past a limit. Whoever catches it adds the file and line. */
    static final class TooLarge extends Refusal {
        private static final long serialVersionUID = 1;

        TooLarge(String problem) {
            super(problem);
        }
    }

    public TextCells() {
        this(new char[256], new int[16]);
    }

    private TextCells(char[] characters, int[] bounds) {
        this.characters = characters;
        this.bounds = bounds;
    }

    @Override
    public char[] characters(int column) {
        return characters;
    }

    @Override
    public int start(int column) {
        return bounds[Math.min(column, count)];
    }

    @Override
    public int end(int column) {
        return bounds[Math.min(column + 1, count)];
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
    public boolean isBlank() {
        return bounds[count] == 0;
    }

    @Override
    public Cells copy() {
        TextCells copy = new TextCells(Arrays.copyOf(characters, bounds[count]), Arrays.copyOf(bounds, count + 1));
        copy.count = count;
        copy.line = line;
        return copy;
    }

    public static TextCells of(List<String> texts, long line) {
        TextCells cells = new TextCells();
        cells.line = line;
        texts.forEach(text -> cells.add(text.toCharArray(), 0, text.length()));
        return cells;
    }

    public void clear(long startingLine) {
        count = 0;
        written = 0;
        line = startingLine;
    }

    public void add(char[] buffer, int offset, int length) {
        written += length;
        if (written > MAX_CHARACTERS) {
            throw new TooLarge(TOO_LONG);
        }
        int from = startAfterPadding(buffer, offset, offset + length);
        int to = endBeforePadding(buffer, from, offset + length);
        // Exports write ="000420" to keep a spreadsheet from dropping the zeros.
        if (to - from > 2 && buffer[to - 1] == '"' && buffer[from] == '=' && buffer[from + 1] == '"') {
            from += 2;
            to--;
        }
        int end = bounds[count] + to - from;
        if (end > characters.length || count + 1 == bounds.length) {
            grow(end);
        }
        System.arraycopy(buffer, from, characters, bounds[count], to - from);
        bounds[++count] = end;
    }

    private void grow(int end) {
        if (count == MAX_COLUMNS) {
            throw new TooLarge("the row has more than the limit of " + Counts.of(MAX_COLUMNS, "column") + ".");
        }
        characters = Arrays.copyOf(characters, Math.max(characters.length, 2 * end));
        bounds = Arrays.copyOf(bounds, Math.min(MAX_COLUMNS + 1, Math.max(bounds.length, 2 * (count + 1))));
    }

    public static int startAfterPadding(char[] text, int start, int end) {
        int from = start;
        while (from < end && isPadding(text[from])) {
            from++;
        }
        return from;
    }

    public static int endBeforePadding(char[] text, int start, int end) {
        int to = end;
        while (start < to && isPadding(text[to - 1])) {
            to--;
        }
        return to;
    }

    /** Spaces of all widths, DOS's end-of-file mark, and a byte order mark left where files were joined. */
    private static boolean isPadding(char character) {
        if (character <= ' ') {
            return character != 0;
        }
        return character >= 0xa0 && (Character.isSpaceChar(character) || character == 0xfeff || character == 0x200b);
    }
}
