package io.tickgrep.run.host;

import io.tickgrep.wire.Block;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.DeploymentOptions;
import org.apache.flink.configuration.RestartStrategyOptions;
import org.apache.flink.runtime.util.EnvironmentInformation;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The cluster that {@code flink run} or a test has set up. */
final class ClusterHost extends Host {
    /** Their delays double from a second, and so outlast the 50 s in which Flink may take a lost machine for alive. */
    private static final int RESTARTS = 6;

    private final StreamExecutionEnvironment environment;

    ClusterHost(StreamExecutionEnvironment environment, int parallelism) {
        FlinkVersions.refuseTooOld(EnvironmentInformation.getVersion());
        this.environment = environment;
        environment.setParallelism(parallelism > 0 ? parallelism : Math.max(1, environment.getParallelism()));
    }

    @Override
    public int parallelism() {
        return environment.getParallelism();
    }

    @Override
    public boolean isDetached() {
        return !environment
                .getConfiguration()
                .getOptional(DeploymentOptions.ATTACHED)
                .orElse(true);
    }

    @Override
    public Optional<Path> scratch() {
        return Optional.empty();
    }

    StreamExecutionEnvironment environment() {
        return environment;
    }

    @Override
    StreamExecutionEnvironment start() {
        // Left to itself, Flink does not restart a job without checkpoints, so one lost machine would end it.
        if (environment
                .getConfiguration()
                .getOptional(RestartStrategyOptions.RESTART_STRATEGY)
                .isEmpty()) {
            environment.configure(new Configuration()
                    .set(RestartStrategyOptions.RESTART_STRATEGY, "exponential-delay")
                    .set(RestartStrategyOptions.RESTART_STRATEGY_EXPONENTIAL_DELAY_BACKOFF_MULTIPLIER, 2.0)
                    .set(RestartStrategyOptions.RESTART_STRATEGY_EXPONENTIAL_DELAY_ATTEMPTS, RESTARTS)
                    // Otherwise a job that fails after an hour would be run for ever.
                    .set(
                            RestartStrategyOptions.RESTART_STRATEGY_EXPONENTIAL_DELAY_RESET_BACKOFF_THRESHOLD,
                            Duration.ofDays(365)));
        }
        return environment;
    }

    @Override
    Submission submit(DataStream<Block> results) throws Exception {
        return ClusterSubmission.of(results);
    }

    @Override
    public void close() {}
}
