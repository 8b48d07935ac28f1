package io.tickgrep.read;

import io.tickgrep.Tick;
import io.tickgrep.clean.Cleaner;
import io.tickgrep.clean.RowTally;
import io.tickgrep.clean.bars.BarSize;
import io.tickgrep.clean.bars.Bars;
import io.tickgrep.clean.order.BlockPacker;
import io.tickgrep.clean.order.Grouping;
import io.tickgrep.clean.order.TableBuilder;
import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Table;
import io.tickgrep.wire.Block;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import org.apache.commons.lang3.SerializationUtils;

/** What a job would make of a plan before it searches, with no Flink: ordered rows, or cleaned ticks. */
record Cleaning<T>(List<T> items, List<String> summary) {

    static Cleaning<Tick> ticks(ReadPlan original) {
        ReadPlan plan = SerializationUtils.roundtrip(original);
        return of(plan, plan.grouping(), (table, ticks) -> {
            Cleaner cleaner = plan.cleaner(table.key().text(0), ticks::add);
            rowsOf(table).forEach(cleaner::add);
            return cleaner.finish();
        });
    }

    /** Bars of each tick in turn, or with calm runs taken together. The count is of the ticks that they were made of. */
    static Cleaning<Tick> bars(ReadPlan plan, BarSize size, boolean joinsRuns, int[] count) {
        return of(plan, plan.grouping(), (table, made) -> {
            Bars bars = new Bars(size);
            Cleaner cleaner = plan.cleaner(table.key().text(0), tick -> {
                count[0]++;
                bars.add(tick, made::add);
            });
            if (joinsRuns) {
                for (int index = 0; index < table.size(); ) {
                    index = cleaner.add(table, index, new Row(table.width()), size);
                }
            } else {
                rowsOf(table).forEach(cleaner::add);
            }
            RowTally tally = cleaner.finish();
            bars.finish(made::add);
            return tally;
        });
    }

    static Cleaning<Row> rows(ReadPlan plan, Grouping grouping) {
        return of(plan, grouping, (table, rows) -> {
            rows.addAll(rowsOf(table));
            return RowTally.EMPTY;
        });
    }

    private static <T> Cleaning<T> of(ReadPlan plan, Grouping grouping, BiFunction<Table, List<T>, RowTally> work) {
        Map<String, List<Block>> blocks = new TreeMap<>();
        RowTally total = RowTally.EMPTY;
        for (int split = 0; split < plan.splitCount(); split++) {
            BlockPacker packer = new BlockPacker(
                    grouping,
                    split,
                    block -> blocks.computeIfAbsent(block.key(), key -> new ArrayList<>())
                            .add(block));
            try (SplitReader reader = plan.open(split)) {
                reader.forEach(row -> packer.add(row, reader.file()));
                packer.flush();
                total = total.plus(reader.tally());
            }
        }
        List<T> items = new ArrayList<>();
        TableBuilder builder = new TableBuilder(grouping, 1L << 30);
        for (List<Block> ofKey : blocks.values()) {
            ofKey.forEach(builder::add);
            total = total.plus(work.apply(builder.build(), items)).plus(builder.takeChanges());
        }
        return new Cleaning<>(items, plan.describe(total));
    }

    private static List<Row> rowsOf(Table table) {
        List<Row> rows = new ArrayList<>();
        for (int index = 0; index < table.size(); index++) {
            Row row = new Row(table.width());
            for (int column = 0; column < row.width(); column++) {
                table.column(column).copyTo(index, row, column);
            }
            rows.add(row);
        }
        return rows;
    }
}
