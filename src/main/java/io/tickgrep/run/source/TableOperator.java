package io.tickgrep.run.source;

import io.tickgrep.Tick;
import io.tickgrep.clean.RowTally;
import io.tickgrep.clean.order.Grouping;
import io.tickgrep.clean.order.Periods;
import io.tickgrep.clean.order.TableBuilder;
import io.tickgrep.clean.order.Unbundler;
import io.tickgrep.data.table.Table;
import io.tickgrep.fault.Cancellation;
import io.tickgrep.find.choose.Recent;
import io.tickgrep.run.internal.Modes;
import io.tickgrep.run.internal.Retries;
import io.tickgrep.wire.Block;
import io.tickgrep.wire.Note;
import java.io.IOException;
import java.io.Serializable;
import java.util.Comparator;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.StreamSupport;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.apache.flink.api.common.accumulators.LongCounter;
import org.apache.flink.api.common.state.ListState;
import org.apache.flink.api.common.state.ListStateDescriptor;
import org.apache.flink.runtime.io.disk.iomanager.IOManager;
import org.apache.flink.runtime.state.VoidNamespace;
import org.apache.flink.runtime.state.VoidNamespaceSerializer;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;
import org.apache.flink.streaming.api.operators.BoundedOneInput;
import org.apache.flink.streaming.api.operators.InternalTimer;
import org.apache.flink.streaming.api.operators.InternalTimerService;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.api.operators.Triggerable;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.jspecify.annotations.Nullable;

/**
 * Gathers the blocks of each key into an ordered table, or into one for each of its {@link Periods}. A batch job hands them over one bucket of keys at a time. In STREAMING mode
 * they wait in state for the end of the input.
 */
public abstract class TableOperator<T> extends AbstractStreamOperator<T>
        implements OneInputStreamOperator<Block, T>, Triggerable<String, VoidNamespace>, BoundedOneInput {
    private static final long serialVersionUID = 1;

    /** More would only be copied from one generation of the heap to the next, which costs more than the disk's cache. */
    private static final long MOST_BYTES_OF_BLOCKS = 32 << 20;

    private final Grouping grouping;
    private final Recent recent;
    private final LongCounter rowsSearched = new LongCounter();
    private final boolean isInPeriods;
    private transient TableBuilder builder;
    private transient Periods periods;
    private transient Unbundler unbundler;
    protected transient Predicate<Tick> isRecent;
    private transient InternalTimerService<VoidNamespace> timers;
    private transient ListState<Block> waiting;
    private transient boolean isBatch;
    private long tables;
    private RowTally ordered = RowTally.EMPTY;

    private transient @Nullable Table nextPeriod;

    /** In order, but not yet searched. It is outside the {@link HeapShare}, so it must be small. */
    private transient @Nullable Table waitingPeriod;

    private transient long mostBytesWaiting;

    protected TableOperator(Grouping grouping, Recent recent, boolean isInPeriods) {
        this.isInPeriods = isInPeriods;
        this.grouping = grouping;
        this.recent = recent;
    }

    /** Tells {@code reached} now and then how many rows are done, for the progress bar. */
    protected abstract void search(String key, Table table, IntConsumer reached);

    /** The key has no more tables. */
    protected abstract void endKey();

    protected abstract void passOn(Block note);

    /** The most that the tables of one key may take of the heap. */
    protected final long mostBytes() {
        return HeapShare.mostFor(this);
    }

    @Override
    public void open() throws Exception {
        super.open();
        isBatch = Modes.isBatch(this);
        isRecent = recent::isSince;
        builder = new TableBuilder(grouping, mostBytes());
        int tasks = getRuntimeContext().getTaskInfo().getNumberOfParallelSubtasks();
        IOManager files = getContainingTask().getEnvironment().getIOManager();
        mostBytesWaiting = mostBytes() / 16 / tasks;
        periods = new Periods(
                isInPeriods ? Periods.LEAST_ROWS : Integer.MAX_VALUE,
                Math.min(MOST_BYTES_OF_BLOCKS, mostBytes() / 4 / tasks),
                () -> files.createChannel().getPathFile().toPath());
        unbundler = new Unbundler(grouping, block -> Uncheck.run(() -> periods.add(block)));
        timers = getInternalTimerService("end of input", VoidNamespaceSerializer.INSTANCE, this);
        waiting = getRuntimeContext().getListState(new ListStateDescriptor<>("blocks", BlockSource.BLOCKS));
        getRuntimeContext().addAccumulator(Progress.ROWS_SEARCHED, rowsSearched);
    }

    @Override
    public void processElement(StreamRecord<Block> element) throws Exception {
        Block block = element.getValue();
        if (Note.isNote(block)) {
            passOn(block);
            return;
        }
        if (LatestTime.isIn(block)) {
            isRecent = recent.upTo(block.order());
            return;
        }
        timers.registerEventTimeTimer(VoidNamespace.INSTANCE, Long.MAX_VALUE);
        if (isBatch) {
            unbundler.add(block);
        } else {
            waiting.add(block);
        }
    }

    /** The bucket has no more blocks. */
    @Override
    public void onEventTime(InternalTimer<String, VoidNamespace> timer) throws Exception {
        if (!isBatch) {
            StreamSupport.stream(waiting.get().spliterator(), false)
                    .sorted(Comparator.comparingLong(Block::order))
                    .forEach(unbundler::add);
            waiting.clear();
        }
        unbundler.finish();
        for (String key = periods.nextKey(); key != null; key = periods.nextKey()) {
            searchGathered(key);
            tables++;
            ordered = ordered.plus(builder.takeChanges());
        }
    }

    private void build(Block block) {
        Retries.refusingOnce(() -> builder.add(block));
    }

    private void searchGathered(String key) throws IOException {
        periods.drain(
                this::build, () -> HeapShare.use(builder.bytes(), () -> Retries.refusingOnce(() -> takePeriod(key))));
        Retries.refusingOnce(() -> {
            searchWaiting(key);
            endKey();
        });
        nextPeriod = null;
    }

    /** A long symbol keeps a second core busy, which puts each period in order while the one before is searched. */
    private void takePeriod(String key) {
        boolean mayWait = isInPeriods && builder.bytes() <= mostBytesWaiting;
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
    public void close() throws Exception {
        IOUtils.close(periods);
        super.close();
    }

    @Override
    public void onProcessingTime(InternalTimer<String, VoidNamespace> timer) {}

    @Override
    public void endInput() {
        note(Note.Origin.ORDERING, new Searched(tables, rowsSearched.getLocalValuePrimitive(), ordered));
    }

    protected final void note(Note.Origin origin, Serializable facts) {
        Note.send(origin, getRuntimeContext().getTaskInfo().getIndexOfThisSubtask(), facts, this::passOn);
    }

    private void searchWhole(String key, Table table) {
        long before = rowsSearched.getLocalValuePrimitive();
        IntConsumer reached = rows -> {
            rowsSearched.add(before + rows - rowsSearched.getLocalValuePrimitive());
            Cancellation.check();
        };
        search(key, table, reached);
        reached.accept(table.size());
    }

    /** What one subtask has searched. */
    public record Searched(long tables, long rows, RowTally ordered) implements Serializable {}
}
