package io.tickgrep.run.live.kafka;

import io.tickgrep.run.host.WriteGate;
import io.tickgrep.run.live.Bulletin;
import io.tickgrep.wire.Block;
import io.tickgrep.write.format.Format;
import io.tickgrep.write.format.ResultWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ExecutionException;
import org.apache.flink.api.common.state.ListState;
import org.apache.flink.api.common.state.ListStateDescriptor;
import org.apache.flink.api.common.typeutils.base.array.BytePrimitiveArraySerializer;
import org.apache.flink.runtime.state.StateInitializationContext;
import org.apache.flink.runtime.state.StateSnapshotContext;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.apache.flink.streaming.runtime.tasks.ProcessingTimeService;
import org.apache.flink.util.IOUtils;
import org.apache.flink.util.function.RunnableWithException;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.common.KafkaException;
import org.jspecify.annotations.Nullable;

/**
 * Writes matches to a topic, and passes on notices and the counts of what has arrived.
 *
 * <p>A checkpoint holds its matches themselves, and they are written when it is complete. Flink's own sink writes first
 * and holds only the open transaction, so it loses them when Kafka times that out.
 */
@SuppressWarnings({"serial", "NullAway.Init"}) // The list is the JDK's own, and Flink initializes state first.
final class TopicWriter extends AbstractStreamOperator<Block> implements OneInputStreamOperator<Block, Block> {
    private static final long serialVersionUID = 1;

    /** Little enough to fit a producer's buffer, and to be sent well within the time for a transaction. */
    private static final int FULL_BYTES = 1 << 20;

    private static final int MILLISECONDS_UNSENT = 5;
    private static final int MILLISECONDS_BETWEEN_LOOKS = 500;

    private final Topic topic;
    private final Format format;
    private final List<String> columns;

    /** Null where the job has no checkpoints, and matches are sent as they come. */
    private final @Nullable String transactionalId;

    private transient ListState<byte[]> stored;
    private transient ByteArrayOutputStream text;
    private transient ResultWriter writer;
    private transient TopicWatch watch;
    private transient Sender sender;

    /** The matches since the last checkpoint, in parts of which all but the last are full. */
    private transient List<List<Batch.Line>> gathered;

    private transient int bytesInLastPart;
    private transient Queue<Held> held;
    private transient boolean isFinished;

    private record Held(long checkpoint, Batch batch) {}

    TopicWriter(Topic topic, Format format, List<String> columns, @Nullable String transactionalId) {
        this.topic = topic;
        this.format = format;
        this.columns = List.copyOf(columns);
        this.transactionalId = transactionalId;
    }

    @Override
    public void initializeState(StateInitializationContext context) throws Exception {
        stored = context.getOperatorStateStore()
                .getListState(new ListStateDescriptor<>("batches to write", BytePrimitiveArraySerializer.INSTANCE));
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // A timer that fails fails its task.
    public void open() throws Exception {
        super.open();
        gathered = new ArrayList<>();
        held = new ArrayDeque<>();
        text = new ByteArrayOutputStream();
        // A header is written here, and so goes nowhere.
        writer = format.open(text, columns);
        writer.finish();
        watch = new TopicWatch(topic, notice -> pass(notice.toBlock()));
        sender = new Sender(topic, watch, count -> pass(new Block("", 0, count, new byte[0])));
        explaining(() -> {
            writeRestored();
            sender.connect(transactionalId);
        });
        getProcessingTimeService().scheduleWithFixedDelay(now -> watch.look(), 0, MILLISECONDS_BETWEEN_LOOKS);
    }

    /** The run that made the checkpoint may have written all, some or none of its batches. */
    private void writeRestored() throws Exception {
        List<Batch> restored = new ArrayList<>();
        for (byte[] bytes : stored.get()) {
            restored.add(Batch.of(bytes));
        }
        if (!restored.isEmpty()) {
            sender.connect(restored.get(0).transactionalId());
            List<Batch> missing = sender.missing(restored);
            WriteGate.pass(() -> sender.commit(missing));
        }
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // A timer that fails fails its task.
    public void processElement(StreamRecord<Block> element) throws Exception {
        if (Bulletin.in(element.getValue()).isPresent()) {
            pass(element.getValue());
            return;
        }
        if (bytesInLastPart >= FULL_BYTES && transactionalId == null) {
            sendGathered();
        }
        if (gathered.isEmpty() && transactionalId == null) {
            ProcessingTimeService clock = getProcessingTimeService();
            clock.registerTimer(clock.getCurrentProcessingTime() + MILLISECONDS_UNSENT, now -> sendGathered());
        }
        if (gathered.isEmpty() || bytesInLastPart >= FULL_BYTES) {
            gathered.add(new ArrayList<>());
            bytesInLastPart = 0;
        }
        Batch.Line line = line(element.getValue());
        gathered.get(gathered.size() - 1).add(line);
        bytesInLastPart += line.text().length;
    }

    private Batch.Line line(Block match) throws IOException {
        text.reset();
        writer.write(match);
        writer.finish();
        return new Batch.Line(
                match.key().getBytes(StandardCharsets.UTF_8), Arrays.copyOf(text.toByteArray(), text.size() - 1));
    }

    private void sendGathered() throws Exception {
        for (List<Batch.Line> lines : gathered) {
            explaining(() -> WriteGate.pass(() -> sender.send(lines)));
        }
        gathered.clear();
    }

    @Override
    public void prepareSnapshotPreBarrier(long checkpoint) throws Exception {
        String id = transactionalId;
        if (id == null) {
            sendGathered();
        } else if (!gathered.isEmpty()) {
            explaining(() -> {
                List<Long> ends = sender.offsets(OffsetSpec.latest());
                for (List<Batch.Line> lines : gathered) {
                    held.add(
                            new Held(checkpoint, new Batch(UUID.randomUUID().toString(), id, topic.id(), ends, lines)));
                }
            });
            gathered.clear();
        }
    }

    @Override
    public void snapshotState(StateSnapshotContext context) throws Exception {
        stored.clear();
        for (Held each : held) {
            stored.add(each.batch().toBytes());
        }
    }

    @Override
    public void notifyCheckpointComplete(long checkpoint) throws Exception {
        super.notifyCheckpointComplete(checkpoint);
        List<Batch> due = new ArrayList<>();
        while (!held.isEmpty() && held.element().checkpoint() <= checkpoint) {
            due.add(held.remove().batch());
        }
        if (!due.isEmpty()) {
            explaining(() -> WriteGate.pass(() -> sender.commit(due)));
        }
    }

    @Override
    public void finish() throws Exception {
        if (transactionalId == null) {
            sendGathered();
        }
        isFinished = true;
    }

    /** A last checkpoint comes after the end of the stream, when nothing more may be passed on. */
    private void pass(Block block) {
        if (!isFinished) {
            output.collect(new StreamRecord<>(block));
        }
    }

    private void explaining(RunnableWithException step) throws Exception {
        try {
            step.run();
        } catch (KafkaException | ExecutionException failure) {
            watch.check();
            throw topic.explain(failure);
        }
    }

    @Override
    public void close() throws Exception {
        IOUtils.closeAll(sender, watch, super::close);
    }
}
