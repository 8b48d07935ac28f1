package io.tickgrep.cli;

import io.tickgrep.clean.bars.Session;
import io.tickgrep.find.catalog.Catalog;
import io.tickgrep.read.ReadOptions;
import io.tickgrep.read.options.InputOptions;
import io.tickgrep.read.select.Hours;
import io.tickgrep.write.format.Format;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * The options as typed. Those of the patterns are added from their catalog by {@link Arguments}, and {@link Usage} gives
 * each its place in --help.
 */
@Command(name = "tickgrep")
final class Options {
    @Parameters(paramLabel = "INPUT", description = "Files, folders, globs or URIs; - is standard input.")
    List<String> inputs = new ArrayList<>();

    @Option(names = "--input", paramLabel = "PATH", description = "The same as an INPUT.")
    List<String> namedInputs = new ArrayList<>();

    @Option(
            names = "--pattern",
            paramLabel = "NAME,...",
            completionCandidates = PatternNames.class,
            description =
                    "What to find (default v-shape), such as dip, double-bottom, bull-flag, hammer or any, or a group:"
                            + " shapes, bullish, bearish (all chart shapes) or candlesticks. See --list-patterns.")
    @Nullable
    String pattern;

    @Option(
            names = "--forming",
            description = "Add the chart shapes that still wait for their breakout, or what is --like the example now.")
    boolean forming;

    @Option(
            names = "--events",
            description = "Print a row for each change in a chart shape's life, in place of its match.")
    boolean events;

    @Option(names = "--list-patterns", description = "Draw the patterns, and show their options.")
    boolean listPatterns;

    @Mixin
    LikeOptions like = new LikeOptions();

    @Mixin
    ChoiceOptions choice = new ChoiceOptions();

    @Mixin
    StudyOptions study = new StudyOptions();

    @Option(names = "--sql", paramLabel = "FILE", description = "Run the MATCH_RECOGNIZE query in a file.")
    @Nullable
    String sqlFile;

    @Option(names = "--query", paramLabel = "TEXT", description = "Run this MATCH_RECOGNIZE query.")
    @Nullable
    String query;

    @Mixin
    SortOptions sorting = new SortOptions();

    @Option(
            names = "--format",
            paramLabel = "table|csv|jsonl|parquet",
            description = "Default: table, unless the --output name ends in .csv, .jsonl or .parquet.")
    @Nullable
    Format format;

    @Option(names = "--output", paramLabel = "FILE", description = "Write the results to a file or URI.")
    @Nullable
    String output;

    @Option(names = "--report", paramLabel = "FILE.html", description = "Also write a page of charts.")
    @Nullable
    String report;

    @Mixin
    AlertOptions alerts = new AlertOptions();

    @Option(names = "--inspect", description = "Show how each input would be read, and stop.")
    boolean inspect;

    @ArgGroup(validate = false)
    InputOptions input = new InputOptions();

    @ArgGroup(validate = false)
    FeedOptions feed = new FeedOptions();

    @Option(
            names = "--parallelism",
            paramLabel = "N",
            description = "How many tasks search at once. Default: the number of cores, or the cluster's own.")
    @Nullable
    Integer parallelism;

    @Option(names = "--completion", description = "Print a completion script for bash or zsh.")
    boolean completion;

    @Option(names = "--verbose", description = "Show stack traces and Flink's warnings.")
    boolean verbose;

    @Option(names = "-h", help = true, description = "Show the four steps by example, on one screen.")
    boolean briefHelp;

    @Option(names = "--help", usageHelp = true, description = "Show every option.")
    boolean help;

    @Option(names = "--version", versionHelp = true, description = "Show the version.")
    boolean version;

    Format format() {
        return Objects.requireNonNullElse(format, output == null ? Format.TABLE : Format.forFile(output));
    }

    Session session() {
        ReadOptions reading = input.toReadOptions();
        Hours hours = reading.selection().hours();
        ZoneId zone = reading.layout().zone();
        return hours == null ? Session.allDay(zone) : Session.between(hours.start(), hours.end(), zone);
    }

    /** For shell completion. */
    static final class PatternNames implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Catalog.names().iterator();
        }
    }
}
