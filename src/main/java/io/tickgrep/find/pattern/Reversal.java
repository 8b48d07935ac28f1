package io.tickgrep.find.pattern;

import io.tickgrep.Swing;
import io.tickgrep.find.series.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A shape that ends a trend. Its first swing point is where that trend began, and is no key point. */
interface Reversal extends Family {
    int TREND = 0;

    /** The trend is sought over this many of the shape's lengths. */
    int TREND_LENGTHS = 2;

    @Override
    List<String> points(Side side);

    @Override
    default List<String> steps(Side side) {
        return Stream.concat(Stream.of("trend"), points(side).stream()).toList();
    }

    /**
     * The trend begins at the highest of the highs from which the price came down to the shape's first low. There is
     * none where the price was about as low only a shape's length before.
     */
    @Override
    default List<Swing> candidate(Figure latest) {
        int last = latest.swings().size() - 1;
        int first = last + 1 - points(latest.side()).size();
        if (first < 1) {
            return List.of();
        }
        long length = latest.ticks(first, last);
        double low = latest.price(first) + 0.25 * (latest.price(first + 1) - latest.price(first));
        int trend = first - 1;
        for (int earlier = first - 2; earlier >= 0; earlier -= 2) {
            if (latest.atLeast(low, latest.price(earlier))) {
                if (latest.ticks(earlier, first) <= length) {
                    return List.of();
                }
                break;
            }
            if (earlier > 0
                    && latest.ticks(earlier - 1, first) <= TREND_LENGTHS * length
                    && latest.price(earlier - 1) > latest.price(trend)) {
                trend = earlier - 1;
            }
        }
        List<Swing> candidate = new ArrayList<>(latest.swings().subList(first - 1, last + 1));
        candidate.set(TREND, latest.swings().get(trend));
        candidate.set(TREND + 1, latest.joined(trend, first));
        return candidate;
    }

    /** How far the trend began above this point. Of a slow trend, only the share that is near the shape counts. */
    static double trendOver(Figure shape, int point) {
        double near = (double) TREND_LENGTHS * shape.ticks(1, shape.swings().size() - 1);
        double fall = (shape.price(TREND) - shape.price(1)) * Math.min(1, near / shape.ticks(TREND, 1));
        return shape.price(1) + fall - shape.price(point);
    }
}
