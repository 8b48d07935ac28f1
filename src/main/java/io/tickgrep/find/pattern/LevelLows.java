package io.tickgrep.find.pattern;

import io.tickgrep.ChartLine;
import io.tickgrep.find.series.Setup;
import io.tickgrep.find.series.Side;
import java.util.List;

/** The double and the triple bottom: level lows, with a neck between each two. */
@SuppressWarnings("ImmutableEnumChecker") // The lists are immutable.
public enum LevelLows implements Reversal {
    DOUBLE(2, "first_%s neck second_%s"),
    TRIPLE(3, "first_%s first_neck second_%s second_neck third_%s");

    private final int lastLow;
    private final List<String> bottoms;
    private final List<String> tops;

    LevelLows(int lows, String names) {
        lastLow = 2 * lows - 1;
        bottoms = List.of(names.replace("%s", "bottom").split(" "));
        tops = List.of(names.replace("%s", "top").split(" "));
    }

    @Override
    public List<String> points(Side side) {
        return side.choose(bottoms, tops);
    }

    @Override
    public Rules<Figure> rules() {
        return Rules.<Figure>none()
                .and("level lows or highs (--tolerance)", this::hasLevelLows)
                .and(
                        "a trend before it",
                        shape -> shape.atLeast(Reversal.trendOver(shape, neck(shape)), 0.4 * height(shape))
                                && shape.atLeast(shape.mean(1) - shape.price(1), 0.55 * height(shape)))
                .and("enough ticks", shape -> shape.lasts(1, 3, 8) && shape.lasts(lastLow - 2, lastLow, 8))
                .and("more height than noise", shape -> shape.standsOut(height(shape), 3))
                .and("legs that are no spikes", this::hasFullLegs)
                .and(
                        "necks of like height",
                        shape -> shape.atLeast(
                                0.35 * height(shape), Math.abs(shape.price(2) - shape.price(lastLow - 1))))
                .and(
                        "halves of like length",
                        shape -> shape.isEven(1, (1 + lastLow) / 2, lastLow, this == DOUBLE ? 3 : 2));
    }

    private boolean hasLevelLows(Figure shape) {
        double distance = 0.22 * height(shape);
        return shape.areLevel(1, lastLow, distance)
                && shape.areLevel(1, 3, distance)
                && shape.areLevel(lastLow - 2, lastLow, distance);
    }

    /** The closes of a straight leg lie half way up on average. Far from that, one of its ends is only a spike. */
    private boolean hasFullLegs(Figure shape) {
        double low = shape.price(shape.lowest(1, 3, lastLow));
        for (int point = 2; point <= lastLow; point++) {
            if (!shape.lasts(point - 1, point, 3) || !shape.atLeast(0.68 * height(shape), shape.mean(point) - low)) {
                return false;
            }
        }
        return shape.atLeast(shape.upright(shape.joined(1, lastLow).meanPrice()) - low, 0.4 * height(shape));
    }

    private double height(Figure shape) {
        return shape.price(neck(shape)) - shape.price(shape.lowest(1, 3, lastLow));
    }

    private int neck(Figure shape) {
        return shape.price(lastLow - 1) > shape.price(2) ? lastLow - 1 : 2;
    }

    @Override
    public Setup setup(String pattern, Figure shape) {
        ChartLine neckline = shape.line("neckline", neck(shape), neck(shape));
        int lowest = shape.lowest(1, 3, lastLow);
        return oneWay(pattern, shape, List.of(neckline), lowest, shape.distance(neckline, lowest));
    }
}
