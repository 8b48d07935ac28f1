package io.tickgrep.read;

import io.tickgrep.read.file.Piece;
import io.tickgrep.read.layout.Guard;
import io.tickgrep.read.layout.Mark;
import io.tickgrep.read.layout.RowRules;
import java.io.Serializable;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** How to read one source. A record makes one row with each lane. */
record FilePlan(Piece whole, Recipe recipe, List<Guard> guards, List<LanePlan> lanes) implements Serializable {

    /**
     * What files of one layout have in common.
     *
     * @param splitCell where a row of ticks has its split factor, or -1
     * @param description the columns used, for the summary
     */
    record Recipe(
            RowRules rules, boolean isTicks, List<Mark> marks, int splitCell, boolean skipBadRows, String description)
            implements Serializable {}

    /** The cells of a row, and those that select it: its symbol, its time, and what the condition tests. */
    record LanePlan(
            List<CellPlan> cells,
            @Nullable CellPlan symbol,
            @Nullable CellPlan time,
            List<CellPlan> tested) implements Serializable {

        LanePlan map(UnaryOperator<CellPlan> change) {
            return new LanePlan(
                    cells.stream().map(change).toList(),
                    symbol == null ? null : change.apply(symbol),
                    time == null ? null : change.apply(time),
                    tested.stream().map(change).toList());
        }
    }

    /** The cells of the first lane, which the others differ from only in their places. */
    List<CellPlan> cells() {
        return lanes.get(0).cells();
    }
}
