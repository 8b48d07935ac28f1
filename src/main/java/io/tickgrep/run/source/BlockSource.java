package io.tickgrep.run.source;

import io.tickgrep.clean.order.Grouping;
import io.tickgrep.read.ReadPlan;
import io.tickgrep.run.internal.StoppableFileSource;
import io.tickgrep.wire.Block;
import java.util.ArrayList;
import java.util.List;
import org.apache.flink.api.common.accumulators.LongCounter;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.functions.RichFlatMapFunction;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.connector.file.src.FileSourceSplit;
import org.apache.flink.core.fs.Path;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.util.Collector;

/** Flink's file source, handing out the splits of a {@link ReadPlan} to whichever reader is free. */
public final class BlockSource {
    public static final TypeInformation<Block> BLOCKS = Types.POJO(Block.class);

    /** The plan knows a split's files by its number, but the source insists on a path. */
    private static final Path PLANNED = new Path("planned");

    private BlockSource() {}

    public static DataStream<Block> read(StreamExecutionEnvironment environment, ReadPlan plan, Grouping grouping) {
        int splitCount = plan.splitCount();
        StoppableFileSource<BlockFormat.Batch> source = new StoppableFileSource<>(
                PLANNED, () -> (paths, wanted) -> splits(splitCount), new BlockFormat(plan, grouping));
        int readers = Math.max(1, Math.min(splitCount, environment.getParallelism()));
        return environment
                .fromSource(source, WatermarkStrategy.noWatermarks(), "read")
                .setParallelism(readers)
                .flatMap(new Unbatch(), BLOCKS)
                .name("pack")
                .setParallelism(readers)
                // A batch job hands over the records of a key in the order of their timestamps.
                .assignTimestampsAndWatermarks(
                        WatermarkStrategy.<Block>noWatermarks().withTimestampAssigner((block, none) -> block.order()))
                .setParallelism(readers);
    }

    /** Last first, as the assigner takes from the end. A bad row near the start is then found at once. */
    private static List<FileSourceSplit> splits(int count) {
        List<FileSourceSplit> splits = new ArrayList<>();
        for (int split = count - 1; split >= 0; split--) {
            splits.add(new FileSourceSplit(Integer.toString(split), PLANNED, 0, 0, 0, 0));
        }
        return splits;
    }

    private static final class Unbatch extends RichFlatMapFunction<BlockFormat.Batch, Block> {
        private static final long serialVersionUID = 1;

        private final LongCounter bytesRead = new LongCounter();
        private final LongCounter rowsRead = new LongCounter();

        @Override
        public void open(OpenContext context) {
            getRuntimeContext().addAccumulator(Progress.BYTES_READ, bytesRead);
            getRuntimeContext().addAccumulator(Progress.ROWS_READ, rowsRead);
        }

        @Override
        public void flatMap(BlockFormat.Batch batch, Collector<Block> blocks) {
            batch.blocks().forEach(blocks::collect);
            bytesRead.add(batch.bytesRead());
            rowsRead.add(batch.rowsRead());
        }
    }
}
