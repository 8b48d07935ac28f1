package io.tickgrep;

import io.tickgrep.clean.TickParts;
import io.tickgrep.fault.Refusal;
import io.tickgrep.find.choose.Recent;
import io.tickgrep.read.ReadPlan;
import io.tickgrep.read.options.ReadArguments;
import io.tickgrep.run.source.FileFeed;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Reads tick files as the command line does: it finds their layouts, orders each symbol's ticks and cleans them. */
public final class TickFiles {
    private TickFiles() {}

    /**
     * The ticks of some files. They come out once all files are read, each symbol's in time order.
     *
     * @param arguments files, folders, globs or URIs, and any of the command line's reading options, as in
     *     {@code read(environment, "--zone", "America/New_York", "trades/")}
     * @throws IllegalArgumentException where a file is missing or could be read in two ways, or an option is wrong. A bad
     *     row fails the job.
     */
    public static DataStream<Tick> read(StreamExecutionEnvironment environment, String... arguments) {
        try {
            int parallelism = Math.max(1, environment.getParallelism());
            ReadPlan plan = ReadArguments.open(arguments).planTicks(parallelism, TickParts.ALL);
            FileFeed files = new FileFeed(environment, plan, Recent.ALL, null);
            return files.order(files.records().keyBy(files.symbol(), Types.STRING));
        } catch (Refusal refusal) {
            throw new IllegalArgumentException(refusal.getMessage(), refusal);
        }
    }
}
