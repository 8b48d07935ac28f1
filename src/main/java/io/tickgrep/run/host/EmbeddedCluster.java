package io.tickgrep.run.host;

import io.tickgrep.run.internal.BareMiniCluster;
import io.tickgrep.system.LocalHostName;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.apache.flink.api.common.JobID;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.TaskManagerOptions;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.runtime.jobgraph.JobGraph;
import org.apache.flink.runtime.minicluster.MiniCluster;
import org.apache.flink.runtime.minicluster.MiniClusterConfiguration;
import org.apache.flink.runtime.minicluster.MiniClusterJobClient;
import org.apache.flink.runtime.minicluster.MiniClusterJobClient.JobFinalizationBehavior;
import org.apache.flink.runtime.minicluster.RpcServiceSharing;

/** Flink inside this process. Unlike Flink's own local environment, it gets ready while the job is still being built. */
final class EmbeddedCluster {
    private static final int SECONDS_TO_STOP = 5;
    private static final Executor NEW_THREAD = work -> new Thread(work, "start Flink").start();

    private final CompletableFuture<Void> crash = new CompletableFuture<>();
    private volatile CompletableFuture<MiniCluster> started =
            CompletableFuture.failedFuture(new CancellationException());

    void start(Configuration settings) {
        MiniClusterConfiguration layout = new MiniClusterConfiguration.Builder()
                .setConfiguration(new Configuration(settings))
                .setNumSlotsPerTaskManager(settings.get(TaskManagerOptions.NUM_TASK_SLOTS))
                .setRpcServiceSharing(RpcServiceSharing.SHARED)
                .build();
        started = CompletableFuture.supplyAsync(
                () -> launch(new BareMiniCluster(layout, crash::completeExceptionally)), NEW_THREAD);
    }

    /** The answer, or else the error that keeps Flink from ever giving it. */
    CompletableFuture<?> unlessCrashed(CompletableFuture<?> answer) {
        return CompletableFuture.anyOf(answer, crash);
    }

    JobClient submit(JobGraph job) {
        // A job with no class path gets the system class loader, which under mvn exec:java lacks these classes.
        job.setClasspaths(
                List.of(getClass().getProtectionDomain().getCodeSource().getLocation()));
        MiniCluster cluster = started.join();
        unlessCrashed(cluster.submitJob(job)).join();
        return new MiniClusterJobClient(
                job.getJobID(), cluster, getClass().getClassLoader(), JobFinalizationBehavior.NOTHING);
    }

    CompletableFuture<String> checkpoint(JobID job) {
        return started.thenCompose(cluster -> cluster.triggerCheckpoint(job));
    }

    /** Whether or not it stops cleanly, nothing that the user needs is left in it. */
    void stop() {
        started.thenCompose(MiniCluster::closeAsync)
                .orTimeout(SECONDS_TO_STOP, TimeUnit.SECONDS)
                .exceptionally(failure -> null)
                .join();
    }

    private static MiniCluster launch(MiniCluster cluster) {
        try {
            return LocalHostName.asLoopback(() -> {
                cluster.start();
                return cluster;
            });
        } catch (Exception failure) {
            throw new CompletionException(failure);
        }
    }
}
