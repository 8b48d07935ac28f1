package io.tickgrep.data.table;

import java.util.Arrays;

/** The cells of one column, in primitive arrays. They come in chunks, so that growing never copies a long series. */
public final class Column {
    private static final int CHUNK_BITS = 15;
    private static final int CHUNK_SIZE = 1 << CHUNK_BITS;
    private static final int CHUNK_MASK = CHUNK_SIZE - 1;
    private static final int FIRST_CAPACITY = 16;
    private static final byte MIXED = Byte.MIN_VALUE;

    private byte[][] tags = {new byte[FIRST_CAPACITY]};
    private long[][] values = {new long[FIRST_CAPACITY]};
    private byte[] lastTags = tags[0];
    private long[] lastValues = values[0];
    private int capacity = FIRST_CAPACITY;
    private int size;
    /** The tag of every cell, as is usual, which spares looking it up. */
    private byte onlyTag = MIXED;
    /** A bit for each tag added; all decimals share the lowest. */
    private int tagsAdded;
    /** The value of a cell with text is its index here. */
    private final TextPool texts = new TextPool();

    public byte tag(int row) {
        return onlyTag != MIXED ? onlyTag : tags[row >>> CHUNK_BITS][row & CHUNK_MASK];
    }

    public long value(int row) {
        return values[row >>> CHUNK_BITS][row & CHUNK_MASK];
    }

    /** Meaningful only where {@link Tag#hasText}. */
    public String text(int row) {
        return texts.get((int) value(row));
    }

    long textBytes() {
        return texts.bytes();
    }

    public void copyTo(int row, Row target, int targetColumn) {
        byte tag = tag(row);
        if (Tag.hasText(tag)) {
            target.set(targetColumn, tag, text(row));
        } else {
            target.set(targetColumn, tag, value(row));
        }
    }

    /** Whether the cells are all of one kind and scale, so that their values order them. */
    public boolean isUniform() {
        return onlyTag != MIXED && onlyTag != Tag.NULL && !Tag.hasText(onlyTag);
    }

    /** Whether the cells of a {@link #isUniform} column are in rising order, ties allowed. */
    public boolean neverFalls(Stretch rows) {
        long before = Long.MIN_VALUE;
        for (int row = rows.start(); row < rows.end(); ) {
            long[] chunk = values[row >>> CHUNK_BITS];
            int first = row & CHUNK_MASK;
            int end = Math.min(CHUNK_SIZE, first + rows.end() - row);
            for (int at = first; at < end; at++) {
                if (chunk[at] < before) {
                    return false;
                }
                before = chunk[at];
            }
            row += end - first;
        }
        return true;
    }

    /** Orders two cells by value: numbers, then times and the like, then text, then NULL. */
    public int compare(int leftRow, int rightRow) {
        if (isUniform()) {
            return Long.compare(value(leftRow), value(rightRow));
        }
        byte leftTag = tag(leftRow);
        byte rightTag = tag(rightRow);
        if (Tag.isDecimal(leftTag) && Tag.isDecimal(rightTag)) {
            return Decimals.compare(value(leftRow), leftTag, value(rightRow), rightTag);
        }
        if (leftTag != rightTag && rank(leftTag) != rank(rightTag)) {
            return Integer.compare(rank(leftTag), rank(rightTag));
        }
        return Tag.hasText(leftTag)
                ? text(leftRow).compareTo(text(rightRow))
                : Long.compare(value(leftRow), value(rightRow));
    }

    private static int rank(byte tag) {
        if (Tag.isDecimal(tag)) {
            return 0;
        }
        if (tag == Tag.NULL) {
            return 3;
        }
        return Tag.hasText(tag) ? 2 : 1;
    }

    void add(Row source, int sourceColumn) {
        byte tag = source.tag(sourceColumn);
        add(tag, Tag.hasText(tag) ? texts.add(source.text(sourceColumn)) : source.value(sourceColumn));
    }

    void add(byte[] sourceTags, long[] sourceValues, int from, int to, int stride) {
        for (int cell = from; cell < to; cell += stride) {
            add(sourceTags[cell], sourceValues[cell]);
        }
    }

    private void add(byte tag, long value) {
        if (size == capacity) {
            grow();
        }
        if (tag != onlyTag) {
            tagsAdded |= bit(tag);
            onlyTag = size == 0 ? tag : MIXED;
        }
        int at = size++ & CHUNK_MASK;
        lastTags[at] = tag;
        lastValues[at] = value;
    }

    /** Takes on what {@link #holds} says of the rows before these. */
    void follow(Column earlier) {
        tagsAdded = earlier.tagsAdded;
    }

    public boolean holds(byte tag) {
        return (tagsAdded & bit(tag)) != 0;
    }

    public boolean holdsOnly(byte tag) {
        return tagsAdded == bit(tag);
    }

    private static int bit(byte tag) {
        return 1 << Math.max(0, -tag);
    }

    /** Turns each {@link Tag#POSITION} into its row's number, from 1. */
    void numberPositions(long rowsBefore) {
        for (int row = 0; holds(Tag.POSITION) && row < size; row++) {
            if (tag(row) == Tag.POSITION) {
                set(row, (byte) 0, rowsBefore + row + 1);
            }
        }
        onlyTag = onlyTag == Tag.POSITION ? 0 : onlyTag;
    }

    /** Not for text. */
    public void replace(int row, byte tag, long value) {
        onlyTag = tag == onlyTag ? tag : MIXED;
        tagsAdded |= bit(tag);
        set(row, tag, value);
    }

    private void set(int row, byte tag, long value) {
        tags[row >>> CHUNK_BITS][row & CHUNK_MASK] = tag;
        values[row >>> CHUNK_BITS][row & CHUNK_MASK] = value;
    }

    void swap(int leftRow, int rightRow) {
        byte tag = tag(leftRow);
        long value = value(leftRow);
        set(leftRow, tag(rightRow), value(rightRow));
        set(rightRow, tag, value);
    }

    /** Makes room at once for as many of the rows as the first chunk holds. */
    void expect(long rows) {
        if (capacity < Math.min(CHUNK_SIZE, rows)) {
            capacity = (int) Math.min(CHUNK_SIZE, rows);
            setChunk(0, Arrays.copyOf(lastTags, capacity), Arrays.copyOf(lastValues, capacity));
        }
    }

    private void grow() {
        int chunk = capacity >>> CHUNK_BITS;
        if (chunk == 0) {
            expect(4L * capacity);
            return;
        }
        if (chunk == tags.length) {
            tags = Arrays.copyOf(tags, chunk * 2);
            values = Arrays.copyOf(values, chunk * 2);
        }
        setChunk(chunk, new byte[CHUNK_SIZE], new long[CHUNK_SIZE]);
        capacity = Math.addExact(capacity, CHUNK_SIZE);
    }

    private void setChunk(int chunk, byte[] chunkTags, long[] chunkValues) {
        tags[chunk] = chunkTags;
        values[chunk] = chunkValues;
        lastTags = chunkTags;
        lastValues = chunkValues;
    }
}
