package io.tickgrep.find.pattern;

import io.tickgrep.ChartLine;
import io.tickgrep.Direction;
import io.tickgrep.Swing;
import io.tickgrep.find.series.Setup;
import io.tickgrep.find.series.Side;
import java.math.BigDecimal;
import java.util.List;

/** The shapes between two lines. Each has six swing points, three on each line, and may break out either way. */
public enum TwoLines implements Family {
    RECTANGLE(0, 0),
    ASCENDING_TRIANGLE(0, 1),
    DESCENDING_TRIANGLE(-1, 0),
    SYMMETRICAL_TRIANGLE(-1, 1),
    RISING_WEDGE(1, 1),
    FALLING_WEDGE(-1, -1),
    BROADENING(1, -1);

    private static final List<String> STEPS = List.of("first", "second", "third", "fourth", "fifth", "sixth");
    private static final List<String> HIGH_FIRST =
            List.of("first_high", "first_low", "second_high", "second_low", "third_high", "third_low");
    private static final List<String> LOW_FIRST =
            List.of("first_low", "first_high", "second_low", "second_high", "third_low", "third_high");
    private static final int LAST = 5;

    /** How far a swing may lie from its line, as a share of the width. */
    private static final double NEAR = 0.15;

    /** Where the lines converge or part, the most that the gap at one end may be of that at the other. */
    private static final double NARROW_END = 0.62;

    private final int upperSlope;
    private final int lowerSlope;

    TwoLines(int upperSlope, int lowerSlope) {
        this.upperSlope = upperSlope;
        this.lowerSlope = lowerSlope;
    }

    @Override
    public List<String> steps(Side side) {
        return STEPS;
    }

    @Override
    public List<String> points(Side side) {
        return HIGH_FIRST;
    }

    @Override
    public boolean breaksEitherWay() {
        return true;
    }

    @Override
    public List<Swing> candidate(Figure latest) {
        int size = latest.swings().size();
        return size < STEPS.size() ? List.of() : List.copyOf(latest.swings().subList(size - STEPS.size(), size));
    }

    @Override
    public Rules<Figure> rules() {
        return Rules.<Figure>none()
                .and("enough ticks", shape -> shape.lasts(0, LAST, 20))
                .and("legs of like length", TwoLines::hasEvenLegs)
                .and("swings on two lines", this::touchesLines)
                .and("the slopes of its lines", this::hasItsSlopes)
                .and("lines that converge or part", this::hasItsGaps);
    }

    private boolean hasItsSlopes(Figure shape) {
        if (slope(shape, high(shape)) != upperSlope || slope(shape, low(shape)) != lowerSlope) {
            return false;
        }
        double one = Math.abs(line(shape, 0).slope());
        double other = Math.abs(line(shape, 1).slope());
        return this != SYMMETRICAL_TRIANGLE || shape.atLeast(Math.min(one, other), 0.4 * Math.max(one, other));
    }

    private boolean hasItsGaps(Figure shape) {
        return switch (this) {
            case RECTANGLE -> true;
            case BROADENING -> shape.atLeast(NARROW_END * gap(shape, LAST), gap(shape, 0));
            // A thin, steep wedge looks like a channel.
            default ->
                shape.atLeast(NARROW_END * gap(shape, 0), gap(shape, LAST))
                        && shape.atLeast(gap(shape, 0), 0.42 * shape.height());
        };
    }

    private static boolean hasEvenLegs(Figure shape) {
        double longest = 0.4 * shape.ticks(0, LAST);
        for (int point = 0; point < LAST; point++) {
            if (!shape.lasts(point, point + 1, 2) || shape.ticks(point, point + 1) > longest) {
                return false;
            }
        }
        return true;
    }

    private boolean touchesLines(Figure shape) {
        double firstGap = gap(shape, 0);
        double lastGap = gap(shape, LAST);
        double width = Math.min(shape.height(), Math.max(firstGap, lastGap));
        double near = (this == RECTANGLE ? 1.25 : 1) * NEAR * width;
        return shape.atLeast(near, Math.abs(shape.over(0, 4, 2)))
                && shape.atLeast(near, Math.abs(shape.over(1, LAST, 3)))
                && shape.atLeast(Math.min(firstGap, lastGap), NEAR * width);
    }

    /** Of the line that starts at this point: 0 where it is flat. */
    private int slope(Figure shape, int from) {
        // With no sloping line to be told from, a rectangle's may be rougher.
        double flat = (this == RECTANGLE ? 0.2 : 0.1) * shape.height();
        return shape.areLevel(from, from + 4, flat)
                ? 0
                : (int) Math.signum(line(shape, from).slope());
    }

    private static double gap(Figure shape, int point) {
        return shape.over(low(shape), low(shape) + 4, point) - shape.over(high(shape), high(shape) + 4, point);
    }

    private static ChartLine line(Figure shape, int from) {
        return shape.line(from == high(shape) ? "resistance" : "support", from, from + 4);
    }

    private static int high(Figure shape) {
        return shape.swings().get(0).high() ? 0 : 1;
    }

    private static int low(Figure shape) {
        return 1 - high(shape);
    }

    @Override
    public Setup setup(String pattern, Figure shape) {
        int top = shape.highest(high(shape), high(shape) + 2, high(shape) + 4);
        int bottom = shape.lowest(low(shape), low(shape) + 2, low(shape) + 4);
        // A flat line is drawn level, so that a breakout clears all three of its swings.
        ChartLine upper = upperSlope == 0 ? shape.line("resistance", top, top) : line(shape, high(shape));
        ChartLine lower = lowerSlope == 0 ? shape.line("support", bottom, bottom) : line(shape, low(shape));
        int widest = this == BROADENING ? LAST : 0;
        BigDecimal width = upper.priceAt(shape.position(widest)).subtract(lower.priceAt(shape.position(widest)));
        // Lines that part soon run far from the price.
        long patience = shape.ticks(0, LAST) / (this == BROADENING ? 2 : 1);
        double closing = lower.slope() - upper.slope();
        if (closing > 0) {
            // It lapses where its lines meet. The margin keeps an apex on a whole tick from rounding either way.
            double gap = shape.over(lower, LAST) - shape.over(upper, LAST);
            patience = Math.min(patience, (long) (gap / closing - 1e-6));
        }
        return new Setup(
                pattern,
                high(shape) == 0 ? HIGH_FIRST : LOW_FIRST,
                shape.swings().stream().map(Swing::tick).toList(),
                List.of(upper, lower),
                List.of(
                        new Setup.Exit(Direction.BULLISH, upper, lower, width),
                        new Setup.Exit(Direction.BEARISH, lower, upper, width)),
                shape.position(LAST) + patience);
    }
}
