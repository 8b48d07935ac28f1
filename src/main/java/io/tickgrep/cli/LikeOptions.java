package io.tickgrep.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of a search by example. */
final class LikeOptions {
    @Option(
            names = "--like",
            paramLabel = "EXAMPLE",
            description = "Find what looks like a symbol's last ticks, SYMBOL:FROM..TO, a file of prices, or a sketch"
                    + " such as 5,1,3,1,5.")
    @Nullable
    String example;

    @Option(
            names = "--length",
            paramLabel = "N,...",
            description = "With --like, the ticks in a match. Default: 60, or as many as the range or the file has.")
    @Nullable
    String lengths;

    @Option(
            names = "--min-similarity",
            paramLabel = "NUMBER",
            description = "With --like, every match with at least this correlation: 0.9. Default: the 20 most similar.")
    @Nullable
    String leastSimilarity;
}
