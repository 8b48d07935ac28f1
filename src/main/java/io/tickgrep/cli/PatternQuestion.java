package io.tickgrep.cli;

import io.tickgrep.fault.BadUsage;
import io.tickgrep.find.catalog.Catalog;
import io.tickgrep.find.catalog.ChosenPatterns;
import io.tickgrep.write.format.Format;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import io.tickgrep.run.pattern.PatternFinder;
import io.tickgrep.find.catalog.PatternOption;
import io.tickgrep.read.ReadPlan;
import io.tickgrep.find.columns.ResultLayout;
import io.tickgrep.find.scan.Scan;
import io.tickgrep.run.search.Search;
import io.tickgrep.study.Study;
import io.tickgrep.clean.TickParts;
import io.tickgrep.find.catalog.TimeOptions;
import io.tickgrep.clean.bars.TimeSpan;
/** A question about named patterns. */
final class PatternQuestion {
    private PatternQuestion() {}

    static ChosenPatterns patterns(Arguments arguments) {
        Options options = arguments.options();
        return ChosenPatterns.of(
                Objects.requireNonNullElse(
                        options.pattern, Catalog.PATTERNS.get(0).name()),
                arguments.patternOptions(),
                options.forming,
                options.session());
    }

    static Question of(Arguments arguments) {
        Options options = arguments.options();
        Map<String, String> given = arguments.patternOptions();
        ChosenPatterns chosen = patterns(arguments);
        Scan scan = chosen.scan();
        ResultLayout layout = options.format() == Format.JSONL ? chosen.layout().withNestedPoints() : chosen.layout();
        TimeSpan recent = Optional.ofNullable(given.get("--last"))
                .map(PatternOption.LAST::parse)
                .orElse(null);
        Study study = options.study.parse(chosen.hasTargets(), options.report != null);
        return (inputs, parallelism) -> {
            ReadPlan input = inputs.planTicks(parallelism, study.charted() ? TickParts.ALL : scan.parts());
            for (String option : List.of("--within", "--bars", "--last")) {
                if (input.hasPositions() && given.containsKey(option)) {
                    throw new BadUsage(option + " needs times, and the input has none.");
                }
            }
            if (input.hasPositions() && study.needsTimes()) {
                throw new BadUsage("--forward with a time needs times, and the input has none.");
            }
            TimeOptions.refuseTooShort(arguments.typed(), input.isDaily());
            return Search.of(
                    new PatternFinder(
                            study.needsTicks() ? scan.showingTicks() : scan,
                            chosen.remarks(),
                            input,
                            layout,
                            recent,
                            study),
                    study);
        };
    }

}
