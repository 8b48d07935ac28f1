package io.tickgrep.data.table;

import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import java.io.Serializable;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** One row of cells (see {@link Tag}). It is filled again and again, so whoever keeps one copies it. */
public final class Row implements Serializable {
    private static final long serialVersionUID = 1;

    private final byte[] tags;
    private final long[] values;
    private final String[] texts;

    public Row(int width) {
        tags = new byte[width];
        values = new long[width];
        texts = new String[width];
        Arrays.fill(tags, Tag.NULL);
        Arrays.fill(texts, "");
    }

    public int width() {
        return tags.length;
    }

    /** Cut to a width, or filled up to it with NULL. */
    public Row copy(int width) {
        Row copy = new Row(width);
        int kept = Math.min(width, tags.length);
        System.arraycopy(tags, 0, copy.tags, 0, kept);
        System.arraycopy(values, 0, copy.values, 0, kept);
        System.arraycopy(texts, 0, copy.texts, 0, kept);
        return copy;
    }

    public byte tag(int column) {
        return tags[column];
    }

    /** Meaningless where {@link Tag#hasText}. */
    public long value(int column) {
        return values[column];
    }

    /** Meaningful only where {@link Tag#hasText}. */
    public String text(int column) {
        return texts[column];
    }

    public void set(int column, byte tag, long value) {
        tags[column] = tag;
        values[column] = value;
    }

    public void set(int column, byte tag, String text) {
        tags[column] = tag;
        texts[column] = text;
    }

    public void set(int column, Row source, int sourceColumn) {
        tags[column] = source.tags[sourceColumn];
        values[column] = source.values[sourceColumn];
        texts[column] = source.texts[sourceColumn];
    }

    public void setNull(int column) {
        set(column, Tag.NULL, 0);
    }

    public void setText(int column, String text) {
        set(column, Tag.TEXT, text);
    }

    public void setInteger(int column, long value) {
        set(column, (byte) 0, value);
    }

    public void setDecimal(int column, BigDecimal number) {
        BigDecimal plain = number.scale() < 0 ? number.setScale(0) : number;
        if (plain.precision() <= Decimals.MAX_DIGITS && plain.scale() <= Tag.MAX_SCALE) {
            set(column, (byte) plain.scale(), plain.unscaledValue().longValue());
        } else {
            set(column, Tag.WIDE_DECIMAL, plain.toPlainString());
        }
    }

    /** The cell as results show it; NULL is empty. */
    public String spell(int column) {
        return Tag.hasText(tags[column]) ? texts[column] : Spelling.of(tags[column], values[column]);
    }

    public List<String> spell() {
        return IntStream.range(0, width()).mapToObj(this::spell).toList();
    }

    public void write(StateWriter out) {
        out.number(width());
        for (int column = 0; column < width(); column++) {
            out.small(tags[column]);
            if (Tag.hasText(tags[column])) {
                out.text(texts[column]);
            } else if (Tag.isTime(tags[column])) {
                out.time(values[column]);
            } else {
                out.number(values[column]);
            }
        }
    }

    public static Row read(StateReader in) {
        Row row = new Row(in.count());
        for (int column = 0; column < row.width(); column++) {
            byte tag = in.small();
            if (Tag.hasText(tag)) {
                row.set(column, tag, in.text());
            } else {
                row.set(column, tag, Tag.isTime(tag) ? in.time() : in.number());
            }
        }
        return row;
    }
}
