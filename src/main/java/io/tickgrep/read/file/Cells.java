package io.tickgrep.read.file;

import io.tickgrep.data.table.Tag;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The trimmed cells of one record. Cells past the end are empty. Every cell has a text, as it would stand in a CSV
 * file, so that one set of rules serves every format.
 */
public abstract class Cells {
    /** A buffer that holds the cell's text from {@link #start} to {@link #end}. */
    public abstract char[] characters(int column);

    public abstract int start(int column);

    public abstract int end(int column);

    public abstract int count();

    /** Counted from 1, after {@link Piece#linesBefore}. */
    public abstract long line();

    public abstract Cells copy();

    /** The {@link Tag} of a cell that is stored as a number or a time, and so needs no parsing. */
    public byte tag(int column) {
        return Tag.TEXT;
    }

    /** The value that goes with {@link #tag}. */
    public long value(int column) {
        return 0;
    }

    /** Null unless the cell is text, and the format keeps its texts apart from its records. */
    public @Nullable SharedText shared(int column) {
        return null;
    }

    /** How many seconds ahead of UTC the clock of a cell with {@link Tag#INSTANT} is. */
    public int offset(int column) {
        return 0;
    }

    /** The count without the empty cells at the end. */
    public int filledCount() {
        int filled = count();
        while (filled > 0 && isBlank(filled - 1)) {
            filled--;
        }
        return filled;
    }

    public boolean isBlank() {
        return filledCount() == 0;
    }

    public boolean isBlank(int column) {
        return start(column) == end(column);
    }

    /** A cell's first character, or 0. */
    public char first(int column) {
        return isBlank(column) ? 0 : characters(column)[start(column)];
    }

    public String text(int column) {
        return new String(characters(column), start(column), end(column) - start(column));
    }

    public boolean holds(int column, String text) {
        char[] characters = characters(column);
        int start = start(column);
        if (end(column) - start != text.length()) {
            return false;
        }
        for (int index = 0; index < text.length(); index++) {
            if (characters[start + index] != text.charAt(index)) {
                return false;
            }
        }
        return true;
    }

    /** Without the empty cells at the end. */
    public List<String> texts() {
        return IntStream.range(0, filledCount()).mapToObj(this::text).toList();
    }

    /** The first cell as a record of its own, separated by tabs. */
    public Cells splitAtTabs() {
        return TextCells.of(List.of(text(0).split("\t", TextCells.MAX_COLUMNS)), line());
    }
}
