package io.tickgrep.find.pattern;

import io.tickgrep.ChartLine;
import io.tickgrep.find.series.Setup;
import io.tickgrep.find.series.Side;
import java.util.List;

/** Three lows, of which the middle one stands out, and the two necks between them. */
public record HeadAndShoulders() implements Reversal {
    private static final List<String> POINTS =
            List.of("left_shoulder", "left_neck", "head", "right_neck", "right_shoulder");
    private static final int LEFT_SHOULDER = 1;
    private static final int LEFT_NECK = 2;
    private static final int HEAD = 3;
    private static final int RIGHT_NECK = 4;
    private static final int RIGHT_SHOULDER = 5;

    @Override
    public List<String> points(Side side) {
        return POINTS;
    }

    @Override
    public Rules<Figure> rules() {
        return Rules.<Figure>none()
                .and(
                        "a head that stands out",
                        shape -> isShoulder(shape, LEFT_SHOULDER) && isShoulder(shape, RIGHT_SHOULDER))
                .and(
                        "level shoulders (--tolerance)",
                        shape -> shape.areLevel(LEFT_SHOULDER, RIGHT_SHOULDER, 0.35 * height(shape)))
                .and(
                        "necks of like height",
                        shape -> shape.atLeast(
                                0.3 * height(shape), Math.abs(shape.price(LEFT_NECK) - shape.price(RIGHT_NECK))))
                .and(
                        "a trend before it",
                        shape -> shape.atLeast(Reversal.trendOver(shape, LEFT_NECK), 0.2 * height(shape)))
                .and(
                        "enough ticks",
                        shape -> shape.lasts(LEFT_SHOULDER, RIGHT_SHOULDER, 15)
                                && shape.lasts(LEFT_SHOULDER, LEFT_NECK, 2)
                                && shape.lasts(RIGHT_NECK, RIGHT_SHOULDER, 2))
                .and("more height than noise", shape -> shape.standsOut(height(shape), 3.5))
                .and("halves of like length", shape -> shape.isEven(LEFT_SHOULDER, HEAD, RIGHT_SHOULDER, 2.2));
    }

    private static boolean isShoulder(Figure shape, int shoulder) {
        double overHead = shape.price(shoulder) - shape.price(HEAD);
        if (overHead <= 0) {
            return false;
        }
        double height = height(shape);
        double depth = -shape.over(neckline(shape), shoulder);
        return shape.atLeast(overHead, 0.18 * height)
                && shape.atLeast(depth, 0.35 * height)
                && shape.atLeast(0.85 * height, depth);
    }

    private static double height(Figure shape) {
        return -shape.over(neckline(shape), HEAD);
    }

    private static ChartLine neckline(Figure shape) {
        return shape.line("neckline", LEFT_NECK, RIGHT_NECK);
    }

    @Override
    public Setup setup(String pattern, Figure shape) {
        ChartLine neckline = neckline(shape);
        return oneWay(pattern, shape, List.of(neckline), RIGHT_SHOULDER, shape.distance(neckline, HEAD));
    }
}
