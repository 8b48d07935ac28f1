package io.tickgrep.cli;

import io.tickgrep.clean.bars.TimeSpan;
import io.tickgrep.fault.BadUsage;
import io.tickgrep.fault.SafeText;
import io.tickgrep.find.catalog.OptionValues;
import io.tickgrep.study.Horizon;
import io.tickgrep.study.Study;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Reads {@code --forward} and {@code --stats}. */
final class StudyOptions {
    private static final int MOST_HORIZONS = 20;

    @Option(
            names = "--forward",
            paramLabel = "N|TIME,...",
            description = "Add the return so long after each match became known: 5,20 (ticks) or 5m,30m.")
    @Nullable
    String forward;

    @Option(names = "--stats", description = "With --forward, print each pattern's edge in place of the matches.")
    private boolean stats;

    Study parse(boolean withTargets, boolean charted) {
        if (forward == null && stats) {
            throw new BadUsage("--stats needs --forward, to say how far ahead to look: --forward 5,20.");
        }
        List<Horizon> horizons = forward == null
                ? List.of()
                : Arrays.stream(forward.split(",", -1))
                        .map(text -> horizon(text.strip()))
                        .distinct()
                        .toList();
        if (horizons.size() > MOST_HORIZONS) {
            throw new BadUsage("--forward takes at most " + MOST_HORIZONS + " horizons.");
        }
        return new Study(horizons, withTargets, charted, stats);
    }

    private static Horizon horizon(String text) {
        if (text.matches("\\+?0*[1-9][0-9]{0,9}")) {
            return Horizon.ofTicks(Long.parseLong(text));
        }
        String expected = "--forward takes numbers of ticks from 1, or times, as in 5,20 or 5m,30m; not "
                + SafeText.quote(text) + ".";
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
