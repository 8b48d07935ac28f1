package io.tickgrep.find.pattern;

import io.tickgrep.ChartLine;
import io.tickgrep.Swing;
import io.tickgrep.find.series.Setup;
import io.tickgrep.find.series.Side;
import java.util.List;

/** A round dip between two level rims, then a small one. */
public record CupAndHandle() implements Family {
    private static final List<String> STEPS = List.of("left_rim", "bottom", "right_rim", "handle");
    private static final int LEFT_RIM = 0;
    private static final int BOTTOM = 1;
    private static final int RIGHT_RIM = 2;
    private static final int HANDLE = 3;

    @Override
    public List<String> steps(Side side) {
        return STEPS;
    }

    /**
     * The left rim is the earliest high that is level with the right one, and above all that lie between them.
     * A bounce on the way down is no rim.
     */
    @Override
    public List<Swing> candidate(Figure latest) {
        int right = latest.swings().size() - 2;
        if (right < 2) {
            return List.of();
        }
        int left = right - 2;
        int bottom = right - 1;
        int lowest = bottom;
        double highest = latest.price(left);
        for (int high = right - 4; high >= 0 && highest < latest.price(right); high -= 2) {
            lowest = latest.lowest(high + 1, lowest);
            if (latest.price(high) > highest
                    && latest.areLevel(high, right, 0.2 * (latest.price(right) - latest.price(lowest)))) {
                left = high;
                bottom = lowest;
            }
            highest = Math.max(highest, latest.price(high));
        }
        double over = latest.price(left) + 0.4 * (latest.price(left) - latest.price(bottom));
        for (int high = left - 2;
                high >= 0 && 2 * latest.ticks(high + 1, left) <= latest.ticks(left, right);
                high -= 2) {
            if (!latest.atLeast(over, latest.price(high))) {
                return List.of();
            }
        }
        return List.of(
                latest.swings().get(left),
                latest.joined(left, bottom),
                latest.joined(bottom, right),
                latest.swings().get(right + 1));
    }

    @Override
    public Rules<Figure> rules() {
        return Rules.<Figure>none()
                .and("level rims (--tolerance)", shape -> shape.areLevel(LEFT_RIM, RIGHT_RIM, 0.2 * depth(shape)))
                .and("enough ticks", shape -> shape.lasts(LEFT_RIM, RIGHT_RIM, 20) && shape.lasts(RIGHT_RIM, HANDLE, 2))
                .and("more height than noise", shape -> shape.standsOut(depth(shape), 4))
                .and("a small handle", CupAndHandle::hasSmallHandle)
                .and("halves of like length", shape -> shape.isEven(LEFT_RIM, BOTTOM, RIGHT_RIM, 2.2))
                .and("a round cup", shape -> isRound(shape, BOTTOM) && isRound(shape, RIGHT_RIM));
    }

    private static boolean hasSmallHandle(Figure shape) {
        double handle = shape.price(RIGHT_RIM) - shape.price(HANDLE);
        return shape.atLeast(0.5 * depth(shape), handle)
                && shape.atLeast(handle, 0.12 * depth(shape))
                && shape.ticks(RIGHT_RIM, HANDLE) <= 0.4 * shape.ticks(LEFT_RIM, RIGHT_RIM);
    }

    /** The closes of a straight side lie half way down on average, and those of a bowl two thirds. */
    private static boolean isRound(Figure shape, int end) {
        double rim = shape.price(end == BOTTOM ? LEFT_RIM : RIGHT_RIM);
        return shape.atLeast(rim - shape.mean(end), 0.54 * (rim - shape.price(BOTTOM)));
    }

    private static double depth(Figure shape) {
        return shape.price(RIGHT_RIM) - shape.price(BOTTOM);
    }

    @Override
    public Setup setup(String pattern, Figure shape) {
        ChartLine rim = shape.line("rim", RIGHT_RIM, RIGHT_RIM);
        return oneWay(pattern, shape, List.of(rim), HANDLE, shape.distance(rim, BOTTOM))
                .lapsingBy(shape.position(HANDLE) + shape.ticks(LEFT_RIM, RIGHT_RIM) / 2);
    }
}
