package io.tickgrep.cli;

import io.tickgrep.catalog.ChosenPatterns;
import io.tickgrep.fault.BadUsage;
import io.tickgrep.fault.Refusal;
import io.tickgrep.fault.SafeText;
import io.tickgrep.input.ReadOptions;
import io.tickgrep.launch.Failures;
import io.tickgrep.launch.Host;
import io.tickgrep.launch.LiveJob;
import io.tickgrep.live.Checkpoints;
import io.tickgrep.live.FeedOrigin;
import io.tickgrep.live.FeedSetup;
import io.tickgrep.live.GrowingOutput;
import io.tickgrep.live.LiveSearch;
import io.tickgrep.live.NoticeLog;
import io.tickgrep.live.Printer;
import io.tickgrep.live.kafka.Topic;
import io.tickgrep.live.kafka.TopicSink;
import io.tickgrep.location.Locations;
import io.tickgrep.output.Destination;
import io.tickgrep.output.Format;
import io.tickgrep.output.ResultWriter;
import io.tickgrep.result.ResultLayout;
import io.tickgrep.scan.Scan;
import io.tickgrep.wire.Block;
import java.io.File;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletionException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.StringUtils;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.StateRecoveryOptions;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.jspecify.annotations.Nullable;

/** One search on a live feed, from the options to the summary. */
final class Follow {
    /** Besides those of the patterns, these are in the ids of the job's operators, which checkpoints hold. */
    private static final List<String> STORED_OPTIONS = List.of("--duplicates", "--max-jump", "--zero", "--zone");

    private final long startedAt = System.nanoTime();
    private final Arguments arguments;
    private final Options options;
    private final Terminal terminal;
    private final Caller caller;
    private final ReadOptions reading;
    private final ChosenPatterns chosen;
    private final Duration delay;
    private final FeedInputs inputs;
    private final Format format;

    Follow(Arguments arguments, Terminal terminal, Caller caller) {
        this.arguments = arguments;
        this.options = arguments.options();
        this.terminal = terminal;
        this.caller = caller;
        reading = options.input.toReadOptions();
        chosen = Question.patterns(arguments);
        delay = options.feed.delay();
        inputs = FeedInputs.of(arguments.inputs());
        format = FeedOptions.isTopic(options.output) && options.format == null ? Format.JSONL : options.format();
    }

    void perform(Host host) throws Exception {
        boolean isDetached = caller == Caller.JOB_MANAGER || host.isDetached();
        check(host, isDetached);
        boolean fromNow = SeriesOptions.NOW.equals(arguments.typed().get("--from"));
        String folder = options.inspect ? null : options.feed.checkpoint;
        try (FeedOrigin origin = inputs.open(fromNow, reading.selection().from(), options.feed.kafkaConfig);
                Checkpoints checkpoints = folder == null
                        ? null
                        : new Checkpoints(folder, host.scratch().isEmpty())) {
            Topic topic = FeedOptions.isTopic(options.output)
                    ? new Topic(Objects.requireNonNull(options.output), options.feed.kafkaConfig)
                            .checkedAsOutput(origin.name())
                    : null;
            LiveJob job = new LiveJob(host, checkpoints == null ? new Configuration() : checkpoints.settings());
            String resumed = options.inspect
                    ? null
                    : job.environment().getConfiguration().get(StateRecoveryOptions.SAVEPOINT_PATH);
            LiveSearch search = plan(origin, checkpoints, resumed);
            if (search == null) {
                return;
            }
            LiveSearch.Streams streams = search.addTo(job.environment(), origin, checkpoints);
            DataStream<Block> results = topic == null
                    ? streams.matches()
                    : TopicSink.write(streams.matches(), topic, format, layout().columns(), identity());
            if (resumed != null) {
                terminal.say("Resuming from " + StringUtils.removeStart(resumed, "file:") + "."
                        + (inputs.history().isEmpty() ? "" : " It holds what is needed of the history."));
            }
            if (isDetached) {
                job.detach(results.union(streams.bulletins()), new NoticeLog());
                terminal.say((resumed == null ? "Starting afresh, with no checkpoint. " : "")
                        + "The matches will appear in " + topic + ".");
                return;
            }
            ChosenPatterns.remarks(arguments.patternOptions()).forEach(terminal::say);
            print(job, search, results.union(streams.bulletins()), checkpoints, resumed != null);
        }
    }

    private void check(Host host, boolean isDetached) {
        if (!List.of(Format.TABLE, Format.CSV, Format.JSONL).contains(format)) {
            throw new BadUsage("with --follow each match is written at once, so --format is table, csv or jsonl.");
        }
        if (format == Format.TABLE && FeedOptions.isTopic(options.output)) {
            throw new BadUsage("a topic takes --format jsonl or csv.");
        }
        if (inputs.isPipe() && host.scratch().isEmpty()) {
            throw new BadUsage(
                    "the machines of a cluster cannot read a pipe. Follow a topic, or a file that they all see.");
        }
        if (inputs.isPipe() && options.feed.checkpoint != null) {
            throw new BadUsage("--checkpoint needs a file or a topic, as a pipe cannot be read again. Have the feed"
                    + " append to a file, and follow that.");
        }
        if (isDetached && !FeedOptions.isTopic(options.output)) {
            throw new BadUsage("a detached run (flink run -d, REST or application mode) has no client to print the"
                    + " matches. Give --output kafka://HOST/TOPIC.");
        }
    }

    private String title() {
        return chosen.scan().title()
                + STORED_OPTIONS.stream()
                        .filter(arguments.typed()::containsKey)
                        .map(name -> " " + name + " " + arguments.typed().get(name))
                        .collect(Collectors.joining());
    }

    /** The same for the same command, whatever the order of its options. A relative name depends on where it is given. */
    private String identity() {
        String place = Stream.of(inputs.feed(), options.feed.checkpoint)
                .filter(name -> name != null && !Locations.isUri(name) && !FeedOptions.isTopic(name))
                .map(name -> new File(name).getAbsolutePath())
                .collect(Collectors.joining(" "));
        return new TreeMap<>(arguments.typed()) + " " + arguments.inputs() + " " + place;
    }

    /** A file may move, and is known by its contents. */
    private String feedKind(FeedOrigin origin) {
        return FeedOptions.isTopic(inputs.feed()) ? " on the topic " + origin.stem() : " on a file";
    }

    private ResultLayout layout() {
        return format == Format.JSONL ? chosen.layout().withNestedPoints() : chosen.layout();
    }

    /** Null where there is nothing to run. */
    private @Nullable LiveSearch plan(FeedOrigin origin, @Nullable Checkpoints folder, @Nullable String resumed)
            throws IOException, InterruptedException {
        Optional<FeedSetup> stored = Optional.ofNullable(resumed).flatMap(FeedSetup::inCheckpoint);
        if (folder != null && resumed == null) {
            folder.requireUnused();
        } else if (folder != null && stored.isEmpty()) {
            folder.requireSearch(title() + feedKind(origin));
        }
        Scan scan = chosen.scan();
        FeedPlanning.Planned planned = new FeedPlanning(arguments, inputs, scan, terminal)
                .plan(origin, stored)
                .orElse(null);
        if (planned == null) {
            return null;
        }
        refuseOverwriting(planned.locations());
        if (resumed == null) {
            planned.plan()
                    .requireOneSize(scan.bars() == null ? null : scan.bars().length());
        }
        return new LiveSearch(
                title(),
                scan,
                layout(),
                planned.setup(),
                resumed == null ? planned.plan() : planned.plan().resumed(),
                delay);
    }

    private void refuseOverwriting(List<String> history) {
        String file = outputFile();
        String feed = inputs.feed().equals("-") ? "/dev/stdin" : inputs.feed();
        if (file != null && Stream.concat(history.stream(), Stream.of(feed)).anyMatch(Destination.of(file)::isSameAs)) {
            throw new BadUsage("--output " + SafeText.quote(file) + " is one of the inputs, and would overwrite it.");
        }
    }

    private @Nullable String outputFile() {
        String name = options.output;
        if (name == null || FeedOptions.isTopic(name) || Run.STANDARD_OUTPUT.contains(name)) {
            return null;
        }
        if (Locations.isUri(Locations.plain(name))) {
            throw new BadUsage("with --follow, --output is a local file or a topic, which can be read as it grows.");
        }
        return Locations.plain(name);
    }

    private void print(
            LiveJob job, LiveSearch search, DataStream<Block> results, @Nullable Checkpoints folder, boolean resumes)
            throws Exception {
        String file = outputFile();
        try (GrowingOutput out =
                file == null ? new GrowingOutput(terminal.results()) : GrowingOutput.ofFile(file, resumes)) {
            ResultWriter writer = FeedOptions.isTopic(options.output) ? null : out.open(format, layout().columns());
            Printer printer = new Printer(search, writer, terminal::say);
            job.run(results, printer, () -> Uncheck.run(() -> summarize(printer)));
            summarize(printer);
        } catch (CompletionException failure) {
            // A task does the printing, so it is the job that fails when the reader leaves.
            for (Throwable cause : Failures.causes(failure)) {
                if (cause instanceof StandardOutput.Closed closed) {
                    throw closed;
                }
            }
            Refusal known = Failures.explain(failure);
            throw folder == null ? known : folder.explain(failure).orElse(known);
        }
    }

    private void summarize(Printer printer) throws IOException {
        List<String> summary = printer.summary();
        if (!summary.isEmpty()) {
            terminal.summarize(summary, startedAt);
        }
    }
}
