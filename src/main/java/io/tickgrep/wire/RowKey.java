package io.tickgrep.wire;

import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Tag;
import java.math.BigDecimal;
import java.util.HexFormat;

/** Spells the leading cells of a row as text that is equal for equal values and sorts as they do. Never empty. */
public final class RowKey {
    private static final char END = '\1';
    private static final char ESCAPE = '\2';
    private static final char MIDDLE_EXPONENT = 0x400;

    private RowKey() {}

    public static String of(Row row, int columns) {
        StringBuilder key = new StringBuilder();
        for (int column = 0; column < columns; column++) {
            append(key, row, column);
        }
        return key.append(END).toString();
    }

    /** Adds the spelling of one cell, which is not the start of any other's. */
    public static void append(StringBuilder key, Row row, int column) {
        byte tag = row.tag(column);
        if (Tag.isDecimal(tag)) {
            appendNumber(key, BigDecimal.valueOf(row.value(column), tag));
        } else if (tag == Tag.WIDE_DECIMAL) {
            appendNumber(key, new BigDecimal(row.text(column)));
        } else if (Tag.hasText(tag)) {
            appendText(key.append('e'), row.text(column));
        } else if (tag == Tag.NULL) {
            key.append('f');
        } else {
            key.append('d').append(HexFormat.of().toHexDigits(row.value(column) ^ Long.MIN_VALUE));
        }
    }

    /** The key of a row whose one leading cell is this text. */
    public static String ofText(String text) {
        Row row = new Row(1);
        row.setText(0, text);
        return of(row, 1);
    }

    /** Sign, then magnitude, then digits; for a negative number the last two count downwards. */
    private static void appendNumber(StringBuilder key, BigDecimal number) {
        int sign = number.signum();
        key.append((char) ('b' + sign));
        BigDecimal magnitude = number.abs().stripTrailingZeros();
        key.append((char) (MIDDLE_EXPONENT + sign * (magnitude.precision() - magnitude.scale())));
        magnitude.unscaledValue().toString().chars().forEach(digit -> key.append((char) ('M' + sign * (digit - '0'))));
        key.append(sign < 0 ? 'Z' : END);
    }

    private static void appendText(StringBuilder key, String text) {
        int copied = 0;
        for (int index = 0; index < text.length(); index++) {
            if (text.charAt(index) <= ESCAPE) {
                key.append(text, copied, index).append(ESCAPE).append((char) (text.charAt(index) + 1));
                copied = index + 1;
            }
        }
        key.append(text.substring(copied)).append(END);
    }
}
