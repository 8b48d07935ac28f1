package io.tickgrep.read.layout;

import io.tickgrep.read.layout.TraitFinder.Trait;
import java.util.List;

/** Learns from the head of a file what its rows of data look like. */
final class RuleFinder {
    /** As in 20161027. */
    private static final int SHORTEST_DATE = 8;

    private RuleFinder() {}

    /** A column that the file lacks is {@link RowRules#NONE}. */
    static RowRules find(Grid table, Columns columns, int symbol, int time, int price) {
        Line header = table.header();
        Lane first = columns.series().get(0);
        int width = header != null && table.tickers() != null ? header.width() : first.shared();
        boolean hasTimes = time != RowRules.NONE && mayHoldTimes(columns.profile(time));
        return new RowRules(
                fewestCells(table.rows(), width),
                table.usualCells(),
                width,
                first.place(symbol),
                hasTimes ? first.place(time) : RowRules.NONE,
                hasTimes && columns.profile(time).first().length() >= SHORTEST_DATE ? SHORTEST_DATE : 0,
                first.place(price),
                table.above().stream().map(Line::texts).toList());
    }

    /** Some writers leave out the empty cells at the end of a row. One short row is damage, and many are a habit. */
    private static int fewestCells(List<Line> rows, int width) {
        List<Integer> shortCounts = rows.stream()
                .filter(Line::isData)
                .map(row -> row.cells().count())
                .filter(count -> count < width)
                .sorted()
                .toList();
        if (shortCounts.size() >= 2 && 10 * shortCounts.size() >= rows.size()) {
            return shortCounts.get(1);
        }
        return width;
    }

    /** A column of words is no guide to where a footer starts, whatever it is called. */
    private static boolean mayHoldTimes(Profile profile) {
        return profile.first().chars().anyMatch(Character::isDigit)
                || !(profile.isEmpty() || profile.isMostly(Trait.WORD));
    }
}
