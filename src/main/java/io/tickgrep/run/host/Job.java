package io.tickgrep.run.host;

import io.tickgrep.read.ReadPlan;
import io.tickgrep.run.search.Search;
import io.tickgrep.run.source.Progress;
import io.tickgrep.wire.Block;
import io.tickgrep.write.format.Destination;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.flink.api.common.RuntimeExecutionMode;
import org.apache.flink.configuration.BatchExecutionOptions;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.ExecutionOptions;
import org.apache.flink.configuration.PipelineOptions;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.jspecify.annotations.Nullable;

/** A job on files, with its results brought back to this process. */
public final class Job implements Closeable {
    private final Request request;
    private final Delivery delivery;
    private volatile @Nullable JobClient client;

    public Job(Request request, OutputStream standardOutput) throws IOException {
        this.request = request;
        delivery = new Delivery(request, standardOutput);
    }

    /** Starts Flink, if it is not running, with what the job relies on, whatever a cluster's own configuration says. */
    public static StreamExecutionEnvironment start(Host host, Search search) {
        StreamExecutionEnvironment environment = host.start();
        environment.configure(new Configuration()
                .set(PipelineOptions.NAME, "tickgrep " + search.finder().title())
                // STREAMING would hold every symbol at once.
                .set(ExecutionOptions.RUNTIME_MODE, RuntimeExecutionMode.BATCH)
                .set(ExecutionOptions.SORT_INPUTS, true)
                .set(ExecutionOptions.USE_BATCH_STATE_BACKEND, true)
                // Flink would size the matching by its input's bytes, and blocks are small for the work they hold.
                .set(BatchExecutionOptions.ADAPTIVE_AUTO_PARALLELISM_ENABLED, false)
                .set(PipelineOptions.OPERATOR_CHAINING, true)
                .set(PipelineOptions.OBJECT_REUSE, true)
                // A fall back to Kryo is an error, not a silent slowdown.
                .set(PipelineOptions.GENERIC_TYPES, false));
        return environment;
    }

    /** Submits a run that writes its own files, and returns without waiting for it. */
    public static void detach(DataStream<Block> results, Request request) throws Exception {
        // The task that writes starts last, and would find a bad path only after all the work.
        request.files().forEach(Destination::check);
        results.sinkTo(new DeliverySink(request)).name("write").setParallelism(1);
        results.getExecutionEnvironment().executeAsync();
    }

    /**
     * Runs the job to its end, and returns the summary's lines. {@code beforeOutput} is called before anything is
     * written, and may be called again.
     */
    public List<String> run(Host host, DataStream<Block> results, Runnable beforeOutput) throws Exception {
        try (Submission job = host.submit(results)) {
            client = job.client();
            for (Block block = job.next(); block != null; block = job.next()) {
                beforeOutput.run();
                delivery.accept(block);
            }
        }
        return delivery.finish();
    }

    /** After {@link #run}. Returns its summary with a line about the alerts, if the run has any. */
    public List<String> sendAlerts(List<String> summary, Consumer<String> notices) {
        return delivery.sendAlerts(summary, notices);
    }

    /** May be called from any thread. It is as fresh as the TaskManagers' last heartbeats. */
    public Progress progress() throws InterruptedException, ExecutionException {
        Progress writing = delivery.progress();
        if (writing.total() > 0) {
            return writing;
        }
        JobClient running = client;
        Map<String, Object> counts =
                running == null ? Map.of() : running.getAccumulators().get();
        if (counts.containsKey(Progress.ROWS_SEARCHED)) {
            return new Progress(
                    Progress.Phase.MATCHING, count(counts, Progress.ROWS_SEARCHED), count(counts, Progress.ROWS_READ));
        }
        ReadPlan input = request.search().finder().input();
        long bytes = IntStream.range(0, input.splitCount())
                .mapToLong(input::splitBytes)
                .sum();
        return new Progress(Progress.Phase.READING, count(counts, Progress.BYTES_READ), bytes);
    }

    private static long count(Map<String, Object> counts, String name) {
        return counts.get(name) instanceof Long count ? count : 0;
    }

    @Override
    public void close() throws IOException {
        delivery.close();
    }
}
