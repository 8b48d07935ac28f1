package io.tickgrep.run.live.kafka;

import io.tickgrep.run.internal.Backpressure;
import io.tickgrep.run.live.Message;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.stream.Collectors;
import org.apache.flink.api.common.state.ListState;
import org.apache.flink.api.common.state.ListStateDescriptor;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.runtime.state.StateInitializationContext;
import org.apache.flink.runtime.state.StateSnapshotContext;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.apache.kafka.clients.admin.ListOffsetsOptions;
import org.apache.kafka.clients.admin.ListOffsetsResult.ListOffsetsResultInfo;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.common.IsolationLevel;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/**
 * Adds a lull for each partition that has nothing unread, by asking the brokers where it ends. A timeout could not tell
 * an idle partition from one whose backlog, or whose broker, is still to come.
 */
final class PartitionWatch extends AbstractStreamOperator<Message> implements OneInputStreamOperator<Message, Message> {
    private static final long serialVersionUID = 1;
    private static final int MILLISECONDS_BETWEEN_QUESTIONS = 100;

    /** A gap that outlasts this much reading holds only what is never delivered, such as aborted records. */
    private static final int MOST_ANSWERS_WITH_A_GAP = 300;

    private final Topic topic;

    /** For each partition, the offset after its last record so far. */
    private final HashMap<Integer, Long> next = new HashMap<>();

    @SuppressWarnings("NullAway.Init") // Flink initializes state before it opens an operator.
    private transient ListState<Tuple2<Integer, Long>> stored;

    private transient Map<Integer, Integer> answersWithGap;
    private transient TopicWatch watch;
    private transient @Nullable KafkaFuture<Map<TopicPartition, ListOffsetsResultInfo>> answer;
    private transient long askedAt;

    PartitionWatch(Topic topic, Map<TopicPartition, Long> starts) {
        this.topic = topic;
        starts.forEach((partition, offset) -> next.put(partition.partition(), offset));
    }

    @Override
    public void initializeState(StateInitializationContext context) throws Exception {
        stored = context.getOperatorStateStore()
                .getListState(new ListStateDescriptor<>(
                        "next offsets", Types.<Tuple2<Integer, Long>>TUPLE(Types.INT, Types.LONG)));
        stored.get().forEach(offset -> next.put(offset.f0, offset.f1));
    }

    @Override
    public void snapshotState(StateSnapshotContext context) throws Exception {
        stored.update(next.entrySet().stream()
                .map(offset -> Tuple2.of(offset.getKey(), offset.getValue()))
                .toList());
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // A timer that fails fails its task.
    public void open() throws Exception {
        super.open();
        answersWithGap = new HashMap<>();
        watch = new TopicWatch(topic, notice -> notice.sendTo(output));
        getProcessingTimeService().scheduleWithFixedDelay(now -> look(), 0, MILLISECONDS_BETWEEN_QUESTIONS);
    }

    @Override
    public void processElement(StreamRecord<Message> element) throws InterruptedException {
        watch.check();
        Message message = element.getValue();
        next.put(message.partition(), message.place() + 1);
        answersWithGap.remove(message.partition());
        output.collect(element);
    }

    private void look() throws InterruptedException {
        watch.look();
        if (answer != null) {
            if (!answer.isDone()) {
                return;
            }
            try {
                answer.get().forEach((partition, end) -> compare(partition.partition(), end.offset()));
                watch.tellBack("Reading");
            } catch (ExecutionException failure) {
                watch.tellAway();
            }
        }
        askedAt = System.nanoTime();
        answer = watch.admin()
                .listOffsets(
                        next.keySet().stream()
                                .collect(Collectors.toMap(
                                        number -> new TopicPartition(topic.name(), number),
                                        number -> OffsetSpec.latest())),
                        new ListOffsetsOptions(IsolationLevel.READ_COMMITTED))
                .all();
    }

    /** The marker that ends a transaction takes one offset. */
    private void compare(int partition, long end) {
        if (end - next.getOrDefault(partition, 0L) <= 1
                || answersWithGap.merge(partition, Backpressure.holdsUp(this) ? 0 : 1, Integer::sum)
                        > MOST_ANSWERS_WITH_A_GAP) {
            output.collect(new StreamRecord<>(Message.lull(partition, askedAt)));
        }
    }

    @Override
    public void close() throws Exception {
        if (watch != null) {
            watch.close();
        }
        super.close();
    }
}
