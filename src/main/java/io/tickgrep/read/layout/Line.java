package io.tickgrep.read.layout;

import io.tickgrep.read.file.Cells;
import io.tickgrep.read.layout.TraitFinder.Trait;
import java.util.List;
import java.util.stream.IntStream;

/** A record of a file's head, with the traits of its cells. */
final class Line {
    private final Cells cells;
    private final int[] traits;
    private int values;
    private int timeColumn = -1;

    Line(Cells cells, TraitFinder traitFinder) {
        this.cells = cells;
        traits = new int[cells.filledCount()];
        for (int column = 0; column < traits.length; column++) {
            traits[column] = traitFinder.of(cells, column);
            values += TraitFinder.isValue(traits[column]) ? 1 : 0;
            timeColumn = timeColumn < 0 && TraitFinder.isTime(traits[column]) ? column : timeColumn;
        }
    }

    Cells cells() {
        return cells;
    }

    List<String> texts() {
        return cells.texts();
    }

    int traits(int column) {
        return column < traits.length ? traits[column] : 0;
    }

    /** Without the empty cells at the end. */
    int width() {
        return traits.length;
    }

    /** How many cells are numbers or times. */
    int values() {
        return values;
    }

    /** The first cell that holds a time, or -1. */
    int timeColumn() {
        return timeColumn;
    }

    boolean isData() {
        return values > 0 && !RowRules.isComment(cells);
    }

    /** Whether the two have their times, their numbers and their other cells in the same places. */
    boolean isShapedLike(Line other) {
        return width() == other.width()
                && IntStream.range(0, width())
                        .allMatch(column -> TraitFinder.isTime(traits[column])
                                        == TraitFinder.isTime(other.traits[column])
                                && TraitFinder.isValue(traits[column]) == TraitFinder.isValue(other.traits[column]));
    }

    /** A time with a number beside it, which a line of metadata seldom has. */
    boolean isLikeTick() {
        return timeColumn >= 0
                && IntStream.range(0, width())
                        .anyMatch(column -> column != timeColumn && Trait.NUMBER.isIn(traits[column]))
                && isData();
    }

    boolean namesTimeAndPrice() {
        return Meaning.includeTimeAndPrice(texts());
    }

    /** How many cells are column names that mean something. */
    int knownNames() {
        return timeColumn >= 0
                ? 0
                : (int) IntStream.range(0, width())
                        .filter(column -> !TraitFinder.isValue(traits[column])
                                && Meaning.of(cells.text(column)) != Meaning.UNKNOWN)
                        .count();
    }
}
