package io.tickgrep.cli;

import io.tickgrep.fault.BadUsage;
import io.tickgrep.fault.Refusal;
import io.tickgrep.fault.SafeText;
import io.tickgrep.read.select.Bound;
import io.tickgrep.run.live.FeedOrigin;
import io.tickgrep.run.live.FileOrigin;
import io.tickgrep.run.live.PipeOrigin;
import io.tickgrep.run.live.kafka.Topic;
import io.tickgrep.run.live.kafka.TopicOrigin;
import io.tickgrep.system.Locations;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The inputs of a live run: its feed, which is a pipe or a topic or else the last file, and its history. */
record FeedInputs(String feed, List<String> history) {
    /** A record is stamped after its tick's time, but that may be on any zone's clock. */
    private static final Duration CLOCKS_APART = Duration.ofDays(1);

    static FeedInputs of(List<String> inputs) {
        List<String> feeds = inputs.stream()
                .filter(input -> FeedOptions.isTopic(input) || isPipe(input))
                .toList();
        if (feeds.size() > 1) {
            throw new BadUsage("--follow takes one pipe or topic. Its other inputs are history, and must be files.");
        }
        String feed = feeds.isEmpty() ? inputs.get(inputs.size() - 1) : feeds.get(0);
        return new FeedInputs(
                feed, inputs.stream().filter(input -> !input.equals(feed)).toList());
    }

    boolean isPipe() {
        return isPipe(feed);
    }

    private static boolean isPipe(String input) {
        File file = new File(input);
        return isStandardInput(input) || (file.exists() && !file.isFile() && !file.isDirectory());
    }

    private static boolean isStandardInput(String input) {
        return input.equals("-") || input.equals("/dev/stdin");
    }

    FeedOrigin open(boolean fromNow, @Nullable Bound from, @Nullable String kafkaConfig)
            throws IOException, InterruptedException {
        if (FeedOptions.isTopic(feed)) {
            Instant start = from == null
                    ? null
                    : Instant.EPOCH.plusNanos(from.instant()).minus(CLOCKS_APART);
            return new TopicOrigin(new Topic(feed, kafkaConfig), fromNow ? Instant.MAX : start);
        }
        if (isStandardInput(feed)) {
            return new PipeOrigin("standard input", "stdin", () -> System.in);
        }
        File file = new File(Locations.plain(feed));
        if (isPipe()) {
            return new PipeOrigin(feed, file.getName(), () -> new FileInputStream(file));
        }
        if (!file.isFile() || !file.canRead()) {
            throw new Refusal(SafeText.escape(feed) + " cannot be followed: it is not a local file that can be read."
                    + " The feed is the last input, unless there is a pipe or a topic.");
        }
        return new FileOrigin(feed, file.toPath(), fromNow);
    }
}
