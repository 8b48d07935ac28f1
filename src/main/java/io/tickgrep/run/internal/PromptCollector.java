package io.tickgrep.run.internal;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import org.apache.flink.api.common.typeutils.TypeSerializer;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.operators.collect.CollectCoordinationResponse;
import org.apache.flink.streaming.api.operators.collect.CollectResultIterator;
import org.apache.flink.streaming.api.operators.collect.CollectSinkOperatorFactory;
import org.apache.flink.streaming.api.operators.collect.CollectStreamSink;
import org.apache.flink.streaming.api.operators.collect.UncheckpointedCollectResultBuffer;
import org.apache.flink.util.CloseableIterator;
import org.jspecify.annotations.Nullable;

/**
 * Brings a live job's results to the client at once, and at least once. Flink's own collector holds them until a
 * checkpoint, and gets none from a job that was resumed.
 */
public final class PromptCollector {
    private static final int MILLISECONDS_BETWEEN_POLLS = 20;

    private PromptCollector() {}

    /** The iterator works once the job has been executed. The id goes into a URL as it is, so it has no spaces. */
    public static <T> CloseableIterator<T> collect(DataStream<T> results, String uid) {
        StreamExecutionEnvironment environment = results.getExecutionEnvironment();
        TypeSerializer<T> serializer =
                results.getType().createSerializer(environment.getConfig().getSerializerConfig());
        CollectStreamSink<T> sink = new CollectStreamSink<>(results, new CollectSinkOperatorFactory<>(serializer, uid));
        sink.name("print").uid(uid);
        environment.addOperator(sink.getTransformation());
        CollectResultIterator<T> iterator =
                new CollectResultIterator<>(new Buffer<>(serializer), uid, uid, MILLISECONDS_BETWEEN_POLLS);
        environment.registerCollectIterator(iterator);
        return iterator;
    }

    /** The sink numbers its results, stores those that were not fetched, and has a new version after each restore. */
    private static final class Buffer<T> extends UncheckpointedCollectResultBuffer<T> {
        private final TypeSerializer<T> serializer;
        private final Queue<T> fetched = new ArrayDeque<>();
        private String version = "";
        private long offset;

        Buffer(TypeSerializer<T> serializer) {
            super(serializer, true);
            this.serializer = serializer;
        }

        @Override
        public void dealWithResponse(CollectCoordinationResponse response, long responseOffset) throws IOException {
            // The coordinator answers with no offset while the sink is away.
            if (!response.getVersion().equals(version) && response.getLastCheckpointedOffset() >= 0) {
                version = response.getVersion();
                offset = response.getLastCheckpointedOffset();
            }
            List<T> results = response.getResults(serializer);
            if (!results.isEmpty()) {
                results.stream().skip(Math.max(0, offset - responseOffset)).forEach(fetched::add);
                offset = Math.max(offset, responseOffset + results.size());
            }
        }

        @Override
        public @Nullable T next() {
            return fetched.poll();
        }

        @Override
        public long getOffset() {
            return offset;
        }

        @Override
        public String getVersion() {
            return version;
        }

        @Override
        public void complete() {}
    }
}
