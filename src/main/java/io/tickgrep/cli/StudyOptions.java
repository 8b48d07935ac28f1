package io.tickgrep.cli;

import io.tickgrep.clean.bars.TimeSpan;
import io.tickgrep.fault.BadUsage;
import io.tickgrep.fault.SafeText;
import io.tickgrep.find.catalog.OptionValues;
import io.tickgrep.study.Horizon;
import io.tickgrep.study.Study;
import io.tickgrep.study.TradeRules;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Reads {@code --forward}, {@code --trades} and {@code --stats}. */
final class StudyOptions {
    private static final int MOST_HORIZONS = 20;

    @Option(
            names = "--forward",
            paramLabel = "N|TIME,...",
            description = "Add the return so long after each match became known: 5,20 (ticks) or 5m,30m.")
    private @Nullable String forward;

    @Mixin
    private final TradeOptions trades = new TradeOptions();

    @Option(
            names = "--stats",
            description = "With --forward or --trades, print each pattern's edge in place of the matches.")
    private boolean stats;

    /** {@link ChoiceOptions} compiles it. */
    @Option(
            names = "--by",
            paramLabel = "EXPRESSION",
            description = "Split the rows of --stats by this: \"year(ts)\" or \"rvol(50) > 1.5\".")
    private @Nullable String group;

    Study parse(boolean withTargets, boolean charted) {
        TradeRules rules = trades.parse(withTargets);
        if (forward == null && rules == null && stats) {
            throw new BadUsage("--stats needs --forward, to say how far ahead to look, or --trades: --forward 5,20.");
        }
        if (group != null && !stats) {
            throw new BadUsage("--by splits the rows of --stats, so add that. For a column in each match, use --show.");
        }
        List<Horizon> horizons = forward == null
                ? List.of()
                : Arrays.stream(forward.split(",", -1))
                        .map(text -> horizon(
                                text.strip(),
                                "--forward takes numbers of ticks from 1, or times, as in 5,20 or 5m,30m"))
                        .distinct()
                        .toList();
        if (horizons.size() > MOST_HORIZONS) {
            throw new BadUsage("--forward takes at most " + MOST_HORIZONS + " horizons.");
        }
        return new Study(horizons, withTargets, charted, stats).trading(rules);
    }

    static Horizon horizon(String text, String usage) {
        if (text.matches("\\+?0*[1-9][0-9]{0,9}")) {
            return Horizon.ofTicks(Long.parseLong(text));
        }
        String expected = usage + "; not " + SafeText.quote(text) + ".";
        TimeSpan length;
        try {
            length = OptionValues.timeSpan(text);
        } catch (IllegalArgumentException notATime) {
            throw new BadUsage(expected);
        }
        if (length.meanLength() == 0) {
            throw new BadUsage(expected);
        }
        return Horizon.ofTime(text.replaceAll("\\s", ""), length);
    }
}
