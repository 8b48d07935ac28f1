package io.tickgrep.write.rank;

import static org.assertj.core.api.Assertions.assertThat;

import io.tickgrep.data.table.Ranking;
import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.SortKey;
import io.tickgrep.wire.Block;
import io.tickgrep.wire.ResultPacker;
import io.tickgrep.wire.RowDecoder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RankerTest {
    /** Enough for several runs. */
    private static final int ROWS = 150_000;

    @ParameterizedTest
    @ValueSource(longs = {0, 10, 70_000, Ranking.NO_LIMIT})
    void runsMergeIntoTheOrderOfAPlainSort(long limit) {
        List<Long> values = new Random(1).longs(ROWS, -5000, 5000).boxed().toList();
        List<Block> pieces = new ArrayList<>();
        Ranker ranker =
                new Ranker(new Ranking(List.of(new SortKey(0, true, false)), 0, limit, List.of()), 1, pieces::add);
        ResultPacker packer = new ResultPacker(1, ranker::add);
        Row row = new Row(1);
        for (long value : values) {
            row.setInteger(0, value);
            packer.row(row);
        }
        packer.end();
        ranker.finish();

        List<Long> merged = new ArrayList<>();
        SortedRuns runs = new SortedRuns(
                cells -> RowDecoder.forEachRow(new Block("", 0, 1, cells), 1, each -> merged.add(each.value(0))));
        pieces.stream().sorted(Comparator.comparing(Block::place)).forEach(runs::add);
        runs.finish();

        assertThat(merged.stream().limit(limit).toList())
                .isEqualTo(values.stream()
                        .sorted(Comparator.reverseOrder())
                        .limit(limit)
                        .toList());
        if (limit <= 10) {
            assertThat(merged).hasSize((int) limit);
        }
    }
}
