package io.tickgrep.run.live.kafka;

import io.tickgrep.fault.Refusal;
import io.tickgrep.run.live.FeedOrigin;
import io.tickgrep.run.live.Message;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.connector.kafka.source.KafkaSource;
import org.apache.flink.connector.kafka.source.KafkaSourceOptions;
import org.apache.flink.connector.kafka.source.enumerator.initializer.OffsetsInitializer;
import org.apache.flink.connector.kafka.source.reader.deserializer.KafkaRecordDeserializationSchema;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.util.Collector;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetResetStrategy;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.jspecify.annotations.Nullable;

/** A topic as a feed, read by Flink's connector. */
public final class TopicOrigin implements FeedOrigin {
    private static final Map<String, String> DEFAULTS = Map.of(
            ConsumerConfig.ISOLATION_LEVEL_CONFIG, "read_committed",
            ConsumerConfig.ALLOW_AUTO_CREATE_TOPICS_CONFIG, "false",
            ConsumerConfig.ENABLE_AUTO_COMMIT_CONFIG, "false");

    private static final Pattern BINARY = Pattern.compile("[\\x00\\x02-\\x08\\x0e-\\x1b]");

    private final Topic topic;
    private final KafkaConsumer<byte[], byte[]> sampler;
    private final Map<TopicPartition, Long> starts;
    private boolean hasSampled;
    private boolean hasText;

    /** It is read from the first record stamped at that time or later: the earliest for null, the next for the maximum. */
    public TopicOrigin(Topic topic, @Nullable Instant from) {
        this.topic = topic;
        List<TopicPartition> partitions = topic.partitions();
        Properties properties = topic.properties(DEFAULTS);
        try {
            sampler = new KafkaConsumer<>(properties, new ByteArrayDeserializer(), new ByteArrayDeserializer());
            sampler.assign(partitions);
            sampler.seekToBeginning(partitions);
            starts =
                    new HashMap<>(from == null ? sampler.beginningOffsets(partitions) : sampler.endOffsets(partitions));
            if (from != null && from.isBefore(Instant.MAX)) {
                long time = Math.max(0, from.toEpochMilli());
                sampler.offsetsForTimes(partitions.stream().collect(Collectors.toMap(each -> each, each -> time)))
                        .forEach((partition, found) -> {
                            if (found != null) {
                                starts.put(partition, found.offset());
                            }
                        });
            }
        } catch (KafkaException failure) {
            throw topic.explain(failure);
        }
    }

    @Override
    public String name() {
        return topic.toString();
    }

    @Override
    public String identity() {
        return "cluster " + topic.clusterId() + ", topic " + topic.id();
    }

    @Override
    public String stem() {
        return topic.name();
    }

    @Override
    public byte[] sample(Duration wait) {
        List<ConsumerRecord<byte[], byte[]>> records = new ArrayList<>();
        try {
            sampler.poll(wait).forEach(records::add);
            if (!hasSampled && !records.isEmpty()) {
                hasSampled = true;
                addOtherPartitions(records);
            }
        } catch (KafkaException failure) {
            throw topic.explain(failure);
        }
        List<byte[]> values = records.stream()
                .map(ConsumerRecord::value)
                .filter(ArrayUtils::isNotEmpty)
                .toList();
        // A binary record among text is only a bad row, and says nothing of the layout.
        List<byte[]> texts = values.stream().filter(TopicOrigin::isText).toList();
        hasText |= !texts.isEmpty();
        if (!hasText && !values.isEmpty()) {
            throw refuseBinary(values.get(0));
        }
        ByteArrayOutputStream lines = new ByteArrayOutputStream();
        texts.forEach(text -> {
            lines.writeBytes(text);
            lines.write('\n');
        });
        return lines.toByteArray();
    }

    /** The only control characters in text end its lines, or separate its values. */
    private static boolean isText(byte[] value) {
        return !BINARY.matcher(new String(value, StandardCharsets.ISO_8859_1)).find();
    }

    /** Confluent's serializers begin a record with a zero, and then the number of its schema in four bytes. */
    private Refusal refuseBinary(byte[] value) {
        boolean namesSchema = value.length > 5 && value[0] == 0 && value[1] == 0;
        return topic.refusal((namesSchema
                        ? "its records are framed for a schema registry, as Avro and Protobuf are,"
                        : "its records are binary, perhaps Avro or Protobuf,")
                + " and a feed must be lines of CSV or JSON. Pipe a consumer that prints them as JSON, such as"
                + " kafka-avro-console-consumer, into tickgrep --follow -, or copy them to a topic of plain JSON.");
    }

    /** A header may be at the start of any partition. It is the record with no digits, and goes to the top. */
    private void addOtherPartitions(List<ConsumerRecord<byte[], byte[]>> records) {
        for (int polls = 0; polls < sampler.assignment().size(); polls++) {
            records.forEach(record -> sampler.pause(List.of(new TopicPartition(record.topic(), record.partition()))));
            ConsumerRecords<byte[], byte[]> more = sampler.poll(Duration.ofMillis(100));
            if (more.isEmpty()) {
                break;
            }
            more.forEach(records::add);
        }
        sampler.resume(sampler.assignment());
        records.sort(Comparator.comparing(record -> record.value() == null
                || new String(record.value(), StandardCharsets.ISO_8859_1)
                        .chars()
                        .anyMatch(Character::isDigit)));
    }

    @Override
    public Set<Integer> partitions() {
        return starts.keySet().stream().map(TopicPartition::partition).collect(Collectors.toUnmodifiableSet());
    }

    @Override
    public SingleOutputStreamOperator<Message> read(StreamExecutionEnvironment environment) {
        close();
        Properties properties = topic.properties(DEFAULTS);
        properties.put(ConsumerConfig.DEFAULT_API_TIMEOUT_MS_CONFIG, Topic.FOR_EVER);
        properties.putIfAbsent(KafkaSourceOptions.PARTITION_DISCOVERY_INTERVAL_MS.key(), "10000");
        KafkaSource<Message> source = KafkaSource.<Message>builder()
                .setProperties(properties)
                .setTopics(topic.name())
                .setStartingOffsets(startingOffsets(properties))
                .setDeserializer(new AsMessage())
                .build();
        return environment
                .fromSource(source, WatermarkStrategy.noWatermarks(), "follow " + topic.name())
                .uid("tickgrep: follow topic " + topic.name())
                .setParallelism(1)
                .transform("watch the partitions", Message.TYPE, new PartitionWatch(topic, starts))
                .uid("tickgrep: watch the partitions")
                .setParallelism(1);
    }

    /** Records that the topic dropped before they were read stop the run, unless the user says otherwise. */
    @SuppressWarnings("deprecation") // The connector takes no other type.
    private OffsetsInitializer startingOffsets(Properties properties) {
        boolean goesOn = "earliest".equals(properties.get(ConsumerConfig.AUTO_OFFSET_RESET_CONFIG));
        return OffsetsInitializer.offsets(starts, goesOn ? OffsetResetStrategy.EARLIEST : OffsetResetStrategy.NONE);
    }

    @Override
    public void close() {
        sampler.close(CloseOptions.timeout(Duration.ZERO));
    }

    private record AsMessage() implements KafkaRecordDeserializationSchema<Message> {
        @Override
        public void deserialize(ConsumerRecord<byte[], byte[]> record, Collector<Message> messages) {
            byte[] text = record.value();
            messages.collect(new Message(
                    record.partition(), record.offset(), ArrayUtils.isEmpty(text) ? new byte[] {'\n'} : text));
        }

        @Override
        public TypeInformation<Message> getProducedType() {
            return Message.TYPE;
        }
    }
}
