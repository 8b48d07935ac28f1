package io.tickgrep.study;

import io.tickgrep.clean.TickParts;
import io.tickgrep.find.choose.Choice;
import java.io.Serializable;
import java.util.Comparator;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * What is asked about the time after the matches.
 *
 * @param horizons none without {@code --forward}
 * @param withTargets whether chart shapes are searched for, which have a target and a stop
 * @param charted whether there is a report, which draws the matches and the mean path after them
 * @param replacesMatches whether the results are the statistics
 * @param choice what chose the matches, whose indicators a report draws
 */
public record Study(
        List<Horizon> horizons, boolean withTargets, boolean charted, boolean replacesMatches, Choice choice)
        implements Serializable {
    public static final Study NONE = new Study(List.of(), false, false, false);

    private static final int PATH_STEPS = 10;

    public Study(List<Horizon> horizons, boolean withTargets, boolean charted, boolean replacesMatches) {
        this(horizons, withTargets, charted, replacesMatches, Choice.ALL);
    }

    public Study after(Choice chosen) {
        return new Study(horizons, withTargets, charted, replacesMatches, chosen);
    }

    /** What must be read of each tick besides its time and price. */
    public TickParts parts() {
        return charted ? TickParts.ALL : TickParts.NONE;
    }

    /** Whether anything needs the ticks round the matches. */
    public boolean needsTicks() {
        return charted || !isEmpty();
    }

    public boolean isEmpty() {
        return horizons.isEmpty();
    }

    public boolean needsTimes() {
        return horizons.stream().anyMatch(Horizon::timed);
    }

    /** The columns of a match, and after them one for each horizon. */
    public List<String> withForwardColumns(List<String> columns) {
        Stream<String> forward = horizons.stream()
                .map(horizon -> horizons.size() == 1 ? "forward_pct" : "forward_" + horizon.label() + "_pct");
        return Stream.concat(columns.stream(), forward).toList();
    }

    /** Where a path ends: at the longest horizon, and of ticks and times at the longest time. */
    public Horizon pathEnd() {
        return horizons.stream()
                .max(Comparator.comparing(Horizon::timed).thenComparing(Horizon::length))
                .orElseThrow();
    }

    /** Even steps to the path's end, which is the last. */
    List<Horizon> pathSteps() {
        if (!charted || isEmpty()) {
            return List.of();
        }
        Horizon end = pathEnd();
        return LongStream.rangeClosed(1, PATH_STEPS)
                .map(step -> end.length() / PATH_STEPS * step + end.length() % PATH_STEPS * step / PATH_STEPS)
                .filter(length -> length > 0)
                .distinct()
                .mapToObj(length -> length == end.length() ? end : new Horizon("", length, end.timed()))
                .toList();
    }
}
