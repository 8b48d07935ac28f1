package io.tickgrep.read;

import io.tickgrep.Tick;
import io.tickgrep.clean.Cleaner;
import io.tickgrep.clean.bars.BarSize;
import io.tickgrep.clean.bars.Bars;
import io.tickgrep.clean.order.BlockPacker;
import io.tickgrep.clean.order.Periods;
import io.tickgrep.clean.order.TableBuilder;
import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Table;
import io.tickgrep.read.file.InParallel;
import io.tickgrep.wire.Block;
import io.tickgrep.wire.RowDecoder;
import java.io.Closeable;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Reads the ticks of one symbol in this process, before a job. They are ordered and cleaned as the job will do it. */
public final class SymbolTicks implements Closeable {
    private static final long HEAP_BYTES = Runtime.getRuntime().maxMemory();

    private final ReadPlan plan;
    private final Periods periods;
    private final Set<String> symbols = new TreeSet<>();

    /** The scratch is a folder for a symbol that is too long for the heap. */
    public SymbolTicks(ReadPlan plan, Path scratch) {
        this.plan = plan;
        periods = new Periods(Periods.LEAST_ROWS, HEAP_BYTES / 8, () -> scratch.resolve("example"));
    }

    /** Reads the plan, and says which symbols it has. */
    public Set<String> read() {
        InParallel.map(IntStream.range(0, plan.splitCount()).boxed().toList(), this::read);
        return symbols;
    }

    private int read(int split) {
        BlockPacker packer = new BlockPacker(plan.grouping(), split, this::hold);
        try (SplitReader reader = plan.open(split)) {
            reader.forEach(row -> packer.add(row, reader.file()));
        }
        packer.flush();
        return split;
    }

    private synchronized void hold(Block block) {
        symbols.add(RowDecoder.firstText(block));
        if (symbols.size() == 1) {
            Uncheck.run(() -> periods.add(block));
        }
    }

    /** Where there is just one symbol, gives its ticks, or its bars if there is a size. */
    public void give(@Nullable BarSize size, Consumer<Tick> ticks) {
        Bars bars = size == null ? null : new Bars(size);
        Cleaner cleaner = plan.cleaner(symbols.iterator().next(), bars == null ? ticks : tick -> bars.add(tick, ticks));
        TableBuilder builder = new TableBuilder(plan.grouping(), HEAP_BYTES / 2);
        Uncheck.run(() -> periods.drain(builder::add, () -> {
            Table period = builder.build();
            Row row = new Row(period.width());
            for (int index = 0; index < period.size(); index++) {
                period.copyTo(index, row);
                cleaner.add(row);
            }
        }));
        cleaner.finish();
        if (bars != null) {
            bars.finish(ticks);
        }
    }

    @Override
    public void close() {
        Uncheck.run(periods::close);
    }
}
