package io.tickgrep;

import java.io.Serializable;
import java.util.List;

/**
 * How a match of a search by example looks like the example. It is a Flink POJO.
 *
 * @param similarity Pearson's correlation of their closes, from -1 to 1
 * @param forming true where the match ends at its symbol's last tick, so that a better one may yet overlap it
 * @param example a point for each tick of the match, moved and scaled to a mean of 0 and a standard deviation of 1
 * @param mean that of the match's closes
 * @param deviation their standard deviation
 */
public record Likeness(double similarity, boolean forming, List<Double> example, double mean, double deviation)
        implements Serializable {
    /** The example in the match's prices, to draw over it. */
    public double[] overlay() {
        return example.stream().mapToDouble(point -> mean + deviation * point).toArray();
    }
}
