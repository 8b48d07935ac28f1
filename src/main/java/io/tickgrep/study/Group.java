package io.tickgrep.study;

import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Spelling;
import io.tickgrep.data.table.Tag;
import io.tickgrep.wire.RowKey;
import java.io.Serializable;
import java.math.BigDecimal;

/**
 * A value of --by.
 *
 * @param order text that sorts as the values do
 */
public record Group(String order, byte tag, long value, String text) implements Serializable {
    /** 1.50 and 1.5 are one group, with one spelling whichever came first. */
    static Group of(Row given) {
        Row cell = given.copy(1);
        if (Tag.isDecimal(cell.tag(0))) {
            cell.setDecimal(0, BigDecimal.valueOf(cell.value(0), cell.tag(0)).stripTrailingZeros());
        }
        byte tag = cell.tag(0);
        boolean hasText = Tag.hasText(tag);
        return new Group(
                RowKey.of(cell, 1), tag, hasText || tag == Tag.NULL ? 0 : cell.value(0), hasText ? cell.text(0) : "");
    }

    void writeTo(Row row, int column) {
        row.set(column, tag, value);
        row.set(column, tag, text);
    }

    String name() {
        return tag == Tag.NULL ? "NULL" : Tag.hasText(tag) ? text : Spelling.of(tag, value);
    }
}
