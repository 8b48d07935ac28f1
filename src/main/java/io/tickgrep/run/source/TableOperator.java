package io.tickgrep.run.source;

import io.tickgrep.Tick;
import io.tickgrep.clean.RowTally;
import io.tickgrep.clean.order.Grouping;
import io.tickgrep.clean.order.TableBuilder;
import io.tickgrep.data.table.Table;
import io.tickgrep.fault.Cancellation;
import io.tickgrep.find.choose.Recent;
import io.tickgrep.run.internal.Modes;
import io.tickgrep.run.internal.Retries;
import io.tickgrep.wire.Block;
import io.tickgrep.wire.Note;
import java.io.IOException;
import java.io.Serializable;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import org.apache.flink.api.common.accumulators.LongCounter;
import org.apache.flink.api.common.state.ListState;
import org.apache.flink.api.common.state.ListStateDescriptor;
import org.apache.flink.runtime.state.VoidNamespace;
import org.apache.flink.runtime.state.VoidNamespaceSerializer;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;
import org.apache.flink.streaming.api.operators.BoundedOneInput;
import org.apache.flink.streaming.api.operators.InternalTimer;
import org.apache.flink.streaming.api.operators.InternalTimerService;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.api.operators.Triggerable;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;

/**
 * Gathers the blocks of each key into an ordered table. A batch job hands them over one key at a time. In STREAMING mode
 * they wait in state for the end of the input.
 */
public abstract class TableOperator<T> extends AbstractStreamOperator<T>
        implements OneInputStreamOperator<Block, T>, Triggerable<String, VoidNamespace>, BoundedOneInput {
    private static final long serialVersionUID = 1;

    private final Grouping grouping;
    private final Recent recent;
    private final LongCounter rowsSearched = new LongCounter();
    protected transient TableBuilder builder;
    protected transient Predicate<Tick> isRecent;
    private transient InternalTimerService<VoidNamespace> timers;
    private transient ListState<Block> waiting;
    private transient boolean isBatch;
    private long tables;
    private RowTally ordered = RowTally.EMPTY;

    protected TableOperator(Grouping grouping, Recent recent) {
        this.grouping = grouping;
        this.recent = recent;
    }

    /** Tells {@code reached} now and then how many rows are done, for the progress bar. */
    protected abstract void search(String key, Table table, IntConsumer reached);

    protected abstract void passOn(Block note);

    @Override
    public void open() throws Exception {
        super.open();
        isBatch = Modes.isBatch(this);
        isRecent = recent::isSince;
        builder = new TableBuilder(grouping, HeapShare.mostFor(this));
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
            gather(block);
        } else {
            waiting.add(block);
        }
    }

    /** The key has no more blocks. */
    @Override
    public void onEventTime(InternalTimer<String, VoidNamespace> timer) throws Exception {
        if (!isBatch) {
            for (Block block : waiting.get()) {
                gather(block);
            }
            waiting.clear();
        }
        searchGathered(timer.getKey());
        tables++;
        ordered = ordered.plus(builder.takeChanges());
    }

    protected void gather(Block block) throws IOException {
        Retries.refusingOnce(() -> builder.add(block));
    }

    protected void searchGathered(String key) throws IOException {
        withRoom(() -> searchWhole(key, builder.build()));
    }

    /** Waits until the heap has room for a table of what the builder holds. */
    protected final void withRoom(Runnable work) {
        HeapShare.use(builder.bytes(), () -> Retries.refusingOnce(work));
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

    protected final void searchWhole(String key, Table table) {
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
