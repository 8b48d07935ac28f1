package io.tickgrep.find.catalog;

import io.tickgrep.Direction;
import io.tickgrep.find.columns.Measure;
import io.tickgrep.find.columns.ResultLayout;
import io.tickgrep.find.pattern.ChartShape;
import io.tickgrep.find.pattern.CupAndHandle;
import io.tickgrep.find.pattern.Family;
import io.tickgrep.find.pattern.HeadAndShoulders;
import io.tickgrep.find.pattern.LevelLows;
import io.tickgrep.find.pattern.Pole;
import io.tickgrep.find.pattern.ShapeSizes;
import io.tickgrep.find.pattern.TwoLines;
import io.tickgrep.find.series.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The shapes that are drawn on swing points, and confirmed by a breakout. */
final class ChartShapes {
    private static final String DOUBLE = """
            \\         /
             \\ --*---/--
              \\ / \\ /
               *   *
            """;
    private static final String TRIPLE = """
            \\             /
             \\ --*---*---/--
              \\ / \\ / \\ /
               *   *   *
            """;
    private static final String SHOULDERS = """
            \\---*-----*---/--
             \\ / \\   / \\ /
              *   \\ /   *
                   *
            """;
    private static final String RECTANGLE = """
            *-----*-----*-----
             \\   / \\   / \\
              \\ /   \\ /   \\
            ---*-----*-----*--
            """;
    private static final String ASCENDING_TRIANGLE = """
            *-------*-----*---
             \\     / \\   / \\
              \\   /   \\ /   *
               \\ /     *
                *
            """;
    private static final String SYMMETRICAL_TRIANGLE = """
            *
             \\         *
              \\       / \\     *
               \\     /   \\   / \\
                \\   /     \\ /   *
                 \\ /       *
                  *
            """;
    private static final String RISING_WEDGE = """
                            *
                     *     / \\
            *       / \\   /   *
             \\     /   \\ /
              \\   /     *
               \\ /
                *
            """;
    private static final String BROADENING = """
                          *
                 *       / \\
            *   / \\     /   \\
             \\ /   \\   /     \\
              *     \\ /       \\
                     *         \\
                                *
            """;
    private static final String FLAG = """
               *\\  *     /
              /  \\/ \\  /
             /    *  \\/
            *         *
            """;
    private static final String PENNANT = """
               *\\       /
              /  \\ /*\\ /
             /    *   *
            *
            """;
    private static final String CUP = """
            *-----------*---/--
             \\         / \\ /
              \\       /   *
               '--*--'
            """;

    static final List<PatternType> ALL = List.of(
            bottom(
                    "double-bottom",
                    "After a fall, two level lows; confirmed above the high between them.",
                    LevelLows.DOUBLE,
                    DOUBLE),
            top(
                    "double-top",
                    "After a rise, two level highs; confirmed below the low between them.",
                    LevelLows.DOUBLE,
                    DOUBLE),
            bottom(
                    "triple-bottom",
                    "After a fall, three level lows; confirmed above the highs between them.",
                    LevelLows.TRIPLE,
                    TRIPLE),
            top(
                    "triple-top",
                    "After a rise, three level highs; confirmed below the lows between them.",
                    LevelLows.TRIPLE,
                    TRIPLE),
            top(
                    "head-and-shoulders",
                    "After a rise, a high between two lower ones; confirmed below the neckline.",
                    new HeadAndShoulders(),
                    SHOULDERS),
            bottom(
                    "inverse-head-and-shoulders",
                    "After a fall, a low between two higher ones; confirmed above the neckline.",
                    new HeadAndShoulders(),
                    SHOULDERS),
            twoLines(TwoLines.RECTANGLE, "Level highs and level lows.", RECTANGLE),
            twoLines(TwoLines.ASCENDING_TRIANGLE, "Level highs and rising lows.", ASCENDING_TRIANGLE),
            twoLines(
                    TwoLines.DESCENDING_TRIANGLE,
                    "Falling highs and level lows.",
                    PatternType.upsideDown(ASCENDING_TRIANGLE)),
            twoLines(TwoLines.SYMMETRICAL_TRIANGLE, "Falling highs and rising lows.", SYMMETRICAL_TRIANGLE),
            twoLines(TwoLines.RISING_WEDGE, "Rising highs, and lows that rise faster.", RISING_WEDGE),
            twoLines(
                    TwoLines.FALLING_WEDGE,
                    "Falling lows, and highs that fall faster.",
                    PatternType.upsideDown(RISING_WEDGE)),
            twoLines(TwoLines.BROADENING, "Rising highs and falling lows.", BROADENING),
            bottom("bull-flag", "A steep rise, then a short pause between parallel lines.", Pole.FLAG, FLAG),
            top("bear-flag", "A steep fall, then a short pause between parallel lines.", Pole.FLAG, FLAG),
            bottom("bull-pennant", "A steep rise, then a short pause between converging lines.", Pole.PENNANT, PENNANT),
            top("bear-pennant", "A steep fall, then a short pause between converging lines.", Pole.PENNANT, PENNANT),
            bottom(
                    "cup-and-handle",
                    "A round dip between level rims, then a small one; confirmed above the rim.",
                    new CupAndHandle(),
                    CUP));

    private ChartShapes() {}

    private static PatternType bottom(String name, String summary, Family family, String sketch) {
        return shape(name, summary, Side.BOTTOM, family, sketch);
    }

    private static PatternType top(String name, String summary, Family family, String sketch) {
        return shape(name, summary, Side.TOP, family, PatternType.upsideDown(sketch));
    }

    private static PatternType twoLines(TwoLines family, String summary, String sketch) {
        String name = family.name().toLowerCase(Locale.ROOT).replace('_', '-');
        return bottom(name, summary + " It may break out either way.", family, sketch);
    }

    private static PatternType shape(String name, String summary, Side side, Family family, String sketch) {
        List<Measure> measures = new ArrayList<>(List.of(
                Measure.CONFIRMED_TIME,
                Measure.CONFIRMED_PRICE,
                Measure.TARGET_PRICE,
                Measure.STOP_PRICE,
                Measure.TRIGGER_PRICE));
        if (family.breaksEitherWay()) {
            measures.add(0, Measure.DIRECTION);
        }
        return new PatternType(
                name,
                summary,
                sketch,
                List.of(PatternOption.SWING, PatternOption.TOLERANCE),
                family.breaksEitherWay() ? Set.of(Direction.BULLISH, Direction.BEARISH) : Set.of(side.direction()),
                given -> new PatternType.Settled(
                        ChartShape.of(name, side, family, sizes(given)),
                        new ResultLayout(family.points(side), measures, false)));
    }

    private static ShapeSizes sizes(GivenOptions given) {
        return new ShapeSizes(
                given.find(PatternOption.SWING).orElse(null),
                given.find(PatternOption.TOLERANCE).orElse(null));
    }
}
