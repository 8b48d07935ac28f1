package io.tickgrep.run.host;

import java.net.InetAddress;
import java.nio.file.Path;
import java.time.Duration;
import org.apache.flink.client.deployment.executors.LocalExecutor;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.CoreOptions;
import org.apache.flink.configuration.DeploymentOptions;
import org.apache.flink.configuration.HeartbeatManagerOptions;
import org.apache.flink.configuration.JobManagerOptions;
import org.apache.flink.configuration.MemorySize;
import org.apache.flink.configuration.NettyShuffleEnvironmentOptions;
import org.apache.flink.configuration.ResourceManagerOptions;
import org.apache.flink.configuration.RestOptions;
import org.apache.flink.configuration.RpcOptions;
import org.apache.flink.configuration.TaskManagerOptions;
import org.apache.flink.configuration.WebOptions;

/** How Flink is set up for a run in this process. */
final class LocalSettings {
    private static final int SORT_MEGABYTES_PER_SLOT = 64;
    private static final long HEAP_BYTES_PER_SLOT = 128 << 20;
    private static final int SHUFFLE_BUFFERS_PER_SLOT = 128;
    private static final Duration FOR_EVER = Duration.ofDays(30);

    private LocalSettings() {}

    /** A slot for each core that the heap can feed. */
    static int defaultParallelism() {
        Runtime runtime = Runtime.getRuntime();
        return (int) Math.max(1, Math.min(runtime.availableProcessors(), runtime.maxMemory() / HEAP_BYTES_PER_SLOT));
    }

    static Configuration of(int parallelism, Path scratch, boolean watched) {
        String loopback = InetAddress.getLoopbackAddress().getHostAddress();
        // A buffer is 32 KB. Each slot needs shuffle buffers for two outputs, and some to read with.
        MemorySize network = MemorySize.ofMebiBytes(4 + 10L * parallelism);
        return new Configuration()
                // This tells the tasks that the whole heap is theirs.
                .set(DeploymentOptions.TARGET, LocalExecutor.NAME)
                // There is nothing to adapt to or wait for, and each delay shows in a short run.
                .set(JobManagerOptions.SCHEDULER, JobManagerOptions.SchedulerType.Default)
                .set(JobManagerOptions.SLOT_REQUEST_MAX_INTERVAL, Duration.ZERO)
                .set(ResourceManagerOptions.REQUIREMENTS_CHECK_DELAY, Duration.ZERO)
                .set(CoreOptions.DEFAULT_PARALLELISM, parallelism)
                .set(TaskManagerOptions.NUM_TASK_SLOTS, parallelism)
                // Otherwise the job would load these classes again, and its refusals would not be known as such.
                .set(CoreOptions.CLASSLOADER_RESOLVE_ORDER, "parent-first")
                // Flink's ports have no authentication, and by default listen on every interface.
                .set(RestOptions.BIND_ADDRESS, loopback)
                .set(RestOptions.ADDRESS, loopback)
                .set(RestOptions.BIND_PORT, "0")
                .set(WebOptions.SUBMIT_ENABLE, false)
                .set(JobManagerOptions.BIND_HOST, loopback)
                .set(TaskManagerOptions.BIND_HOST, loopback)
                .set(TaskManagerOptions.HOST, loopback)
                .set(CoreOptions.TMP_DIRS, scratch.toString())
                .set(WebOptions.TMP_DIR, scratch.toString())
                .set(
                        TaskManagerOptions.MANAGED_MEMORY_SIZE,
                        MemorySize.ofMebiBytes((long) SORT_MEGABYTES_PER_SLOT * parallelism))
                .set(NettyShuffleEnvironmentOptions.NETWORK_SORT_SHUFFLE_MIN_BUFFERS, SHUFFLE_BUFFERS_PER_SLOT)
                .set(TaskManagerOptions.NETWORK_BATCH_SHUFFLE_READ_MEMORY, MemorySize.ofMebiBytes(16))
                .set(TaskManagerOptions.NETWORK_MEMORY_MIN, network)
                .set(TaskManagerOptions.NETWORK_MEMORY_MAX, network)
                // Blocks are compact already.
                .set(
                        NettyShuffleEnvironmentOptions.SHUFFLE_COMPRESSION_CODEC,
                        NettyShuffleEnvironmentOptions.CompressionCodec.NONE)
                // Heartbeats carry the progress. Within one process, a late one only means a pause, as by Ctrl-Z.
                .set(
                        HeartbeatManagerOptions.HEARTBEAT_INTERVAL,
                        watched ? Duration.ofMillis(300) : Duration.ofMinutes(1))
                .set(HeartbeatManagerOptions.HEARTBEAT_TIMEOUT, FOR_EVER)
                .set(RpcOptions.ASK_TIMEOUT_DURATION, FOR_EVER);
    }
}
