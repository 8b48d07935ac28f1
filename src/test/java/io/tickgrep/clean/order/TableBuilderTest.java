package io.tickgrep.clean.order;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.tickgrep.data.table.Row;
import io.tickgrep.fault.Refusal;
import java.util.List;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;

/** The memory guard, on 200,000 rows of one text each. Their cells take 1.8 MB, and the table may take 8. */
class TableBuilderTest {
    private static final int ROWS = 200_000;

    @Test
    void aTextThatRepeatsIsCountedOnce() {
        assertThat(builder(row -> "venue " + row % 5, 8_000_000).build().size()).isEqualTo(ROWS);
    }

    @Test
    void textsThatDifferAreRefusedBySymbol() {
        assertThatThrownBy(() -> builder(row -> "trade " + row, 8_000_000).build())
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll("\"ACME\"", "too much text", "-Xmx");
    }

    @Test
    void theHeapAskedForCoversTheText() {
        TableBuilder builder = builder(row -> "trade " + row, Long.MAX_VALUE);
        long asked = builder.bytes();
        long taken = 9L * ROWS + builder.build().textBytes();
        assertThat(asked).isBetween(taken * 3 / 4, taken * 5 / 4);
    }

    private static TableBuilder builder(IntFunction<String> text, long mostBytes) {
        Grouping grouping = new Grouping(1, 1, List.of());
        TableBuilder builder = new TableBuilder(grouping, mostBytes);
        BlockPacker packer = new BlockPacker(grouping, 0, builder::add);
        Row row = new Row(2);
        row.setText(0, "ACME");
        for (int index = 0; index < ROWS; index++) {
            row.setText(1, text.apply(index));
            packer.add(row, 0);
        }
        packer.flush();
        return builder;
    }
}
