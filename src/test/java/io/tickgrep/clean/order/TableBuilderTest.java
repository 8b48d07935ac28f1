package io.tickgrep.clean.order;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.tickgrep.data.table.Decimals;
import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Table;
import io.tickgrep.data.table.Tag;
import io.tickgrep.fault.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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

    /** Rows of numbers are unpacked many at a time, up to a text or another file. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 7, 1500})
    void everyCellComesBackAsItWasPacked(int width) {
        Random random = new Random(width);
        byte[] tags = {0, 2, 4, Tag.NULL, Tag.DATE, Tag.LOCAL_TIME, Tag.INSTANT};
        Grouping grouping = new Grouping(0, width, List.of());
        TableBuilder builder = new TableBuilder(grouping, Long.MAX_VALUE);
        BlockPacker packer = new BlockPacker(grouping, 0, builder::add);
        int rows = 30_000 / width;
        List<List<String>> packed = new ArrayList<>();
        Row row = new Row(width);
        for (int index = 0; index < rows; index++) {
            for (int column = 0; column < width; column++) {
                long value = (random.nextLong() >> random.nextInt(20, 64)) * Decimals.powerOfTen(random.nextInt(6));
                row.set(column, tags[random.nextInt(tags.length)], value);
            }
            if (index > rows * 3 / 4 && random.nextInt(3) == 0) {
                row.setText(random.nextInt(width), "text");
            }
            packed.add(row.spell());
            packer.add(row, index / 700);
        }
        packer.flush();

        Table table = builder.build();

        assertThat(IntStream.range(0, table.size()).mapToObj(index -> {
                    table.copyTo(index, row);
                    return row.spell();
                }))
                .isEqualTo(packed);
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
