package io.tickgrep.run.source;

import io.tickgrep.Tick;
import io.tickgrep.clean.Cleaner;
import io.tickgrep.clean.RowTally;
import io.tickgrep.clean.order.Periods;
import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Table;
import io.tickgrep.find.choose.Recent;
import io.tickgrep.read.ReadPlan;
import io.tickgrep.run.internal.Retries;
import io.tickgrep.wire.Block;
import io.tickgrep.wire.Note;
import java.io.IOException;
import java.util.Objects;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.apache.commons.io.IOUtils;
import org.apache.flink.runtime.io.disk.iomanager.IOManager;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.apache.flink.util.OutputTag;
import org.jspecify.annotations.Nullable;

/** Turns the blocks of each symbol into its cleaned ticks, and sends them on one at a time, in order. */
final class TickOperator extends TableOperator<Tick> {
    static final OutputTag<Block> NOTES = new OutputTag<>("notes", BlockSource.BLOCKS);

    private static final long serialVersionUID = 1;
    private static final int ROWS_BETWEEN_REPORTS = 1 << 12;

    private final ReadPlan plan;
    private RowTally cleaned = RowTally.EMPTY;

    private transient Periods periods;
    /** Both last from a symbol's first period to its end. */
    private transient @Nullable Cleaner cleaner;

    private transient @Nullable Table nextPeriod;

    /** In order, but not yet searched. It is outside the {@link HeapShare}, so it must be small. */
    private transient @Nullable Table waitingPeriod;

    private transient long mostBytesWaiting;

    TickOperator(ReadPlan plan, Recent recent) {
        super(plan.grouping(), recent);
        this.plan = plan;
    }

    @Override
    public void open() throws Exception {
        super.open();
        int tasks = getRuntimeContext().getTaskInfo().getNumberOfParallelSubtasks();
        IOManager files = getContainingTask().getEnvironment().getIOManager();
        mostBytesWaiting = HeapShare.mostFor(this) / 16 / tasks;
        periods = new Periods(
                Periods.LEAST_ROWS,
                HeapShare.mostFor(this) / 4 / tasks,
                () -> files.createChannel().getPathFile().toPath());
    }

    @Override
    protected void gather(Block block) throws IOException {
        periods.add(block);
    }

    @Override
    protected void searchGathered(String key) throws IOException {
        periods.drain(block -> Retries.refusingOnce(() -> builder.add(block)), () -> withRoom(() -> takePeriod(key)));
        Retries.refusingOnce(() -> searchWaiting(key));
        Retries.refusingOnce(
                () -> cleaned = cleaned.plus(Objects.requireNonNull(cleaner).finish()));
        cleaner = null;
        nextPeriod = null;
    }

    /** A long symbol keeps a second core busy, which puts each period in order while the one before is searched. */
    private void takePeriod(String key) {
        boolean mayWait = builder.bytes() <= mostBytesWaiting;
        Table empty = nextPeriod;
        Supplier<Table> ordering = () -> empty == null ? builder.build() : builder.fill(empty);
        Table period = waitingPeriod == null ? ordering.get() : SecondThread.get(ordering, () -> searchWaiting(key));
        nextPeriod = period.successor();
        waitingPeriod = period;
        if (!mayWait) {
            searchWaiting(key);
        }
    }

    private void searchWaiting(String key) {
        Table period = waitingPeriod;
        waitingPeriod = null;
        if (period != null) {
            searchWhole(key, period);
        }
    }

    @Override
    protected void search(String key, Table table, IntConsumer reached) {
        if (cleaner == null) {
            cleaner = plan.cleaner(table.key().text(0), this::send);
        }
        Row row = new Row(table.width());
        for (int index = 0; index < table.size(); index++) {
            table.copyTo(index, row);
            cleaner.add(row);
            if (index % ROWS_BETWEEN_REPORTS == 0) {
                reached.accept(index);
            }
        }
    }

    private void send(Tick tick) {
        Tick marked = isRecent.test(tick) ? tick : tick.asHistory();
        output.collect(new StreamRecord<>(marked, Math.floorDiv(tick.epochNanoseconds(), 1_000_000)));
    }

    @Override
    protected void passOn(Block note) {
        output.collect(NOTES, new StreamRecord<>(note));
    }

    @Override
    public void endInput() {
        super.endInput();
        note(Note.Origin.CLEANING, cleaned);
    }

    @Override
    public void close() throws Exception {
        IOUtils.close(periods);
        super.close();
    }
}
