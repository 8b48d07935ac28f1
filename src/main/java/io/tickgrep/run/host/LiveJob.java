package io.tickgrep.run.host;

import io.tickgrep.run.internal.PromptCollector;
import io.tickgrep.system.Shutdown;
import io.tickgrep.wire.Block;
import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import org.apache.commons.lang3.ThreadUtils;
import org.apache.flink.api.connector.sink2.Sink;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.RestartStrategyOptions;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.util.CloseableIterator;

/** A job that runs until its feed ends or it is stopped. */
public final class LiveJob {
    /** Whichever sink ends the job has this id, so that a checkpoint can be resumed in another way of running. */
    private static final String SINK = "tickgrep-print";

    private static final int SECONDS_TO_STOP = 5;

    /** Time for the last counts to come. */
    private static final int MILLISECONDS_TO_SETTLE = 400;

    private final Host host;
    private final StreamExecutionEnvironment environment;

    /** Starts Flink, if it is not running. The settings are those of the job's checkpoints, if it has its own. */
    public LiveJob(Host host, Configuration checkpoints) {
        this.host = host;
        environment = host instanceof ClusterHost cluster ? cluster.environment() : host.start();
        environment.configure(checkpoints);
        // With no checkpoint a restart would give every match again. In this process it would mend nothing.
        if (host instanceof LocalHost || !environment.getCheckpointConfig().isCheckpointingEnabled()) {
            environment.configure(new Configuration().set(RestartStrategyOptions.RESTART_STRATEGY, "none"));
        }
    }

    public StreamExecutionEnvironment environment() {
        return environment;
    }

    /** Submits the job, and returns without waiting for it. */
    public void detach(DataStream<Block> results, Sink<Block> sink) throws Exception {
        results.sinkTo(sink).name("log").uid(SINK).setParallelism(1);
        environment.executeAsync();
    }

    /** Returns when the feed ends. At Ctrl-C it stops the job and calls {@code interrupted}. */
    public void run(DataStream<Block> results, Listener listener, Runnable interrupted) throws Exception {
        if (host instanceof LocalHost local) {
            runHere(local, results, listener, interrupted);
        } else {
            runOnCluster(results, listener, interrupted);
        }
    }

    private void runHere(LocalHost local, DataStream<Block> results, Listener listener, Runnable interrupted) {
        UUID name = UUID.randomUUID();
        ListenerSink.LISTENERS.put(name, listener);
        try {
            results.sinkTo(new ListenerSink(name)).name("print").uid(SINK).setParallelism(1);
            boolean isCheckpointed = environment.getCheckpointConfig().isCheckpointingEnabled();
            JobClient client =
                    local.cluster().submit(environment.getStreamGraph().getJobGraph());
            local.beforeStopping(() -> {
                if (isCheckpointed) {
                    // Then a run that resumes repeats only the matches of this last moment. The second checkpoint
                    // knows that a topic has those of the first.
                    awaitBriefly(local.cluster()
                            .checkpoint(client.getJobID())
                            .thenCompose(first -> local.cluster().checkpoint(client.getJobID())));
                }
                WriteGate.shut(SECONDS_TO_STOP);
                settleAndCall(interrupted);
            });
            local.cluster().unlessCrashed(client.getJobExecutionResult()).join();
        } finally {
            local.beforeStopping(() -> {});
            ListenerSink.LISTENERS.remove(name);
        }
    }

    @SuppressWarnings("try") // The iterator's close() is Flink's.
    private void runOnCluster(DataStream<Block> results, Listener listener, Runnable interrupted) throws Exception {
        // A checkpoint holds what the client had not fetched. Only the matches among that are news to a later run.
        long run = ThreadLocalRandom.current().nextLong();
        DataStream<Block> stamped = results.map(block -> new Block(block.key(), run, block.rows(), block.bytes()))
                .setParallelism(1);
        try (CloseableIterator<Block> blocks = PromptCollector.collect(stamped, SINK)) {
            JobClient client = environment.executeAsync();
            Thread hook = new Thread(() -> {
                settleAndCall(interrupted);
                awaitBriefly(client.cancel());
            });
            Runtime.getRuntime().addShutdownHook(hook);
            try {
                while (blocks.hasNext()) {
                    Block block = blocks.next();
                    if (block.order() == run || !block.key().isEmpty()) {
                        listener.accept(block);
                        listener.flush();
                    }
                }
                client.getJobExecutionResult().join();
            } finally {
                Shutdown.forget(hook);
            }
        }
    }

    /** The call may wait for a reader that has stalled, which must not keep the process from ending. */
    private static void settleAndCall(Runnable interrupted) {
        ThreadUtils.sleepQuietly(Duration.ofMillis(MILLISECONDS_TO_SETTLE));
        awaitBriefly(CompletableFuture.runAsync(interrupted));
    }

    private static void awaitBriefly(CompletableFuture<?> step) {
        step.orTimeout(SECONDS_TO_STOP, TimeUnit.SECONDS)
                .exceptionally(failure -> null)
                .join();
    }
}
