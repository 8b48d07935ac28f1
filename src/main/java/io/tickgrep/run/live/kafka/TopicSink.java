package io.tickgrep.run.live.kafka;

import io.tickgrep.run.source.BlockSource;
import io.tickgrep.wire.Block;
import io.tickgrep.write.format.Format;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.UUID;
import org.apache.flink.streaming.api.datastream.DataStream;

/** Writes each match to a topic as one line, under its symbol as the key. */
public final class TopicSink {
    static final String TRANSACTION_PREFIX = "tickgrep-";

    private TopicSink() {}

    /**
     * Exactly once, where the job has checkpoints. Runs with one {@code identity} take over each other's transactions.
     *
     * @return bulletins, and blocks with no bytes whose rows count the matches that have arrived
     */
    public static DataStream<Block> write(
            DataStream<Block> matches, Topic topic, Format format, List<String> columns, String identity) {
        boolean isCheckpointed =
                matches.getExecutionEnvironment().getCheckpointConfig().isCheckpointingEnabled();
        String id = TRANSACTION_PREFIX + UUID.nameUUIDFromBytes(identity.getBytes(StandardCharsets.UTF_8));
        DataStream<Block> delivered = matches.transform(
                        "write to " + topic.name(),
                        BlockSource.BLOCKS,
                        new TopicWriter(topic, format, columns, isCheckpointed ? id : null))
                .uid("tickgrep: deliver to a topic")
                .setParallelism(1);
        FormatOneSink.addTo(delivered, topic, id);
        return delivered;
    }
}
