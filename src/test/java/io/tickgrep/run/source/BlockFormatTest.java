package io.tickgrep.run.source;

import static org.assertj.core.api.Assertions.assertThat;

import io.tickgrep.clean.TickParts;
import io.tickgrep.cli.ReadOptionsParser;
import io.tickgrep.read.Inputs;
import io.tickgrep.read.ReadPlan;
import io.tickgrep.wire.Block;
import io.tickgrep.wire.Note;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.connector.file.src.FileSourceSplit;
import org.apache.flink.connector.file.src.reader.BulkFormat;
import org.apache.flink.connector.file.src.util.CheckpointedPosition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BlockFormatTest {
    /** The figures are those of 0.4.0, whose checkpoints count the same batches. */
    @Test
    void aRestoredReaderGoesOnAfterTheTicksThatWereSent(@TempDir Path folder) throws IOException {
        Path file = Files.write(
                folder.resolve("ticks.csv"),
                IntStream.range(0, 150_000)
                        .mapToObj(row -> "S" + row % 3 + "," + (1_700_000_000 + row) + "," + (100 + row % 7))
                        .toList());
        ReadPlan plan = Inputs.open(List.of(file.toString()), ReadOptionsParser.parse(), null)
                .planTicks(1, TickParts.NONE);
        BlockFormat format = new BlockFormat(plan, plan.grouping());
        FileSourceSplit split = new FileSourceSplit("0", new org.apache.flink.core.fs.Path("planned"), 0, 0, 0, 0);
        FileSourceSplit afterOne =
                split.updateWithCheckpointedPosition(new CheckpointedPosition(CheckpointedPosition.NO_OFFSET, 1));

        List<String> whole = batches(format.createReader(new Configuration(), split));

        assertThat(whole).containsExactly("65536 read, 49140 sent", "65536 read, 73710 sent", "18928 read, 27150 sent");
        assertThat(batches(format.restoreReader(new Configuration(), afterOne))).isEqualTo(whole.subList(1, 3));
    }

    private static List<String> batches(BulkFormat.Reader<BlockFormat.Batch> reader) throws IOException {
        List<String> batches = new ArrayList<>();
        try (reader) {
            for (var next = reader.readBatch(); next != null; next = reader.readBatch()) {
                BlockFormat.Batch batch = next.next().getRecord();
                int sent = batch.blocks().stream()
                        .filter(block -> !Note.isNote(block))
                        .mapToInt(Block::rows)
                        .sum();
                batches.add(batch.rowsRead() + " read, " + sent + " sent");
            }
        }
        return batches;
    }
}
