package io.tickgrep.cli;

import io.tickgrep.clean.bars.BarSize;
import io.tickgrep.fault.BadUsage;
import io.tickgrep.fault.Counts;
import io.tickgrep.find.catalog.ChosenPatterns;
import io.tickgrep.find.like.Example;
import io.tickgrep.find.like.LikePatterns;
import io.tickgrep.read.ReadPlan;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of a search by example. */
final class LikeOptions {
    private static final int USUAL_COUNT = 20;
    private static final int MOST_COUNT = 1_000_000;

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
    private @Nullable String leastSimilarity;

    boolean isGiven() {
        return example != null;
    }

    /** Refuses what is wrong whatever the input is. */
    void check(Options options) {
        if (example == null) {
            if (lengths != null || leastSimilarity != null) {
                throw new BadUsage((lengths != null ? "--length" : "--min-similarity")
                        + " is for a search by example. Add --like.");
            }
            return;
        }
        if (Stream.of(options.pattern, options.sqlFile, options.query).anyMatch(Objects::nonNull)) {
            throw new BadUsage("give only one of --like, --pattern, --sql and --query.");
        }
        if (example.isBlank()) {
            throw new BadUsage(
                    "--like needs a symbol, SYMBOL:FROM..TO, a file of prices, or a sketch such as 5,1,3,1,5.");
        }
        if (options.feed.follow && leastSimilarity == null) {
            throw new BadUsage("with --follow, --like needs a bound such as --min-similarity 0.9: the most similar are"
                    + " known only at the end of the data, and a feed has none.");
        }
        if (leastSimilarity == null && options.sorting.limitOr(USUAL_COUNT) > MOST_COUNT) {
            throw new BadUsage(
                    "--like picks at most " + Counts.of(MOST_COUNT, "match") + ". For more, give --min-similarity.");
        }
        LikePatterns.lengthsOr(lengths, Example.USUAL_LENGTH);
        reader(options, null).ofSketch();
    }

    ChosenPatterns patterns(Arguments arguments, List<Example> examples) {
        Options options = arguments.options();
        Map<String, String> given = new HashMap<>(arguments.patternOptions());
        Stream.of(LikePatterns.LENGTH.name(), LikePatterns.MIN_SIMILARITY.name())
                .filter(arguments.typed()::containsKey)
                .forEach(name -> given.put(name, arguments.typed().get(name)));
        return LikePatterns.of(
                Objects.requireNonNull(example),
                examples,
                given,
                (int) options.sorting.limitOr(USUAL_COUNT),
                options.forming,
                options.session());
    }

    /** One for each length, and none without --like. */
    List<Example> examples(Options options, ReadPlan input, @Nullable BarSize bars) {
        return example == null ? List.of() : reader(options, bars).read(input);
    }

    private ExampleReader reader(Options options, @Nullable BarSize bars) {
        return new ExampleReader(options, Objects.requireNonNull(example).strip(), bars);
    }
}
