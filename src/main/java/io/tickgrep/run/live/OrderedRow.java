package io.tickgrep.run.live;

import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Tag;
import io.tickgrep.run.state.PlainSerializer;
import java.io.IOException;
import java.io.Serializable;
import java.math.BigDecimal;
import java.util.StringJoiner;
import org.apache.commons.lang3.SerializationUtils;
import org.apache.flink.core.memory.DataInputView;
import org.apache.flink.core.memory.DataOutputView;
import org.apache.flink.util.OutputTag;

/**
 * A row of a feed for a query, once it is in order.
 *
 * @param key the name of its partition
 * @param cells those of its table, and then those of its key; none where it stands for a break
 */
public record OrderedRow(String key, Row cells, boolean isHistory) implements Serializable {
    static final OutputTag<OrderedRow> STREAM = new OutputTag<>("rows", new Serializer().typeOf(OrderedRow.class));

    static OrderedRow breakIn(String key) {
        return new OrderedRow(key, new Row(0), false);
    }

    public boolean isBreak() {
        return cells.width() == 0;
    }

    /** Names the partition of a row that begins with so many cells of its key. Equal keys, and only they, have one name. */
    static String nameOf(Row row, int keyWidth) {
        if (keyWidth == 1 && row.tag(0) == Tag.TEXT) {
            return row.text(0);
        }
        StringJoiner name = new StringJoiner(", ").setEmptyValue("all rows");
        for (int cell = 0; cell < keyWidth; cell++) {
            name.add(
                    Tag.isDecimal(row.tag(cell))
                            ? BigDecimal.valueOf(row.value(cell), row.tag(cell))
                                    .stripTrailingZeros()
                                    .toPlainString()
                            : row.spell(cell).replace("\\", "\\\\").replace(",", "\\,"));
        }
        return name.toString();
    }

    /** Rows stay inside one chain of operators, so only a job that switches chaining off writes them. */
    private static final class Serializer extends PlainSerializer<OrderedRow> {
        private static final long serialVersionUID = 1;

        @Override
        public void serialize(OrderedRow row, DataOutputView target) throws IOException {
            writeBytes(SerializationUtils.serialize(row), target);
        }

        @Override
        public OrderedRow deserialize(DataInputView source) throws IOException {
            return SerializationUtils.deserialize(readBytes(source));
        }
    }
}
