package io.tickgrep.run.live.kafka;

import io.tickgrep.fault.Counts;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import org.apache.kafka.clients.admin.ListOffsetsResult.ListOffsetsResultInfo;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.InterruptException;
import org.apache.kafka.common.errors.RetriableException;
import org.apache.kafka.common.errors.TimeoutException;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.jspecify.annotations.Nullable;

/** Puts lines into a topic, and returns only when they are there. A broker that is away is waited for. */
final class Sender implements AutoCloseable {
    private static final String BATCH_HEADER = "tickgrep-batch";
    private static final int MILLISECONDS_IN_SILENCE = 5000;
    private static final int MOST_ATTEMPTS = 5;

    private final Topic topic;
    private final TopicWatch watch;
    private final IntConsumer delivered;
    private @Nullable KafkaProducer<byte[], byte[]> producer;
    private @Nullable String transactionalId;

    Sender(Topic topic, TopicWatch watch, IntConsumer delivered) {
        this.topic = topic;
        this.watch = watch;
        this.delivered = delivered;
    }

    /** With an id, this ends any transaction that an earlier run left open under it. */
    void connect(@Nullable String id) throws Exception {
        close();
        Properties properties = topic.properties(Map.of(ProducerConfig.DELIVERY_TIMEOUT_MS_CONFIG, Topic.FOR_EVER));
        properties.put(ProducerConfig.MAX_BLOCK_MS_CONFIG, MILLISECONDS_IN_SILENCE);
        // The lines come gathered, and their sender waits for them.
        properties.remove(ProducerConfig.LINGER_MS_CONFIG);
        if (id != null) {
            properties.put(ProducerConfig.TRANSACTIONAL_ID_CONFIG, id);
            // Transactions work only with the defaults of these.
            List.of(ProducerConfig.ACKS_CONFIG, ProducerConfig.ENABLE_IDEMPOTENCE_CONFIG, ProducerConfig.RETRIES_CONFIG)
                    .forEach(properties::remove);
        }
        KafkaProducer<byte[], byte[]> fresh =
                new KafkaProducer<>(properties, new ByteArraySerializer(), new ByteArraySerializer());
        producer = fresh;
        transactionalId = id;
        if (id != null) {
            patiently(fresh::initTransactions);
        }
    }

    /** With no transaction. */
    void send(List<Batch.Line> lines) throws Exception {
        send(lines, null);
        delivered.accept(lines.size());
    }

    private void send(List<Batch.Line> lines, @Nullable String batch) throws Exception {
        KafkaProducer<byte[], byte[]> open = Objects.requireNonNull(producer);
        watch.check();
        patiently(() -> open.partitionsFor(topic.name()));
        List<Future<RecordMetadata>> receipts = new ArrayList<>();
        for (Batch.Line line : lines) {
            ProducerRecord<byte[], byte[]> record = new ProducerRecord<>(topic.name(), line.symbol(), line.text());
            if (batch != null) {
                record.headers().add(BATCH_HEADER, batch.getBytes(StandardCharsets.UTF_8));
            }
            receipts.add(open.send(record));
        }
        for (Future<RecordMetadata> receipt : receipts) {
            patiently(() -> receipt.get(MILLISECONDS_IN_SILENCE, TimeUnit.MILLISECONDS));
        }
    }

    /** In order, and under the id that was last connected with. */
    void commit(List<Batch> batches) throws Exception {
        int done = 0;
        int failures = 0;
        while (done < batches.size()) {
            int before = done;
            try {
                if (producer == null) {
                    connect(transactionalId);
                    done = batches.size()
                            - missing(batches.subList(done, batches.size())).size();
                } else {
                    commit(producer, batches.get(done));
                    done++;
                    failures = 0;
                }
            } catch (KafkaException | ExecutionException | IllegalStateException failure) {
                // The transaction timed out in a pause, or was taken over. It may yet have been committed.
                close();
                if (++failures == MOST_ATTEMPTS || failure instanceof InterruptException) {
                    throw failure;
                }
            }
            batches.subList(before, done)
                    .forEach(batch -> delivered.accept(batch.lines().size()));
        }
    }

    private void commit(KafkaProducer<byte[], byte[]> open, Batch batch) throws Exception {
        open.beginTransaction();
        send(batch.lines(), batch.id());
        patiently(open::commitTransaction);
    }

    /**
     * Those of the batches that the topic lacks. They were to be committed in order, and their transactional id must
     * have been taken over. Only the topic can tell: Kafka forgets the outcome of a transaction when its id is used again.
     */
    List<Batch> missing(List<Batch> batches) throws Exception {
        List<Long> starts =
                batches.get(0).topicId().equals(topic.id()) ? batches.get(0).starts() : List.of();
        List<Long> ends = offsets(OffsetSpec.latest());
        List<String> ids = batches.stream().map(Batch::id).toList();
        int found = patiently(() -> search(ids, starts, ends));
        List<Batch> missing = batches.subList(found, batches.size());
        if (!missing.isEmpty() && hasDropped(starts)) {
            int count = missing.stream().mapToInt(batch -> batch.lines().size()).sum();
            watch.tell(topic + " has dropped its records from the time of the checkpoint, so its readers may get "
                    + Counts.of(count, "match") + " from then a second time.");
        }
        return missing;
    }

    private boolean hasDropped(List<Long> starts) throws Exception {
        List<Long> earliest = offsets(OffsetSpec.earliest());
        return topic.partitions(starts.size()).stream()
                .anyMatch(partition -> earliest.get(partition.partition()) > starts.get(partition.partition()));
    }

    /** How many of the batches there are up to the last that is found. */
    private int search(List<String> ids, List<Long> starts, List<Long> ends) throws InterruptedException {
        Properties properties = topic.properties(Map.of());
        properties.put(ConsumerConfig.ISOLATION_LEVEL_CONFIG, "read_committed");
        properties.put(ConsumerConfig.AUTO_OFFSET_RESET_CONFIG, "earliest");
        properties.put(ConsumerConfig.ALLOW_AUTO_CREATE_TOPICS_CONFIG, "false");
        // Its close would wait for the last fetch.
        properties.put(ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG, 50);
        List<TopicPartition> partitions = topic.partitions(ends.size());
        int found = 0;
        try (KafkaConsumer<byte[], byte[]> reader =
                new KafkaConsumer<>(properties, new ByteArrayDeserializer(), new ByteArrayDeserializer())) {
            reader.assign(partitions);
            topic.partitions(starts.size()).forEach(each -> reader.seek(each, starts.get(each.partition())));
            while (found < ids.size()
                    && partitions.stream().anyMatch(each -> reader.position(each) < ends.get(each.partition()))) {
                for (ConsumerRecord<byte[], byte[]> record : reader.poll(Duration.ofMillis(100))) {
                    Header batch = record.headers().lastHeader(BATCH_HEADER);
                    if (batch != null && batch.value() != null) {
                        found = Math.max(found, ids.indexOf(new String(batch.value(), StandardCharsets.UTF_8)) + 1);
                    }
                }
                watch.look();
            }
        }
        return found;
    }

    /** For each partition that the topic has now. */
    List<Long> offsets(OffsetSpec which) throws Exception {
        return patiently(() -> {
            List<TopicPartition> partitions = topic.partitions(
                    answer(topic.describe(watch.admin())).partitions().size());
            Map<TopicPartition, ListOffsetsResultInfo> offsets = answer(watch.admin()
                    .listOffsets(partitions.stream().collect(Collectors.toMap(each -> each, each -> which)))
                    .all());
            return partitions.stream()
                    .map(each -> Objects.requireNonNull(offsets.get(each)).offset())
                    .toList();
        });
    }

    private static <T> T answer(KafkaFuture<T> answer) throws InterruptedException, ExecutionException {
        try {
            return answer.get();
        } catch (ExecutionException failure) {
            if (failure.getCause() instanceof RetriableException passing) {
                throw passing;
            }
            throw failure;
        }
    }

    private void patiently(Runnable step) throws Exception {
        patiently(Executors.callable(step));
    }

    /** Kafka allows a call that timed out to be made again. */
    private <T> T patiently(Callable<T> step) throws Exception {
        while (true) {
            try {
                T result = step.call();
                watch.tellBack("Writing to");
                return result;
            } catch (TimeoutException | java.util.concurrent.TimeoutException silence) {
                watch.check();
                watch.tellAway();
            } catch (RetriableException passing) {
                Thread.sleep(100);
                watch.look();
            }
        }
    }

    @Override
    public void close() {
        if (producer != null) {
            producer.close(Duration.ZERO);
            producer = null;
        }
    }
}
