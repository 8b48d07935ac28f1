package io.tickgrep.find.like;

import io.tickgrep.Decimal;
import io.tickgrep.Tick;
import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.fault.BadUsage;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The shape to look for, at one length.
 *
 * @param points one for each tick of a match, with a mean of 0 and a standard deviation of 1
 * @param name what it is, for messages: "the sketch"
 * @param origin null for a sketch
 */
public record Example(
        List<Double> points, String name, @Nullable Origin origin) implements Serializable {
    static final int LEAST_LENGTH = 5;
    public static final int MOST_LENGTH = 10_000;
    public static final int USUAL_LENGTH = 60;

    /** The ticks that an example was taken from, by their times. */
    public record Origin(String symbol, long from, long to, Decimal firstPrice, Decimal lastPrice)
            implements Serializable {
        /** A file that was cut from a symbol has another name, and is known by its ends. */
        boolean sharesTicksWith(Tick start, Tick end) {
            return symbol.equals(start.symbol())
                    ? start.epochNanoseconds() <= to && end.epochNanoseconds() >= from
                    : start.epochNanoseconds() == from
                            && end.epochNanoseconds() == to
                            && start.close().compareTo(firstPrice) == 0
                            && end.close().compareTo(lastPrice) == 0;
        }
    }

    public static Example ofSketch(List<Decimal> prices, int length) {
        return new Example(shape(prices, length, "the sketch"), "the sketch", null);
    }

    /** The ticks are of one symbol, in order. */
    public static Example ofTicks(List<Tick> ticks, int length, String name) {
        List<Double> points = shape(ticks.stream().map(Tick::close).toList(), length, name);
        Tick first = ticks.get(0);
        Tick last = ticks.get(ticks.size() - 1);
        return new Example(
                points,
                name,
                new Origin(
                        first.symbol(),
                        first.epochNanoseconds(),
                        last.epochNanoseconds(),
                        first.close(),
                        last.close()));
    }

    /** Joins the prices by straight lines, and takes evenly spaced points from the first to the last. */
    private static List<Double> shape(List<Decimal> prices, int length, String name) {
        if (prices.size() < LEAST_LENGTH) {
            throw new BadUsage("an example needs at least " + LEAST_LENGTH + " points, as nearly anything looks like"
                    + " fewer. This one, " + name + ", has " + prices.size() + ".");
        }
        double[] levels = prices.stream()
                .mapToDouble(price -> Correlation.step(prices.get(0), price))
                .toArray();
        double[] points = new double[length];
        for (int index = 0; index < length; index++) {
            double place = (double) index * (levels.length - 1) / (length - 1);
            int before = Math.min((int) place, levels.length - 2);
            points[index] = levels[before] + (place - before) * (levels[before + 1] - levels[before]);
        }
        double mean = Arrays.stream(points).sum() / length;
        double deviation = Math.sqrt(Arrays.stream(points)
                        .map(point -> (point - mean) * (point - mean))
                        .sum()
                / length);
        if (deviation == 0) {
            throw new BadUsage("the example, " + name + ", is flat"
                    + (Arrays.stream(levels).allMatch(level -> level == 0) ? "" : " at a length of " + length)
                    + ", so it has no shape to look for.");
        }
        return Arrays.stream(points)
                .mapToObj(point -> (point - mean) / deviation)
                .toList();
    }

    public int length() {
        return points.size();
    }

    public void write(StateWriter out) {
        out.list(points, out::real);
        out.text(name);
        out.optional(origin, ticks -> {
            out.text(ticks.symbol);
            out.time(ticks.from);
            out.time(ticks.to);
            out.decimal(ticks.firstPrice);
            out.decimal(ticks.lastPrice);
        });
    }

    public static Example read(StateReader in) {
        return new Example(
                in.list(in::real),
                in.text(),
                in.optional(() -> new Origin(in.text(), in.time(), in.time(), in.decimal(), in.decimal())));
    }
}
