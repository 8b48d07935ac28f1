package io.tickgrep.find.pattern;

import io.tickgrep.find.series.Amount;
import io.tickgrep.find.series.SwingSize;
import io.tickgrep.find.series.Swings;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The sizes that the user has fixed for chart shapes.
 *
 * @param swing null for several sizes that scale with volatility
 * @param tolerance how near two level prices are; null for a share of the shape's height
 */
public record ShapeSizes(
        @Nullable SwingSize swing, @Nullable Amount tolerance) implements Serializable {
    /** In average true ranges. One small wiggle hides a large shape, so each is about 1.6 times the one before. */
    private static final List<Double> MULTIPLES = List.of(1.25, 2.0, 3.2, 5.0, 8.0, 13.0);

    /** A bar's range is about twice its step from close to close, but its extremes lie further out too. */
    private static final double FOR_SINGLE_PRICES = 1.3;

    List<Swings> swings() {
        if (swing != null) {
            return List.of(new Swings(swing, true));
        }
        return MULTIPLES.stream()
                .map(multiple -> new Swings(new SwingSize.Ranges(multiple, multiple * FOR_SINGLE_PRICES), true))
                .toList();
    }
}
