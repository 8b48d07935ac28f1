package io.tickgrep.cli;

import io.tickgrep.fault.BadUsage;
import io.tickgrep.find.catalog.Catalog;
import io.tickgrep.find.catalog.ChosenPatterns;
import io.tickgrep.find.catalog.TimeOptions;
import io.tickgrep.find.like.Example;
import io.tickgrep.read.ReadPlan;
import io.tickgrep.run.pattern.PatternFinder;
import io.tickgrep.run.search.Search;
import io.tickgrep.study.Study;
import io.tickgrep.write.format.Format;
import java.util.List;
import java.util.Objects;

/** A question about named patterns. */
final class PatternQuestion {
    private PatternQuestion() {}

    /** Before the input is read, so a search by example does not have its examples yet. */
    static ChosenPatterns patterns(Arguments arguments, Format format) {
        arguments.options().like.check(arguments.options());
        return patterns(arguments, format, List.of());
    }

    static ChosenPatterns patterns(Arguments arguments, Format format, List<Example> examples) {
        Options options = arguments.options();
        ChosenPatterns chosen = options.like.isGiven()
                ? options.like.patterns(arguments, examples)
                : ChosenPatterns.of(
                        Objects.requireNonNullElse(
                                options.pattern, Catalog.PATTERNS.get(0).name()),
                        arguments.patternOptions(),
                        options.forming,
                        options.session());
        chosen = options.feed.follow ? chosen : chosen.waitingForEnd();
        chosen = options.events ? chosen.withEvents() : chosen;
        return (format == Format.JSONL ? chosen.withNestedPoints() : chosen)
                .choosing(ChoiceOptions.parse(arguments), List.of());
    }

    static Question of(Arguments arguments) {
        Options options = arguments.options();
        ChosenPatterns chosen = patterns(arguments, options.format());
        Study study = options.study.parse(chosen.hasTargets(), options.report != null);
        return (inputs, parallelism) -> {
            ReadPlan input = inputs.planTicks(parallelism, chosen.scan().parts().and(study.parts()));
            if (input.hasPositions()) {
                arguments.refuseOptionsOfTime();
            }
            if (input.hasPositions() && study.needsTimes()) {
                throw new BadUsage(study.option() + " with a time needs times, and the input has none.");
            }
            TimeOptions.refuseTooShort(arguments.typed(), input.isDaily());
            List<Example> examples =
                    options.like.examples(options, input, chosen.scan().bars());
            PatternFinder finder = PatternFinder.of(patterns(arguments, options.format(), examples), input, study);
            return Search.of(finder, finder.study());
        };
    }
}
