package io.tickgrep.run.live.kafka;

import io.tickgrep.wire.Block;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.flink.api.connector.sink2.Committer;
import org.apache.flink.api.connector.sink2.CommitterInitContext;
import org.apache.flink.api.connector.sink2.SinkWriter;
import org.apache.flink.api.connector.sink2.WriterInitContext;
import org.apache.flink.connector.base.DeliveryGuarantee;
import org.apache.flink.connector.kafka.lineage.DefaultKafkaDatasetFacet;
import org.apache.flink.connector.kafka.lineage.DefaultKafkaDatasetIdentifier;
import org.apache.flink.connector.kafka.lineage.KafkaDatasetFacet;
import org.apache.flink.connector.kafka.lineage.KafkaDatasetFacetProvider;
import org.apache.flink.connector.kafka.sink.KafkaCommittable;
import org.apache.flink.connector.kafka.sink.KafkaRecordSerializationSchema;
import org.apache.flink.connector.kafka.sink.KafkaSink;
import org.apache.flink.connector.kafka.sink.KafkaWriterState;
import org.apache.flink.connector.kafka.sink.TransactionNamingStrategy;
import org.apache.flink.connector.kafka.sink.TwoPhaseCommittingStatefulSink;
import org.apache.flink.core.io.SimpleVersionedSerializer;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.util.IOUtils;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;

/**
 * Stands where a checkpoint of format 1 has the state of Flink's Kafka sink, and writes nothing. From such a checkpoint
 * it lets that sink commit the transaction that was pending, and abort the one that was open.
 */
record FormatOneSink(TwoPhaseCommittingStatefulSink<Block, KafkaWriterState, KafkaCommittable> former)
        implements TwoPhaseCommittingStatefulSink<Block, KafkaWriterState, KafkaCommittable> {
    static void addTo(DataStream<Block> any, Topic topic, String transactionalId) {
        KafkaSink<Block> former = KafkaSink.<Block>builder()
                .setKafkaProducerConfig(topic.properties(Map.of(
                        ProducerConfig.TRANSACTION_TIMEOUT_CONFIG,
                        "60000",
                        ProducerConfig.MAX_BLOCK_MS_CONFIG,
                        Topic.FOR_EVER)))
                .setDeliveryGuarantee(DeliveryGuarantee.EXACTLY_ONCE)
                .setTransactionalIdPrefix(transactionalId + "-format-1")
                .setTransactionNamingStrategy(TransactionNamingStrategy.POOLING)
                .setRecordSerializer(new TopicName(topic.name()))
                .build();
        any.sinkTo(new FormatOneSink(former))
                .name("finish the transactions of 0.2.0")
                .uid("tickgrep: write to a topic")
                .setParallelism(1);
    }

    @Override
    public PrecommittingStatefulSinkWriter<Block, KafkaWriterState, KafkaCommittable> createWriter(
            WriterInitContext context) {
        return new Idle();
    }

    @Override
    public PrecommittingStatefulSinkWriter<Block, KafkaWriterState, KafkaCommittable> restoreWriter(
            WriterInitContext context, Collection<KafkaWriterState> states) throws IOException {
        if (!states.isEmpty()) {
            IOUtils.closeQuietly(former.restoreWriter(context, states));
        }
        return new Idle();
    }

    @Override
    public Committer<KafkaCommittable> createCommitter(CommitterInitContext context) throws IOException {
        return former.createCommitter(context);
    }

    @Override
    public SimpleVersionedSerializer<KafkaCommittable> getCommittableSerializer() {
        return former.getCommittableSerializer();
    }

    @Override
    public SimpleVersionedSerializer<KafkaWriterState> getWriterStateSerializer() {
        return former.getWriterStateSerializer();
    }

    private static final class Idle
            implements PrecommittingStatefulSinkWriter<Block, KafkaWriterState, KafkaCommittable> {
        @Override
        public void write(Block block, SinkWriter.Context context) {}

        @Override
        public void flush(boolean endOfInput) {}

        @Override
        public Collection<KafkaCommittable> prepareCommit() {
            return List.of();
        }

        @Override
        public List<KafkaWriterState> snapshotState(long checkpoint) {
            return List.of();
        }

        @Override
        public void close() {}
    }

    /** The connector looks for an earlier run's open transactions in the topic named here. */
    private record TopicName(String name) implements KafkaRecordSerializationSchema<Block>, KafkaDatasetFacetProvider {
        @Override
        public ProducerRecord<byte[], byte[]> serialize(Block block, KafkaSinkContext context, Long time) {
            throw new UnsupportedOperationException("this sink is given no records");
        }

        @Override
        public Optional<KafkaDatasetFacet> getKafkaDatasetFacet() {
            return Optional.of(new DefaultKafkaDatasetFacet(DefaultKafkaDatasetIdentifier.ofTopics(List.of(name))));
        }
    }
}
