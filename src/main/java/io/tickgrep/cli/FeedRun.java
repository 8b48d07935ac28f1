package io.tickgrep.cli;

import io.tickgrep.fault.BadUsage;
import io.tickgrep.fault.Refusal;
import io.tickgrep.fault.SafeText;
import io.tickgrep.read.options.SeriesOptions;
import io.tickgrep.run.Run;
import io.tickgrep.run.host.Failures;
import io.tickgrep.run.host.FlinkVersions;
import io.tickgrep.run.host.Host;
import io.tickgrep.run.host.LiveJob;
import io.tickgrep.run.live.Checkpoints;
import io.tickgrep.run.live.FeedOrigin;
import io.tickgrep.run.live.FeedSetup;
import io.tickgrep.run.live.LiveFeed;
import io.tickgrep.run.live.NoticeLog;
import io.tickgrep.run.live.Printer;
import io.tickgrep.run.live.kafka.Topic;
import io.tickgrep.run.live.kafka.TopicSink;
import io.tickgrep.run.search.Finder;
import io.tickgrep.run.search.Search;
import io.tickgrep.run.source.Feed;
import io.tickgrep.study.Study;
import io.tickgrep.system.Locations;
import io.tickgrep.wire.Block;
import io.tickgrep.write.format.Destination;
import io.tickgrep.write.format.Format;
import io.tickgrep.write.format.GrowingOutput;
import io.tickgrep.write.format.ResultWriter;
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
import org.apache.commons.lang3.Strings;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.StateRecoveryOptions;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.util.IOUtils;
import org.jspecify.annotations.Nullable;

/** One search on a live feed, from the options to the summary. */
final class FeedRun implements Run {
    /** Besides those of the patterns, these are in the ids of the job's operators, which checkpoints hold. */
    private static final List<String> STORED_OPTIONS = List.of("--duplicates", "--max-jump", "--zero", "--zone");

    private final long startedAt = System.nanoTime();
    private final Arguments arguments;
    private final Options options;
    private final Terminal terminal;
    private final Host host;
    private final boolean isDetached;

    private final FeedQuestion question;
    private final Duration delay;
    private final FeedInputs inputs;
    private final Format format;
    private @Nullable FeedOrigin origin;
    private @Nullable Checkpoints folder;
    private @Nullable Topic topic;
    private @Nullable String resumed;
    private List<String> columns = List.of();

    // Each is set by one step of a run, and needed by the next.
    @SuppressWarnings("NullAway.Init")
    private LiveJob job;

    @SuppressWarnings("NullAway.Init")
    private FeedPlanning.Planned planned;

    @SuppressWarnings("NullAway.Init")
    private LiveFeed feed;

    FeedRun(Arguments arguments, Terminal terminal, Host host, boolean isDetached) {
        this.arguments = arguments;
        this.options = arguments.options();
        this.terminal = terminal;
        this.host = host;
        this.isDetached = isDetached;

        delay = options.feed.delay();
        inputs = FeedInputs.of(arguments.inputs());
        format = FeedOptions.isTopic(options.output) && options.format == null ? Format.JSONL : options.format();
        question = FeedQuestion.of(arguments, format);
    }

    @Override
    public Optional<Search> plan() throws IOException, InterruptedException {
        check();
        boolean fromNow = SeriesOptions.NOW.equals(arguments.typed().get("--from"));
        origin = inputs.open(fromNow, options.input.toReadOptions().selection().from(), options.feed.kafkaConfig);
        if (options.feed.checkpoint != null && !options.inspect) {
            folder = new Checkpoints(options.feed.checkpoint, host.scratch().isEmpty());
        }
        if (FeedOptions.isTopic(options.output)) {
            topic = new Topic(Objects.requireNonNull(options.output), options.feed.kafkaConfig)
                    .checkedAsOutput(origin.name());
        }
        job = new LiveJob(host, folder == null ? new Configuration() : folder.settings());
        resumed =
                options.inspect ? null : job.environment().getConfiguration().get(StateRecoveryOptions.SAVEPOINT_PATH);
        Optional<FeedSetup> stored = Optional.ofNullable(resumed).flatMap(FeedSetup::inCheckpoint);
        if (folder != null && resumed == null) {
            folder.requireUnused();
        } else if (folder != null && stored.isEmpty()) {
            folder.requireSearch(title() + feedKind(origin));
        }
        Optional<FeedPlanning.Planned> plan =
                new FeedPlanning(arguments, inputs, question, title(), terminal).plan(origin, stored, resumed != null);
        if (plan.isEmpty()) {
            return Optional.empty();
        }
        planned = plan.get();
        refuseOverwriting(planned.locations());
        Finder finder = planned.answer().finder();
        columns = finder.columns();
        return Optional.of(Search.of(finder, Study.NONE));
    }

    @Override
    public StreamExecutionEnvironment start() {
        LiveFeed.configure(job.environment(), title());
        return job.environment();
    }

    @Override
    public Feed<?> source(StreamExecutionEnvironment environment) {
        feed = new LiveFeed(
                environment,
                Objects.requireNonNull(origin),
                folder,
                planned.setup(),
                planned.plan(),
                delay,
                question.bars());
        return feed;
    }

    @Override
    public boolean followsFeed() {
        return true;
    }

    @Override
    public void write(DataStream<Block> matches) throws Exception {
        DataStream<Block> results = (topic == null
                        ? matches
                        : TopicSink.write(matches, topic, format, columns, identity()))
                .union(feed.bulletins());
        if (resumed != null) {
            terminal.say("Resuming from " + Strings.CS.removeStart(resumed, "file:") + "."
                    + (inputs.history().isEmpty() ? "" : " It holds what is needed of the history."));
        }
        if (isDetached) {
            job.detach(results, new NoticeLog());
            terminal.say((resumed == null ? "Starting afresh, with no checkpoint. " : "") + "The matches will "
                    + (topic == null ? "be posted" : "appear in " + topic) + ".");
        } else {
            planned.answer().remarks().forEach(terminal::say);
            print(results);
        }
    }

    @Override
    public void close() {
        IOUtils.closeAllQuietly(folder, origin);
    }

    private void check() {
        FlinkVersions.refuseTooOldToFollow(isDetached);
        question.columns().ifPresent(options.alerts::requireAmong);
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
        boolean onlyPosts = options.output == null && options.alerts.hasWebhook();
        if (isDetached && !FeedOptions.isTopic(options.output) && !onlyPosts) {
            throw new BadUsage("a detached run (flink run -d, REST or application mode) has no client to print the"
                    + " matches. Give --output kafka://HOST/TOPIC, or --webhook with no --output.");
        }
    }

    private String title() {
        return question.title()
                + STORED_OPTIONS.stream()
                        .filter(arguments.typed()::containsKey)
                        .map(name -> " " + name + " " + arguments.typed().get(name))
                        .collect(Collectors.joining());
    }

    /** Names the run's transactions. It is the same for the same command, given in the same place. */
    private String identity() {
        String place = Stream.of(inputs.feed(), options.feed.checkpoint)
                .filter(name -> name != null && !Locations.isUri(name) && !FeedOptions.isTopic(name))
                .map(name -> new File(name).getAbsolutePath())
                .collect(Collectors.joining(" "));
        return new TreeMap<>(arguments.typed()) + " " + arguments.inputs() + " " + place;
    }

    /** As format 1 noted it. */
    private String feedKind(FeedOrigin opened) {
        return FeedOptions.isTopic(inputs.feed()) ? " on the topic " + opened.stem() : " on a file";
    }

    private void refuseOverwriting(List<String> history) {
        String file = outputFile();
        String followed = inputs.feed().equals("-") ? "/dev/stdin" : inputs.feed();
        if (file != null
                && Stream.concat(history.stream(), Stream.of(followed)).anyMatch(Destination.of(file)::isSameAs)) {
            throw new BadUsage("--output " + SafeText.quote(file) + " is one of the inputs, and would overwrite it.");
        }
    }

    private @Nullable String outputFile() {
        String name = options.output;
        if (name == null || FeedOptions.isTopic(name) || FileRun.STANDARD_OUTPUT.contains(name)) {
            return null;
        }
        if (Locations.isUri(Locations.plain(name))) {
            throw new BadUsage("with --follow, --output is a local file or a topic, which can be read as it grows.");
        }
        return Locations.plain(name);
    }

    private void print(DataStream<Block> results) throws Exception {
        String file = outputFile();
        try (GrowingOutput out =
                file == null ? new GrowingOutput(terminal.results()) : GrowingOutput.ofFile(file, resumed != null)) {
            ResultWriter writer = FeedOptions.isTopic(options.output)
                    ? null
                    : out.open(format, columns, options.session().zone());
            Printer printer = new Printer(planned.plan(), planned.answer().resultNoun(), writer, terminal::say);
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
