package io.tickgrep.run.host;

import io.tickgrep.wire.Block;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.apache.flink.api.connector.sink2.Sink;
import org.apache.flink.api.connector.sink2.SinkWriter;
import org.apache.flink.api.connector.sink2.WriterInitContext;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.jspecify.annotations.Nullable;

/** A job in this process. Its results come through a queue, where Flink's collector would poll a socket. */
final class LocalSubmission implements Submission {
    private static final int MOST_BLOCKS = 128;
    private static final int MILLISECONDS_BETWEEN_CHECKS = 10;
    /** A sink is serialized on its way to the task, so it finds its queue by name. */
    private static final Map<UUID, BlockingQueue<Block>> QUEUES = new ConcurrentHashMap<>();

    private final UUID name = UUID.randomUUID();
    private final BlockingQueue<Block> blocks = new ArrayBlockingQueue<>(MOST_BLOCKS);
    private final JobClient client;
    private final CompletableFuture<?> outcome;

    LocalSubmission(DataStream<Block> results, EmbeddedCluster cluster) {
        QUEUES.put(name, blocks);
        results.sinkTo(new QueueSink(name)).setParallelism(1);
        client = cluster.submit(
                results.getExecutionEnvironment().getStreamGraph().getJobGraph());
        outcome = cluster.unlessCrashed(client.getJobExecutionResult());
    }

    @Override
    public JobClient client() {
        return client;
    }

    @Override
    public @Nullable Block next() throws InterruptedException {
        while (!outcome.isDone()) {
            Block block = blocks.poll(MILLISECONDS_BETWEEN_CHECKS, TimeUnit.MILLISECONDS);
            if (block != null) {
                return block;
            }
        }
        outcome.join();
        return blocks.poll();
    }

    @Override
    public void close() {
        QUEUES.remove(name);
    }

    private record QueueSink(UUID name) implements Sink<Block> {
        @Override
        public SinkWriter<Block> createWriter(WriterInitContext context) {
            BlockingQueue<Block> blocks = Objects.requireNonNull(QUEUES.get(name), "the caller has left");
            return new SinkWriter<>() {
                @Override
                public void write(Block block, Context context) throws InterruptedException {
                    blocks.put(block);
                }

                @Override
                public void flush(boolean endOfInput) {}

                @Override
                public void close() {}
            };
        }
    }
}
