package io.tickgrep.sql.value;

import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.data.table.Column;
import io.tickgrep.data.table.Decimals;
import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Spelling;
import io.tickgrep.data.table.Tag;
import java.math.BigDecimal;

/** A cell (see {@link Tag}) that an expression fills again and again, so that evaluating allocates nothing. */
public final class Value {
    /** The most digits that a number may have on either side of its point. */
    public static final int MAX_DIGITS = 100;

    public static final Value NULL = new Value();
    public static final Value TRUE = new Value().set(Tag.BOOLEAN, 1);
    public static final Value FALSE = new Value().set(Tag.BOOLEAN, 0);

    private byte tag = Tag.NULL;
    private long bits;

    /** How far ahead of UTC the clock of a time without a zone is; see {@link WallClock#place}. */
    private long offset;

    private String text = "";
    private BigDecimal wide = BigDecimal.ZERO;

    public static Value of(boolean truth) {
        return truth ? TRUE : FALSE;
    }

    public byte tag() {
        return tag;
    }

    /** The cell's long: a decimal's digits, or the nanoseconds of a time or an interval. */
    public long bits() {
        return bits;
    }

    public boolean isNull() {
        return tag == Tag.NULL;
    }

    public boolean isTrue() {
        return tag == Tag.BOOLEAN && bits != 0;
    }

    boolean isFalse() {
        return tag == Tag.BOOLEAN && bits == 0;
    }

    /** Of a number, or of an interval as nanoseconds. */
    public BigDecimal decimal() {
        return tag == Tag.WIDE_DECIMAL ? wide : BigDecimal.valueOf(bits, Math.max(0, tag));
    }

    public String text() {
        return switch (tag) {
            case Tag.TEXT -> text;
            case Tag.WIDE_DECIMAL -> wide.toPlainString();
            default -> Spelling.of(tag, bits);
        };
    }

    public Value set(byte newTag, long newBits) {
        tag = newTag;
        bits = newBits;
        return this;
    }

    public Value set(Value other) {
        if (Tag.hasText(other.tag)) {
            text = other.text;
            wide = other.wide;
        }
        offset = other.offset;
        return set(other.tag, other.bits);
    }

    public Value set(Column column, int row) {
        byte cellTag = column.tag(row);
        return Tag.hasText(cellTag) ? setSpelled(cellTag, column.text(row)) : set(cellTag, column.value(row));
    }

    public Value set(Row row, int column) {
        return Tag.hasText(row.tag(column))
                ? setSpelled(row.tag(column), row.text(column))
                : set(row.tag(column), row.value(column));
    }

    private Value setSpelled(byte cellTag, String spelling) {
        return cellTag == Tag.TEXT ? setText(spelling) : setDecimal(new BigDecimal(spelling));
    }

    public Value setInteger(long integer) {
        return set((byte) 0, integer);
    }

    public Value setText(String newText) {
        text = newText;
        return set(Tag.TEXT, 0);
    }

    Value setDecimal(BigDecimal number) {
        if (number.scale() > MAX_DIGITS || (long) number.precision() - number.scale() > MAX_DIGITS) {
            throw new RowFault("a number needs more than " + MAX_DIGITS
                    + " digits before or after its point; use ROUND, or smaller numbers");
        }
        BigDecimal plain = number.scale() < 0 ? number.setScale(0) : number;
        if (plain.precision() <= Decimals.MAX_DIGITS && plain.scale() <= Tag.MAX_SCALE) {
            return set(
                    (byte) plain.scale(), plain.scaleByPowerOfTen(plain.scale()).longValue());
        }
        wide = plain;
        return set(Tag.WIDE_DECIMAL, 0);
    }

    public void copyTo(Row row, int column) {
        if (Tag.hasText(tag)) {
            row.set(column, tag, text());
        } else {
            row.set(column, tag, bits);
        }
    }

    /** For a checkpoint. */
    public void write(StateWriter out) {
        out.small(tag);
        if (Tag.hasText(tag)) {
            out.text(text());
        } else {
            out.number(bits);
        }
    }

    public Value read(StateReader in) {
        byte stored = in.small();
        return Tag.hasText(stored) ? setSpelled(stored, in.text()) : set(stored, in.number());
    }

    /** Orders two values of one type, neither of them NULL. */
    public int compare(Value other) {
        if (Tag.isDecimal(tag) && Tag.isDecimal(other.tag)) {
            return Decimals.compare(bits, tag, other.bits, other.tag);
        }
        if (tag == Tag.WIDE_DECIMAL || other.tag == Tag.WIDE_DECIMAL) {
            return decimal().compareTo(other.decimal());
        }
        return tag == Tag.TEXT ? text.compareTo(other.text) : Long.compare(bitsBeside(other), other.bitsBeside(this));
    }

    Value setOffset(long nanoseconds) {
        offset = nanoseconds;
        return this;
    }

    /** The bits, but as an instant if the other is one. */
    long bitsBeside(Value other) {
        return other.tag == Tag.INSTANT && tag != Tag.INSTANT ? bits - offset : bits;
    }
}
