package io.tickgrep.find.series;

import java.io.Serializable;

/** How far the price must leave an extreme to make it a swing point. */
public sealed interface SwingSize extends Serializable permits Amount, SwingSize.Ranges {
    /**
     * So many average true ranges, as they stood at the extreme.
     *
     * @param ofTicks the multiple for a series with one price a row, whose ranges are only its steps
     */
    record Ranges(double ofBars, double ofTicks) implements SwingSize {}
}
