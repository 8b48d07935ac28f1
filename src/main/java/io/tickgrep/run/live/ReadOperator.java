package io.tickgrep.run.live;

import io.tickgrep.clean.RowTally;
import io.tickgrep.clean.order.BlockPacker;
import io.tickgrep.clean.order.Grouping;
import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Tag;
import io.tickgrep.fault.Refusal;
import io.tickgrep.read.FeedPlan;
import io.tickgrep.read.FeedReader;
import io.tickgrep.read.ReadPlan;
import io.tickgrep.read.SplitReader;
import io.tickgrep.run.internal.Retries;
import io.tickgrep.run.internal.TaskKeys;
import io.tickgrep.run.live.FeedItem.Kind;
import io.tickgrep.wire.Block;
import io.tickgrep.wire.RowDecoder;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import org.apache.flink.api.common.state.ListState;
import org.apache.flink.api.common.state.ListStateDescriptor;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.common.typeutils.base.array.BytePrimitiveArraySerializer;
import org.apache.flink.runtime.state.StateInitializationContext;
import org.apache.flink.streaming.api.watermark.Watermark;
import org.apache.flink.streaming.runtime.streamrecord.RecordAttributes;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.apache.flink.streaming.runtime.tasks.ProcessingTimeService;

/** Reads the history, once, and then makes rows of the feed's lines. It is one task, so it can keep the feed's clock. */
@SuppressWarnings("serial") // The set is the JDK's own.
final class ReadOperator extends Reporting<Message, FeedItem> {
    private static final long serialVersionUID = 1;
    private static final long NANOSECONDS_BETWEEN_CLOCKS = TimeUnit.MILLISECONDS.toNanos(5);
    private static final int MILLISECONDS_GATHERED = 500;

    private final FeedPlan plan;
    private final byte[] setup;
    private final Set<Integer> partitions;
    private final Duration delay;
    private final boolean makesBars;
    private final int tasks;

    @SuppressWarnings("NullAway.Init") // Flink initializes state before it opens an operator.
    private transient ListState<Boolean> historyMarks;

    @SuppressWarnings("NullAway.Init")
    private transient ListState<byte[]> storedSetup;

    private transient boolean isHistoryRead;
    private transient RowTally historyTally;
    private transient FeedReader reader;
    private transient Row row;
    private transient int timeCell;
    private transient Backlog backlog;
    private transient FeedClock clock;
    private transient List<String> taskKeys;
    private transient long backlogs;
    private transient boolean wasBehind;
    private transient long clockSentAt;
    private transient long clockSent;
    private transient Kind kindSent;

    /** Whether rows have come since the clock was last sent. */
    private transient boolean hasNewRows;

    /** Whether some task may hold rows or bars that only the clock would release, as after a restore any may. */
    private transient boolean sendsClock;

    ReadOperator(
            FeedPlan plan, FeedSetup setup, Set<Integer> partitions, Duration delay, boolean makesBars, int tasks) {
        this.plan = plan;
        this.setup = setup.toBytes();
        this.partitions = partitions;
        this.delay = delay;
        this.makesBars = makesBars;
        this.tasks = tasks;
    }

    @Override
    public void initializeState(StateInitializationContext context) throws Exception {
        historyMarks =
                context.getOperatorStateStore().getListState(new ListStateDescriptor<>("history read", Types.BOOLEAN));
        isHistoryRead = historyMarks.get().iterator().hasNext();
        storedSetup = context.getOperatorStateStore()
                .getListState(new ListStateDescriptor<>(FeedSetup.STATE, BytePrimitiveArraySerializer.INSTANCE));
        // A JobManager that fails over restores a checkpoint which the client never saw.
        for (byte[] stored : storedSetup.get()) {
            Retries.refusingOnce(() -> FeedSetup.of(stored).requireReadAs(FeedSetup.of(setup)));
        }
        if (isHistoryRead) {
            storedSetup.update(List.of(setup));
        }
    }

    @Override
    public void open() throws Exception {
        super.open();
        historyTally = RowTally.EMPTY;
        reader = plan.open();
        Grouping grouping = plan.grouping();
        timeCell = plan.timeColumn() < 0 ? -1 : grouping.keyWidth() + plan.timeColumn();
        row = new Row(grouping.rowWidth());
        backlog = new Backlog(grouping.rowWidth(), grouping.keyWidth(), plan.candidates() == null, this::send);
        clockSentAt = System.nanoTime();
        clock = new FeedClock(
                partitions,
                delay,
                clockSentAt,
                TimeUnit.MILLISECONDS.toNanos(System.currentTimeMillis()) - clockSentAt);
        kindSent = Kind.CLOCK;
        sendsClock = makesBars || !delay.isZero() || isHistoryRead;
        hasNewRows = true;
        taskKeys = TaskKeys.of(tasks, LiveFeed.KEY_GROUPS);
    }

    @Override
    void process(Message message) throws Exception {
        if (!isHistoryRead) {
            readHistory();
        }
        long now = System.nanoTime();
        boolean wasGathering = !backlog.isEmpty();
        if (message.isLull()) {
            clock.lull(message.partition(), message.place());
        } else {
            read(message, now);
            countSoon();
        }
        if (backlog.isFull() || (message.isLull() && backlog.lull(message.partition()))) {
            backlog.flush();
        } else if (!wasGathering && !backlog.isEmpty()) {
            flushLater();
        }
        if (backlog.isEmpty() == wasBehind && backlog.isBehind() != wasBehind) {
            // Alerts wait for the end of a backlog.
            wasBehind = !wasBehind;
            output.emitRecordAttributes(new RecordAttributes(wasBehind));
        }
        // The clock must not overtake the rows that set it.
        if (sendsClock && backlog.isEmpty() && (message.isLull() || now - clockSentAt > NANOSECONDS_BETWEEN_CLOCKS)) {
            sendClock(now);
        }
    }

    /** For a backlog that comes slowly, or stops with no lull, as when its broker goes away. */
    @SuppressWarnings("FutureReturnValueIgnored") // A timer that fails fails its task.
    private void flushLater() {
        long number = ++backlogs;
        ProcessingTimeService time = getProcessingTimeService();
        time.registerTimer(time.getCurrentProcessingTime() + MILLISECONDS_GATHERED, now -> {
            if (number == backlogs) {
                flush();
            }
        });
    }

    private void flush() {
        backlog.flush();
        if (sendsClock) {
            sendClock(System.nanoTime());
        }
    }

    @Override
    public void prepareSnapshotPreBarrier(long checkpoint) {
        flush();
    }

    /** The only watermark is that of the end of a pipe. */
    @Override
    public void processWatermark(Watermark mark) throws Exception {
        backlog.flush();
        super.processWatermark(mark);
    }

    /** All in one call, so that no checkpoint has a part of it. */
    private void readHistory() throws Exception {
        ReadPlan history = plan.history();

        for (int split = 0; split < history.splitCount(); split++) {
            BlockPacker packer = new BlockPacker(plan.grouping(), split, this::sendHistory);
            try (SplitReader rows = history.open(split)) {
                rows.forEach(each -> packer.add(each, rows.file()));
                packer.flush();
                historyTally = historyTally.plus(rows.tally());
            }
        }
        sendToAll(Kind.END_OF_HISTORY, 0);
        isHistoryRead = true;
        historyMarks.add(true);
        storedSetup.update(List.of(setup));
        countSoon();
    }

    private void sendHistory(Block block) {
        Row key = new Row(plan.grouping().keyWidth());
        new RowDecoder(block.bytes()).read(key);
        send(new FeedItem(
                OrderedRow.nameOf(key, key.width()), Kind.HISTORY, block.order(), block.rows(), block.bytes()));
    }

    private void read(Message message, long now) {
        int partition = message.partition();
        if (partition == Message.ONLY) {
            reader.addLines(message.text(), message.place());
            sendRows(partition, now);
            return;
        }
        try {
            reader.addRecord(message.text(), message.place());
            sendRows(partition, now);
        } catch (Refusal refusal) {
            throw new Refusal(refusal.getMessage() + " The record is at offset " + message.place() + " of partition "
                    + partition + ".");
        }
    }

    private void sendRows(int partition, long now) {
        while (reader.next(row)) {
            Leap leap = timeCell < 0 || row.tag(timeCell) == Tag.NULL
                    ? null
                    : clock.tick(partition, row.value(timeCell), now);
            backlog.add(row, partition, leap);
            sendsClock |= leap != null;
            hasNewRows = true;
        }
    }

    private void sendClock(long now) {
        long settled = clock.settled();
        Kind kind = clock.endsDoubts() ? Kind.CLOCK_ENDING_DOUBTS : clock.isQuiet() ? Kind.QUIET_CLOCK : Kind.CLOCK;
        if (settled != clockSent || kind != kindSent || hasNewRows) {
            sendToAll(kind, settled);
        }
        hasNewRows = false;
        kindSent = kind;
        clockSent = settled;
        clockSentAt = now;
    }

    private void sendToAll(Kind kind, long number) {
        taskKeys.forEach(key -> send(new FeedItem(key, kind, number, 0, new byte[0])));
    }

    private void send(FeedItem item) {
        output.collect(new StreamRecord<>(item));
    }

    @Override
    Bulletin.Figures count(UUID task) {
        return new Bulletin.Figures(task, historyTally.plus(reader.tally()), 0, 0, 0, 0, 0, 0, 0);
    }
}
