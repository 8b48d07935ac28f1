package io.tickgrep.cli;

import io.tickgrep.fault.BadUsage;
import io.tickgrep.fault.SafeText;
import io.tickgrep.read.Inputs;
import io.tickgrep.run.Run;
import io.tickgrep.run.host.Host;
import io.tickgrep.run.host.Job;
import io.tickgrep.run.host.Request;
import io.tickgrep.run.host.Scratch;
import io.tickgrep.run.pattern.PatternFinder;
import io.tickgrep.run.search.Search;
import io.tickgrep.run.search.SortedBlocks;
import io.tickgrep.run.source.Feed;
import io.tickgrep.run.source.FileFeed;
import io.tickgrep.wire.Block;
import io.tickgrep.write.alert.Alerts;
import io.tickgrep.write.format.Destination;
import io.tickgrep.write.format.Format;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.io.IOUtils;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.jspecify.annotations.Nullable;

/** One search on files, from the options to the summary. Whatever can be refused is refused before the job starts. */
final class FileRun implements Run {

    static final List<String> STANDARD_OUTPUT = List.of("-", "/dev/stdout");

    private final long startedAt = System.nanoTime();
    private final Arguments arguments;
    private final Options options;
    private final @Nullable Alerts alerts;
    private final Terminal terminal;
    private final Host host;

    private final boolean isDetached;

    private @Nullable Request request;
    private @Nullable Job job;

    FileRun(Arguments arguments, @Nullable Alerts alerts, Terminal terminal, Host host, boolean isDetached) {
        this.arguments = arguments;
        this.options = arguments.options();
        this.alerts = alerts;
        this.terminal = terminal;
        this.host = host;
        this.isDetached = isDetached;
    }

    @Override
    public Optional<Search> plan() throws IOException {
        if (options.inspect) {
            inspect();
            return Optional.empty();
        }
        Question question = Question.of(arguments);
        host.prepare();
        request = request(question, open(host.scratch().orElse(null)));
        if (isDetached && request.output() == null && alerts == null) {
            throw new BadUsage(
                    "a detached run (flink run -d, REST or application mode) has no client to print the matches. Give --output FILE, or --webhook.");
        }
        boolean onlyPrints = request.report() == null && alerts == null;
        OutputStream results = onlyPrints ? terminal.results() : StandardOutput.outlastingReader(terminal.results());
        job = isDetached ? null : new Job(request, results);
        return Optional.of(request.search());
    }

    @Override
    public StreamExecutionEnvironment start() {
        return Job.start(host, planned().search());
    }

    @Override
    public Feed<?> source(StreamExecutionEnvironment environment) {
        PatternFinder patterns = (PatternFinder) planned().search().finder();
        return new FileFeed(
                environment,
                patterns.input(),
                patterns.scan().choice().recent(),
                patterns.scan().bars());
    }

    @Override
    public void write(DataStream<Block> results) throws Exception {
        DataStream<Block> sorted = SortedBlocks.of(results, "order results");
        Destination output = planned().output();
        if (job == null) {
            Job.detach(sorted, planned());
            terminal.say("The results will " + (output == null ? "be posted" : "appear in " + output.location())
                    + " when the job has finished.");
            return;
        }
        List<String> summary;
        try (ProgressBar bar = new ProgressBar(terminal.messages(), job::progress)) {
            if (terminal.watched()) {
                bar.start();
            }
            // Results on standard output may share the screen with the bar.
            summary = job.run(host, sorted, output == null ? bar::close : () -> {});
        }
        terminal.summarize(job.sendAlerts(summary, terminal::say), startedAt);
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(job);
    }

    private Request planned() {
        return Objects.requireNonNull(request);
    }

    private void inspect() throws IOException {
        try (Scratch scratch = new Scratch(() -> {})) {
            terminal.print(open(scratch.folder()).inspect());
        }
    }

    private Inputs open(@Nullable Path scratch) {
        return Inputs.open(arguments.inputs(), options.input.toReadOptions(), scratch);
    }

    private Request request(Question question, Inputs inputs) {
        Destination output = destination("--output", options.output, inputs);
        Destination report = destination("--report", options.report, inputs);
        if (output != null && report != null && output.isSameAs(report.location())) {
            throw new BadUsage("--output and --report name the same file.");
        }
        if (options.format() == Format.PARQUET
                && Terminal.isScreen(output == null ? "/dev/stdout" : output.location())) {
            throw new BadUsage("Parquet is not text, so it is not printed to a terminal. Add --output FILE.parquet.");
        }
        Search search = options.sorting.applyTo(question.about(inputs, host.parallelism()));
        return new Request(
                search,
                options.format(),
                output,
                report,
                alerts == null ? null : alerts.about(search.columns()),
                arguments.command(),
                options.session().zone());
    }

    private @Nullable Destination destination(String option, @Nullable String name, Inputs inputs) {
        if (name == null || (option.equals("--output") && STANDARD_OUTPUT.contains(name))) {
            return null;
        }
        Destination destination = Destination.of(name.equals("-") ? "/dev/stdout" : name);
        List<String> read = new ArrayList<>(inputs.locations());
        if (options.sqlFile != null) {
            read.add(options.sqlFile);
        }
        if (arguments.inputs().contains("-")) {
            // The shell may have opened it on a file.
            read.add("/dev/stdin");
        }
        if (read.stream().anyMatch(destination::isSameAs)) {
            throw new BadUsage(option + " " + SafeText.quote(name) + " is one of the inputs, and would overwrite it."
                    + " Choose a file outside them.");
        }
        return destination;
    }
}
