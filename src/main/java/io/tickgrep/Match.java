package io.tickgrep;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a pattern found. It is a Flink POJO.
 *
 * @param pattern its name, such as {@code v-shape}
 * @param names the name of each key point, such as {@code bottom}
 * @param points the key points, in time order
 * @param steps the falls of a V, the rises of a peak or the low ticks of a rebound; otherwise 0
 * @param decidedBy the tick at which the match became known; for a shape that is forming, the latest
 * @param breakout null unless the pattern is a chart shape
 * @param likeness null unless the search is by example
 * @param event null unless the search is for {@link Patterns#events}
 * @param shown the columns of {@link Patterns#show} and {@link Patterns#outcomes} by name, spelled as in CSV; one that is NULL is left out
 */
public record Match(
        String pattern,
        Direction direction,
        List<String> names,
        List<Tick> points,
        long steps,
        Tick decidedBy,
        @Nullable Breakout breakout,
        @Nullable Likeness likeness,
        @Nullable ShapeEvent event,
        Map<String, String> shown)
        implements Serializable {
    /** One with no likeness, event or shown columns. */
    public Match(
            String pattern,
            Direction direction,
            List<String> names,
            List<Tick> points,
            long steps,
            Tick decidedBy,
            @Nullable Breakout breakout) {
        this(pattern, direction, names, points, steps, decidedBy, breakout, null, null, Map.of());
    }

    Match withShown(Map<String, String> columns) {
        return new Match(pattern, direction, names, points, steps, decidedBy, breakout, likeness, event, columns);
    }

    /** This match, as one of a search by example. */
    public Match withLikeness(Likeness alike) {
        return new Match(pattern, direction, names, points, steps, decidedBy, breakout, alike, event, shown);
    }

    /** This match, as it stood at a change in its life. */
    public Match withEvent(ShapeEvent change) {
        return new Match(pattern, direction, names, points, steps, decidedBy, breakout, likeness, change, shown);
    }

    /** The symbol whose ticks these are. */
    public String symbol() {
        return decidedBy.symbol();
    }

    /** The key point of this name; the first, where a step of your own pattern took several. */
    public Tick point(String name) {
        int index = names.indexOf(name);
        if (index < 0) {
            throw new IllegalArgumentException(pattern + " has no point " + name + ", only " + names);
        }
        return points.get(index);
    }

    /** The first key point. */
    public Tick start() {
        return points.get(0);
    }

    /** Whether it is a chart shape that still waits for its breakout, or a likeness at the last tick. */
    public boolean isForming() {
        return (breakout != null && breakout.forming()) || (likeness != null && likeness.forming());
    }
}
