package io.tickgrep.read;

import io.tickgrep.clean.TickCell;
import io.tickgrep.read.file.Mentions;
import io.tickgrep.read.file.Piece;
import io.tickgrep.read.layout.Guard;
import io.tickgrep.read.layout.Mark;
import io.tickgrep.read.layout.RowRules;
import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** How to read one source. A record makes one row with each lane. */
record FilePlan(Piece whole, Recipe recipe, List<Guard> guards, List<LanePlan> lanes) implements Serializable {

    /**
     * What files of one layout have in common.
     *
     * @param notices the marks of rows that may cancel an earlier trade
     * @param tickCells what a row of ticks holds after its symbol; empty for the rows of a query
     * @param description the columns used, for the summary
     */
    record Recipe(
            RowRules rules,
            List<Mark> marks,
            List<Mark> notices,
            List<TickCell> tickCells,
            boolean leavesGaps,
            boolean skipBadRows,
            String description)
            implements Serializable {

        /** Where a row has the cell, or -1. */
        int slot(TickCell cell) {
            return tickCells.contains(cell) ? 1 + tickCells.indexOf(cell) : -1;
        }
    }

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

    /** With only the lanes that may have ticks of these symbols, each of which tests a row's symbol first. */
    FilePlan ofSymbols(Set<String> symbols) {
        return new FilePlan(
                whole,
                recipe,
                guards,
                lanes.stream()
                        .filter(lane -> !(lane.cells().get(0) instanceof CellPlan.Constant name)
                                || symbols.contains(name.text()))
                        .map(lane -> new LanePlan(lane.cells(), lane.cells().get(0), lane.time(), lane.tested()))
                        .toList());
    }

    /** After {@link #ofSymbols}, the part of a range that may have their ticks. */
    Optional<Splits.Range> narrow(Splits.Range range, Set<String> symbols) {
        if (lanes.size() != 1
                || !(cells().get(0) instanceof CellPlan.Text text
                        && text.qualifiers().isEmpty())) {
            return lanes.isEmpty() ? Optional.empty() : Optional.of(range);
        }
        Mentions.Part part = Mentions.narrow(whole, new Mentions.Part(range.from(), range.to()), symbols);
        return part.from() < part.to()
                ? Optional.of(new Splits.Range(range.file(), part.from(), part.to()))
                : Optional.empty();
    }

    /** Whether its rows of ticks fill the cell. */
    boolean has(TickCell cell) {
        return recipe.slot(cell) >= 0 && !(cells().get(recipe.slot(cell)) instanceof CellPlan.Absent);
    }
}
