package io.tickgrep.cli;

import io.tickgrep.data.table.FieldType;
import io.tickgrep.fault.BadUsage;
import io.tickgrep.find.catalog.PatternOption;
import io.tickgrep.find.choose.Choice;
import io.tickgrep.find.choose.Recent;
import io.tickgrep.read.options.SeriesOptions;
import io.tickgrep.sql.plan.ChoiceTexts;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose among the matches of any finder. */
final class ChoiceOptions {
    @Option(
            names = "--if",
            paramLabel = "CONDITION",
            description = "Keep the matches at which this is true: \"close > sma(200) and rsi(14) < 70\".")
    private @Nullable String condition;

    @Option(names = "--show", paramLabel = "EXPRESSION,...", description = "Add columns: \"rsi(14) AS rsi, volume\".")
    private @Nullable String shown;

    @Option(
            names = "--since",
            paramLabel = "TIME",
            description = "Only what became known from this date or time on. Earlier prices are still its context.")
    private @Nullable String since;

    static Choice parse(Arguments arguments) {
        Options options = arguments.options();
        for (String name : List.of("--if", "--show", "--by")) {
            if (arguments.typed().getOrDefault(name, "?").isBlank()) {
                throw new BadUsage(name + " needs an expression, such as \"close > sma(200)\".");
            }
        }
        String last = arguments.patternOptions().get("--last");
        String bars = arguments.patternOptions().get("--bars");
        ChoiceOptions given = options.choice;
        return new Choice(
                new ChoiceTexts(given.condition, given.shown, arguments.typed().get("--by")),
                new Recent(
                        given.since == null ? null : SeriesOptions.parseBound("--since", given.since, false),
                        last == null ? null : PatternOption.LAST.parse(last),
                        options.session(),
                        bars != null && !PatternOption.BARS.parse(bars).isUnderADay()),
                FieldType.TIME);
    }
}
