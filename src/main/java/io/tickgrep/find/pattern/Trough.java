package io.tickgrep.find.pattern;

import io.tickgrep.Match;
import io.tickgrep.Tick;
import io.tickgrep.find.series.Side;
import io.tickgrep.find.series.Signal;
import java.util.List;

/** The three points of a V, or upside down those of a peak, and the steps from the start to the turn. */
public record Trough(Tick start, Tick turn, Tick end, long steps) {
    private static final List<String> BOTTOM = List.of("start", "bottom", "end");
    private static final List<String> TOP = List.of("start", "top", "end");

    public static List<String> names(Side side) {
        return side.choose(BOTTOM, TOP);
    }

    Signal found(String pattern, Side side, Tick decidedBy) {
        return new Signal.Found(
                new Match(pattern, side.direction(), names(side), List.of(start, turn, end), steps, decidedBy, null));
    }
}
