package io.tickgrep.write.format;

import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Tag;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Shortens the numbers of a page of a table, but leaves whole any that would then look like a different one near it. */
final class NoiseTrimmer {
    private record Cell(List<String> line, int column, String exact, boolean mayHaveNoise) {
        BigDecimal shown() {
            return value(line.get(column));
        }
    }

    /** The numbers of each row. The first is the last row of the page before. */
    private final List<List<Cell>> rows = new ArrayList<>(List.of(List.of()));

    private final List<String> columns;
    /** The columns that have shown themselves to hold an indicator. */
    private final BitSet computed = new BitSet();

    NoiseTrimmer(List<String> columns) {
        this.columns = columns;
    }

    /** The line holds the row's cells as spelled, and is changed by {@link #trimPage}. */
    void add(Row row, String[] line) {
        List<Cell> cells = new ArrayList<>();
        for (int column = 0; column < line.length; column++) {
            if (Tag.isDecimal(row.tag(column)) || row.tag(column) == Tag.WIDE_DECIMAL) {
                boolean mayHaveNoise = ShortNumbers.mayHaveNoise(row, column);
                cells.add(new Cell(Arrays.asList(line), column, line[column], mayHaveNoise));
                if (mayHaveNoise
                        && !columns.get(column).endsWith("price")
                        && ShortNumbers.looksComputed(line[column])) {
                    computed.set(column);
                }
            }
        }
        rows.add(cells);
    }

    void trimPage() {
        List<List<Cell>> page = rows.subList(1, rows.size());
        page.stream()
                .flatMap(List::stream)
                .filter(Cell::mayHaveNoise)
                .forEach(cell -> cell.line.set(cell.column, shorten(cell)));
        List<Cell> misleading = new ArrayList<>();
        for (int row = 1; row < rows.size(); row++) {
            if (rows.get(row).stream().anyMatch(Cell::mayHaveNoise)) {
                addLookalikes(rows.get(row), rows.subList(row - 1, Math.min(rows.size(), row + 2)), misleading);
            }
        }
        misleading.forEach(cell -> cell.line.set(cell.column, cell.exact));
        rows.subList(0, rows.size() - 1).clear();
    }

    private String shorten(Cell cell) {
        String trimmed = ShortNumbers.trim(cell.exact);
        return computed.get(cell.column) ? ShortNumbers.round(trimmed) : trimmed;
    }

    private static void addLookalikes(List<Cell> cells, List<List<Cell>> near, List<Cell> lookalikes) {
        Map<BigDecimal, Set<BigDecimal>> meanings = new HashMap<>();
        near.stream()
                .flatMap(List::stream)
                .forEach(cell -> meanings.computeIfAbsent(cell.shown(), any -> new HashSet<>())
                        .add(value(cell.exact)));
        cells.stream()
                .filter(cell -> meanings.getOrDefault(cell.shown(), Set.of()).size() > 1)
                .forEach(lookalikes::add);
    }

    private static BigDecimal value(String spelled) {
        return new BigDecimal(spelled).stripTrailingZeros();
    }
}
