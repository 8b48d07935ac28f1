package io.tickgrep.cli;

import io.tickgrep.fault.BadUsage;
import io.tickgrep.find.catalog.OptionValues;
import io.tickgrep.find.catalog.PatternOption;
import io.tickgrep.read.options.SeriesOptions;
import io.tickgrep.system.Locations;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of a live feed. */
final class FeedOptions {
    private static final Map<String, String> NOT_FOR_A_FEED = Map.of(
            "--forming", "it tells what still waits at the end of the data, and a feed has none",
            "--last", "it counts back from the end of the data, and a feed has none. Give older ticks as history",
            "--forward", "a match is printed at once, before its return is known",
            "--stats", "they are worked out at the end of the data, and a feed has none",
            "--report", "the page is written at the end of the data, and a feed has none",
            "--sort", "it needs the last match before it can print the first",
            "--limit", "it picks from all the matches. To stop after a few, pipe them to head");
    private static final List<String> OF_TRADES_AND_GROUPS =
            List.of("--trades", "--stop", "--target", "--hold", "--cost", "--side", "--by");

    @Option(
            names = "--follow",
            description = "Print matches as they happen, on standard input, a growing file or kafka://HOST/TOPIC."
                    + " Other inputs are history. With --from now, the feed's past is not read.")
    boolean follow;

    @Option(names = "--max-delay", paramLabel = "TIME", description = "Wait this long to put ticks in order: 2s.")
    private @Nullable String maxDelay;

    @Option(
            names = "--checkpoint",
            paramLabel = "FOLDER",
            description = "Save the run's state here, and resume from it.")
    @Nullable
    String checkpoint;

    @Option(
            names = "--kafka-config",
            paramLabel = "FILE",
            description = "Kafka client properties, as for SASL and TLS.")
    @Nullable
    String kafkaConfig;

    static boolean isTopic(@Nullable String name) {
        return name != null && Locations.scheme(name).orElse("").equals("kafka");
    }

    /** Refuses the options that need a feed where there is none, and those that need an end where there is. */
    void check(Arguments arguments) {
        for (String name : arguments.typed().keySet()) {
            if (follow && OF_TRADES_AND_GROUPS.contains(name)) {
                throw new BadUsage(name
                        + " cannot go with --follow: a match is printed at once, before what follows it is known.");
            }
            if (follow && NOT_FOR_A_FEED.containsKey(name)) {
                throw new BadUsage(name + " cannot go with --follow: " + NOT_FOR_A_FEED.get(name) + ".");
            }
            if (!follow
                    && List.of("--max-delay", "--checkpoint", "--kafka-config").contains(name)) {
                throw new BadUsage(name + " is for a live feed. Add --follow.");
            }
        }
        if (!follow && SeriesOptions.NOW.equals(arguments.typed().get("--from"))) {
            throw new BadUsage("--from now is for a live feed. Add --follow.");
        }
        boolean usesKafka = isTopic(arguments.options().output)
                || arguments.inputs().stream().anyMatch(FeedOptions::isTopic);
        if (usesKafka && !follow) {
            throw new BadUsage("a Kafka topic is for a live feed. Add --follow.");
        }
        if (kafkaConfig != null && !usesKafka) {
            throw new BadUsage("--kafka-config needs a topic, as an input or as --output: kafka://HOST:PORT/TOPIC.");
        }
    }

    Duration delay() {
        return maxDelay == null
                ? Duration.ZERO
                : new PatternOption<>("--max-delay", "TIME", "", OptionValues::duration).parse(maxDelay);
    }
}
