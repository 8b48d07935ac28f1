package io.tickgrep.study;

import io.tickgrep.clean.TickParts;
import io.tickgrep.find.choose.Choice;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * What is asked about the time after the matches.
 *
 * @param horizons none without {@code --forward}
 * @param trades null without {@code --trades}
 * @param withTargets whether chart shapes are searched for, which have a target and a stop
 * @param charted whether there is a report, which draws the matches and the mean path after them
 * @param replacesMatches whether the results are the statistics
 * @param choice what chose the matches, whose indicators a report draws
 * @param noun what the ticks are called: "tick" or "bar"
 */
public record Study(
        List<Horizon> horizons,
        @Nullable TradeRules trades,
        boolean withTargets,
        boolean charted,
        boolean replacesMatches,
        Choice choice,
        String noun)
        implements Serializable {
    public static final Study NONE = new Study(List.of(), false, false, false);

    private static final int PATH_STEPS = 10;

    public Study(List<Horizon> horizons, boolean withTargets, boolean charted, boolean replacesMatches) {
        this(horizons, null, withTargets, charted, replacesMatches, Choice.ALL, "tick");
    }

    public Study trading(@Nullable TradeRules rules) {
        return new Study(horizons, rules, withTargets, charted, replacesMatches, choice, noun);
    }

    public Study after(Choice chosen) {
        return new Study(horizons, trades, withTargets, charted, replacesMatches, chosen, noun);
    }

    /** For ticks that have this name. */
    public Study counting(String ticksNoun) {
        List<Horizon> named =
                horizons.stream().map(horizon -> horizon.counting(ticksNoun)).toList();
        return new Study(named, trades, withTargets, charted, replacesMatches, choice, ticksNoun);
    }

    /** What must be read of each tick besides its time and price. */
    public TickParts parts() {
        return charted ? TickParts.ALL : new TickParts(trades != null, false);
    }

    /** Whether anything needs the ticks round the matches. */
    public boolean needsTicks() {
        return charted || !isEmpty();
    }

    public boolean isEmpty() {
        return horizons.isEmpty() && trades == null;
    }

    public boolean needsTimes() {
        return horizons.stream().anyMatch(Horizon::timed)
                || (trades != null && trades.hold() != null && trades.hold().timed());
    }

    /** The options that asked for it, for a message. */
    public String option() {
        return trades == null ? "--forward" : horizons.isEmpty() ? "--trades" : "--forward or --trades";
    }

    /** The columns of a match, and after them one for each horizon, and those of its trade. */
    public List<String> withForwardColumns(List<String> columns) {
        List<String> all = new ArrayList<>(columns);
        horizons.forEach(
                horizon -> all.add(horizons.size() == 1 ? "forward_pct" : "forward_" + horizon.label() + "_pct"));
        all.addAll(trades == null ? List.of() : Trade.COLUMNS);
        return List.copyOf(all);
    }

    /** The columns of {@link Statistics#rows}. */
    public List<String> statisticsColumns() {
        List<String> columns = new ArrayList<>(trades == null ? Edge.columns(withTargets) : TradeEdge.COLUMNS);
        if (choice.texts().group() != null) {
            columns.add(Statistics.GROUP_COLUMN, "group");
        }
        return List.copyOf(columns);
    }

    /** Where a path ends: at the longest horizon, and of ticks and times at the longest time. */
    Horizon pathEnd() {
        return horizons.stream()
                .max(Comparator.comparing(Horizon::timed).thenComparing(Horizon::length))
                .orElseThrow();
    }

    /** Even steps to the path's end, which is the last. */
    List<Horizon> pathSteps() {
        if (!charted || horizons.isEmpty()) {
            return List.of();
        }
        Horizon end = pathEnd();
        return LongStream.rangeClosed(1, PATH_STEPS)
                .map(step -> end.length() / PATH_STEPS * step + end.length() % PATH_STEPS * step / PATH_STEPS)
                .filter(length -> length > 0)
                .distinct()
                .mapToObj(end::cutTo)
                .toList();
    }
}
