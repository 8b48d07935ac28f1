package io.tickgrep.run.host;

import io.tickgrep.wire.Block;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A run in this process. */
final class LocalHost extends Host {
    private final int parallelism;
    private final EmbeddedCluster cluster = new EmbeddedCluster();
    private final Scratch scratch = new Scratch(this::stop);
    private final Configuration settings;
    private volatile Runnable lastStep = () -> {};
    private boolean isStarted;

    LocalHost(int parallelism, boolean watched) {
        this.parallelism = parallelism;
        settings = LocalSettings.of(parallelism, scratch.folder(), watched);
    }

    @Override
    public int parallelism() {
        return parallelism;
    }

    @Override
    public boolean isDetached() {
        return false;
    }

    @Override
    public Optional<Path> scratch() {
        return Optional.of(scratch.folder());
    }

    @Override
    public void prepare() {
        if (!isStarted) {
            isStarted = true;
            cluster.start(settings);
        }
    }

    @Override
    StreamExecutionEnvironment start() {
        prepare();
        return new StreamExecutionEnvironment(settings);
    }

    @Override
    Submission submit(DataStream<Block> results) {
        return new LocalSubmission(results, cluster);
    }

    EmbeddedCluster cluster() {
        return cluster;
    }

    /** The step is taken while Flink still runs, at Ctrl-C too. */
    void beforeStopping(Runnable step) {
        lastStep = step;
    }

    private void stop() {
        try {
            lastStep.run();
        } finally {
            cluster.stop();
        }
    }

    @Override
    public void close() {
        scratch.close();
    }
}
