package io.tickgrep.write.report;

import io.tickgrep.Tick;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a chart shows of one match. The pattern, direction, status and group of --by may be empty.
 *
 * @param points in order of position
 * @param candles how many bars from the first make a candlestick; 0 for any other pattern
 * @param example what a search by example looked for, with a price for each position from the first; else empty
 * @param lastPrice that from which a trigger's distance is measured
 * @param forward the tick at each horizon that has one, and then a trade's entry and exit
 */
public record Drawing(
        String pattern,
        String direction,
        String status,
        String group,
        List<Spot> points,
        int candles,
        List<Double> example,
        List<Guide> lines,
        List<Level> levels,
        @Nullable BigDecimal lastPrice,
        List<Spot> forward) {

    /**
     * A labelled tick, drawn at its close.
     *
     * @param column what its label says before the price, such as the name of an unusual column
     */
    public record Spot(String label, Tick tick, String column) {}

    /** A straight line between two positions, such as a neckline. */
    public record Guide(String name, long from, double fromPrice, long to, double toPrice) {}

    /** A price that is drawn across the chart: a trigger, a target or a stop. */
    public record Level(String name, BigDecimal price) {}
}
