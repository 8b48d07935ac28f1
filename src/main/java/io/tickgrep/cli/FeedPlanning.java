package io.tickgrep.cli;

import io.tickgrep.clean.bars.BarSize;
import io.tickgrep.fault.BadUsage;
import io.tickgrep.find.catalog.TimeOptions;
import io.tickgrep.read.FeedPlan;
import io.tickgrep.read.Inputs;
import io.tickgrep.read.ReadOptions;
import io.tickgrep.read.options.SeriesOptions;
import io.tickgrep.run.host.Scratch;
import io.tickgrep.run.live.FeedOrigin;
import io.tickgrep.run.live.FeedSetup;
import io.tickgrep.run.live.Sampling;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Works out how a live run reads its feed: from the first lines, or as the checkpoint that it resumes did. */
record FeedPlanning(Arguments arguments, FeedInputs inputs, FeedQuestion question, String title, Terminal terminal) {
    /** These may differ from those of the checkpoint, since they change no match. */
    private static final Set<String> FREE_OPTIONS = Set.of(
            "--follow",
            "--input",
            "--checkpoint",
            "--kafka-config",
            "--max-delay",
            "--since",
            "--skip-bad-rows",
            "--output",
            "--format",
            "--parallelism",
            "--verbose");

    /** @param locations those of the history's files */
    record Planned(FeedSetup setup, FeedPlan plan, FeedQuestion.Answer answer, List<String> locations) {}

    /** Nothing where there is nothing to run. */
    Optional<Planned> plan(FeedOrigin origin, Optional<FeedSetup> stored, boolean resumes)
            throws IOException, InterruptedException {
        ReadOptions reading = arguments.options().input.toReadOptions();

        // A missing file is found before the feed is waited for.
        FeedSetup.History history = FeedSetup.History.of(inputs.history());
        stored.ifPresent(setup -> setup.requireSame(origin, options(), history));
        try (Scratch scratch = new Scratch(() -> {})) {
            Path copy = scratch.folder().resolve("head");
            Optional<byte[]> head = stored.isPresent()
                    ? stored.map(FeedSetup::head)
                    : Sampling.head(origin, copy, reading, question::tryOn, terminal::say);
            if (head.isEmpty()) {
                terminal.say("Found no rows in " + origin.name() + ".");
                return Optional.empty();
            }
            String stem = stored.map(FeedSetup::stem).orElse(origin.stem());
            Inputs all = Inputs.ofFeed(inputs.history(), Sampling.save(head.get(), copy, origin.name(), stem), reading);
            if (arguments.options().inspect) {
                terminal.print(all.inspect());
                return Optional.empty();
            }
            FeedPlan plan = checked(question.plan(all));
            stored.ifPresent(setup -> tellOfChanges(setup.history().differences(history)));
            FeedSetup setup = stored.orElseGet(() -> new FeedSetup(
                            origin.name(), origin.identity(), stem, head.get(), plan.columns(), options(), history)
                    .withExamples(
                            arguments.options().like.examples(arguments.options(), plan.history(), question.bars())));
            if (!resumes) {
                BarSize bars = question.bars();
                plan.requireOneSize(
                        bars == null ? null : Duration.ofNanos(bars.length().meanLength()));
                TimeOptions.refuseTooShort(arguments.typed(), plan.history().isDaily());
            }
            FeedPlan run = resumes ? plan.resumed() : plan;
            FeedQuestion settled = setup.examples().isEmpty()
                    ? question
                    : new FeedQuestion.OfPatterns(PatternQuestion.patterns(
                            arguments, arguments.options().format(), setup.examples()));
            return Optional.of(new Planned(setup, run, settled.about(all, run, title), all.locations()));
        }
    }

    private FeedPlan checked(FeedPlan plan) {
        if (plan.history().hasPositions()) {
            arguments.refuseOptionsOfTime();
        }
        if (plan.timeColumn() < 0 && arguments.typed().containsKey("--max-delay")) {
            throw new BadUsage("--max-delay puts rows in order of time, so the query needs ORDER BY ts.");
        }
        return plan;
    }

    private void tellOfChanges(List<String> files) {
        if (!files.isEmpty()) {
            terminal.say("The history has changed since it was searched, as in " + files.get(0)
                    + ". The run goes on as if it had never stopped, and does not read it again.");
        }
    }

    private Map<String, String> options() {
        Map<String, String> options = new TreeMap<>(arguments.typed());
        options.keySet().removeAll(FREE_OPTIONS);
        options.remove("--from", SeriesOptions.NOW);
        question.identify(options);
        options.replaceAll((name, value) -> value.strip());
        return options;
    }
}
