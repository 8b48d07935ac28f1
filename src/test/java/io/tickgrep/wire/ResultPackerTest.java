package io.tickgrep.wire;

import static org.assertj.core.api.Assertions.assertThat;

import io.tickgrep.data.table.Row;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResultPackerTest {
    @ParameterizedTest
    @CsvSource({"100, false, true", "60000, true, true", "60000, false, false"})
    void rowsComeOutByStartAndThenAsTheyCame(int count, boolean isLimited, boolean fillsBlocks) {
        List<Block> blocks = new ArrayList<>();
        ResultPacker packer = new ResultPacker(2, blocks::add);
        packer.limitLength(isLimited ? 5 : Long.MAX_VALUE);
        List<List<Long>> expected = new ArrayList<>();
        Random random = new Random(1);
        Row row = new Row(2);
        for (String symbol : List.of("A", "B")) {
            List<List<Long>> given = new ArrayList<>();
            packer.begin(RowKey.ofText(symbol));
            for (long number = 0; number < count; number++) {
                long start = number / 2 + random.nextInt(6);
                row.setInteger(0, start);
                row.setInteger(1, number);
                packer.row(row, start);
                given.add(List.of(start, number));
            }
            packer.end();
            given.sort(Comparator.comparing(cells -> cells.get(0)));
            expected.addAll(given);
        }

        List<List<Long>> found = new ArrayList<>();
        blocks.sort(Comparator.comparing(Block::place));
        for (Block block : blocks) {
            RowDecoder.forEachRow(block, 2, cells -> found.add(List.of(cells.value(0), cells.value(1))));
        }
        assertThat(found).isEqualTo(expected);
        assertThat(blocks.size() < 100).isEqualTo(fillsBlocks);
    }
}
