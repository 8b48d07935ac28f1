package io.tickgrep.find.catalog;

import io.tickgrep.Direction;
import io.tickgrep.find.columns.ResultLayout;
import io.tickgrep.find.pattern.Sought;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;

/**
 * A pattern as users choose it: its name, how it is listed, and its options.
 *
 * @param directions the ways in which a chart shape can break out, or a candlestick can point; none for any other
 */
public record PatternType(
        String name,
        String summary,
        String sketch,
        List<PatternOption<?>> options,
        Set<Direction> directions,
        Function<GivenOptions, Settled> factory) {

    /** The pattern with its options applied, and its columns when it is searched alone. */
    record Settled(Sought pattern, ResultLayout layout) {}

    public boolean isChartShape() {
        return ChartShapes.ALL.contains(this);
    }

    /** The sketch of a bottom, for its mirror. */
    static String upsideDown(String sketch) {
        List<String> lines = new ArrayList<>(
                StringUtils.replaceChars(sketch, "/\\", "\\/").lines().toList());
        Collections.reverse(lines);
        return String.join("\n", lines) + "\n";
    }
}
