package io.tickgrep.find.pattern;

import io.tickgrep.ChartLine;
import io.tickgrep.Swing;
import io.tickgrep.Tick;
import io.tickgrep.find.series.Amount;
import io.tickgrep.find.series.Rounding;
import io.tickgrep.find.series.Side;
import java.math.BigDecimal;
import java.util.List;

/** The swing points of a candidate for a chart shape. A top is measured upside down, so rules are written for bottoms. */
final class Figure {
    private final List<Swing> swings;
    private final Side side;
    private final ShapeSizes sizes;

    /** Rules ask for the same few prices again and again, so each is worked out once. It is 0 until then. */
    private final double[] prices;

    Figure(List<Swing> swings, Side side, ShapeSizes sizes) {
        this.swings = swings;
        this.side = side;
        this.sizes = sizes;
        prices = new double[swings.size()];
    }

    List<Swing> swings() {
        return swings;
    }

    Side side() {
        return side;
    }

    Tick tick(int point) {
        return swings.get(point).tick();
    }

    double price(int point) {
        if (prices[point] == 0) {
            prices[point] = upright(tick(point).close().approximate());
        }
        return prices[point];
    }

    double upright(double price) {
        return -side.sign() * price;
    }

    long position(int point) {
        return tick(point).position();
    }

    long ticks(int from, int to) {
        return position(to) - position(from);
    }

    ChartLine line(String name, int from, int to) {
        return new ChartLine(name, tick(from), tick(to));
    }

    /** How far a point is above a line. */
    double over(ChartLine line, int point) {
        return price(point) - upright(line.approximateAt(position(point)));
    }

    /** The same, for the line through two of its points. */
    double over(int from, int to, int point) {
        long run = ticks(from, to);
        double slope = run == 0 ? 0 : (price(to) - price(from)) / run;
        return price(point) - (price(from) + slope * ticks(from, point));
    }

    /** The distance from its lowest point to its highest. */
    double height() {
        double low = price(0);
        double high = low;
        for (int point = 1; point < prices.length; point++) {
            low = Math.min(low, price(point));
            high = Math.max(high, price(point));
        }
        return high - low;
    }

    /** The exact distance from a point to a line. */
    BigDecimal distance(ChartLine line, int point) {
        return line.priceAt(position(point)).subtract(tick(point).price()).abs();
    }

    boolean atLeast(double figure, double bound) {
        return Rounding.isAtLeast(figure, bound, price(0));
    }

    /** Whether two points differ by no more than the user's tolerance, or else than the given distance. */
    boolean areLevel(int first, int second, double distance) {
        Amount tolerance = sizes.tolerance();
        return tolerance == null
                ? atLeast(distance, Math.abs(price(first) - price(second)))
                : tolerance.compareDistance(tick(first).close(), tick(second).close()) <= 0;
    }

    /** A few ticks of noise are no shape. A user who fixes the swing in price has said what noise is. */
    boolean lasts(int from, int to, int leastTicks) {
        return ticks(from, to) >= (sizes.swing() instanceof Amount ? 1 : leastTicks);
    }

    /** Whether a distance is so many average ranges, and so more than the wicks of a few bars. */
    boolean standsOut(double distance, double ranges) {
        return atLeast(
                distance,
                ranges * swings.stream().mapToDouble(Swing::range).average().orElse(0));
    }

    /** Whether neither of two stretches, which meet at the middle point, lasts over so many times the other. */
    boolean isEven(int from, int middle, int to, double ratio) {
        return ticks(from, middle) <= ratio * ticks(middle, to) && ticks(middle, to) <= ratio * ticks(from, middle);
    }

    /** The first of the lowest of these points. */
    int lowest(int... points) {
        int lowest = points[0];
        for (int point : points) {
            lowest = price(point) < price(lowest) ? point : lowest;
        }
        return lowest;
    }

    /** The first of the highest of these points. */
    int highest(int... points) {
        return new Figure(swings, side.opposite(), sizes).lowest(points);
    }

    /** The last of these swing points, as the end of one leg from the first. */
    Swing joined(int from, int to) {
        double sum = 0;
        for (int point = from + 1; point <= to; point++) {
            sum += swings.get(point).meanPrice() * ticks(point - 1, point);
        }
        Swing end = swings.get(to);
        return new Swing(
                end.tick(), end.high(), end.confirmedBy(), end.range(), sum / Math.max(1, ticks(from, to)), false);
    }

    /** The mean of the closes in the leg that ends at this point. */
    double mean(int point) {
        return upright(swings.get(point).meanPrice());
    }
}
