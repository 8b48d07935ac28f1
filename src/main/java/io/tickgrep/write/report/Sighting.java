package io.tickgrep.write.report;

import io.tickgrep.data.table.Row;
import java.util.function.Supplier;

/**
 * A match that a report may show. Most never are, so its row and its drawing are made on need.
 *
 * @param first the position of its first tick
 * @param last the position of the tick that made it known
 * @param reach the position of the furthest forward tick that its view is to show, or else the last
 * @param time that of the last tick, or its position where there are no times
 * @param move see {@link #move(double, double)}
 * @param result its row of the results
 */
public record Sighting(
        long first, long last, long reach, long time, double move, Supplier<Row> result, Supplier<Drawing> drawing) {

    /** The distance from a match's high to its low, as a share of whichever is further from zero. */
    public static double move(double low, double high) {
        return high > low ? (high - low) / Math.max(high, -low) : 0;
    }
}
