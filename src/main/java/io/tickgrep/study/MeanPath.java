package io.tickgrep.study;

import java.util.List;

/** The mean return on the way to a horizon, after one kind of match and after any tick. */
public record MeanPath(Kind kind, Horizon end, List<Stage> stages) {
    /** The share is that of the way to the end, and the count that of the matches which have a return this far. */
    public record Stage(double share, double mean, double base, long count, Horizon horizon) {}
}
