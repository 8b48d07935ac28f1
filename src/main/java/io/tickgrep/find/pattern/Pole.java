package io.tickgrep.find.pattern;

import io.tickgrep.ChartLine;
import io.tickgrep.Swing;
import io.tickgrep.find.series.Setup;
import io.tickgrep.find.series.Side;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** A steep rise, then a short pause near its top: between parallel lines in a flag, and converging ones in a pennant. */
public enum Pole implements Family {
    FLAG,
    PENNANT;

    private static final List<String> STEPS =
            List.of("pole_start", "pole_end", "first_pullback", "rally", "second_pullback");
    private static final int START = 0;
    private static final int TOP = 1;
    private static final int FIRST_LOW = 2;
    private static final int RALLY = 3;
    private static final int SECOND_LOW = 4;

    @Override
    public List<String> steps(Side side) {
        return STEPS;
    }

    /** The pole reaches back over small swings for as long as it stays steep. */
    @Override
    public List<Swing> candidate(Figure latest) {
        int top = latest.swings().size() - 4;
        if (top < 1) {
            return List.of();
        }
        int start = top - 1;
        while (start >= 2
                && latest.price(start - 1) < latest.price(top)
                && latest.atLeast(steepness(latest, start - 2, start), 0.5 * steepness(latest, start, top))) {
            start -= 2;
        }
        List<Swing> candidate = new ArrayList<>(latest.swings().subList(top - 1, top + 4));
        candidate.set(START, latest.swings().get(start));
        candidate.set(TOP, latest.joined(start, top));
        return candidate;
    }

    private static double steepness(Figure shape, int from, int to) {
        return (shape.price(to) - shape.price(from)) / Math.max(1, shape.ticks(from, to));
    }

    @Override
    public Rules<Figure> rules() {
        return Rules.<Figure>none()
                .and("a tall pole", shape -> shape.atLeast(0.5 * pole(shape), depth(shape)))
                .and(
                        "a pole that is no wick",
                        shape -> shape.atLeast(shape.price(TOP) - shape.mean(TOP), 0.25 * pole(shape)))
                .and("a pause below the pole's end", shape -> shape.atLeast(shape.price(TOP), shape.price(RALLY)))
                .and(
                        "a steep pole",
                        shape -> shape.ticks(START, TOP) <= 2.5 * shape.ticks(TOP, SECOND_LOW)
                                && shape.atLeast(
                                        steepness(shape, START, TOP),
                                        0.35 * shape.swings().get(START).range()))
                .and("a short pause", shape -> shape.ticks(TOP, SECOND_LOW) <= 2 * shape.ticks(START, TOP))
                .and(
                        "enough ticks",
                        shape -> shape.lasts(TOP, SECOND_LOW, 6)
                                && shape.lasts(TOP, RALLY, 3)
                                && shape.lasts(FIRST_LOW, SECOND_LOW, 3))
                .and(
                        "legs of like length",
                        shape -> shape.ticks(TOP, RALLY) >= 0.4 * shape.ticks(TOP, SECOND_LOW)
                                && shape.ticks(FIRST_LOW, SECOND_LOW) >= 0.4 * shape.ticks(TOP, SECOND_LOW))
                .and("the slopes of its lines", this::hasItsLines);
    }

    private boolean hasItsLines(Figure shape) {
        double firstGap = shape.over(lower(shape), TOP);
        double lastGap = -shape.over(upper(shape), SECOND_LOW);
        double lowsRise = shape.price(SECOND_LOW) - shape.price(FIRST_LOW);
        if (this == PENNANT) {
            return shape.atLeast(0.65 * firstGap, lastGap)
                    && shape.atLeast(lastGap, 0.1 * firstGap)
                    && shape.atLeast(lowsRise, 0.05 * firstGap);
        }
        return !shape.atLeast(0.65 * firstGap, lastGap)
                && shape.atLeast(1.4 * firstGap, lastGap)
                && shape.atLeast(0.1 * firstGap, lowsRise);
    }

    private static double pole(Figure shape) {
        return shape.price(TOP) - shape.price(START);
    }

    private static double depth(Figure shape) {
        return shape.price(TOP) - shape.price(shape.lowest(FIRST_LOW, SECOND_LOW));
    }

    private static ChartLine upper(Figure shape) {
        return shape.line(shape.side().choose("resistance", "support"), TOP, RALLY);
    }

    private static ChartLine lower(Figure shape) {
        return shape.line(shape.side().choose("support", "resistance"), FIRST_LOW, SECOND_LOW);
    }

    @Override
    public Setup setup(String pattern, Figure shape) {
        BigDecimal pole = shape.distance(shape.line("", TOP, TOP), START);
        return oneWay(pattern, shape, List.of(upper(shape), lower(shape)), shape.lowest(FIRST_LOW, SECOND_LOW), pole)
                .lapsingBy(shape.position(SECOND_LOW) + shape.ticks(TOP, SECOND_LOW));
    }
}
