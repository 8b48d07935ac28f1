package io.tickgrep.write.format;

import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Tag;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Shortens the numbers of a page of a table, but leaves whole any that would then look like a different one near it. */
final class NoiseTrimmer {
    private record Cell(List<String> line, int column, String exact, boolean mayHaveNoise) {}

    private List<Cell> page = new ArrayList<>();
    private List<Cell> pageBefore = List.of();
    private boolean mayHaveNoise;

    /** The line holds the row's cells as spelled, and is changed by {@link #trimPage}. */
    void add(Row row, String[] line) {
        for (int column = 0; column < line.length; column++) {
            if (Tag.isDecimal(row.tag(column)) || row.tag(column) == Tag.WIDE_DECIMAL) {
                Cell cell = new Cell(Arrays.asList(line), column, line[column], ShortNumbers.mayHaveNoise(row, column));
                page.add(cell);
                mayHaveNoise |= cell.mayHaveNoise();
            }
        }
    }

    void trimPage() {
        if (mayHaveNoise) {
            Map<BigDecimal, Set<BigDecimal>> meanings = new HashMap<>();
            for (Cell cell : page) {
                if (cell.mayHaveNoise()) {
                    cell.line().set(cell.column(), ShortNumbers.trim(cell.exact()));
                }
            }
            for (List<Cell> cells : List.of(pageBefore, page)) {
                cells.forEach(cell -> meanings.computeIfAbsent(shown(cell), any -> new HashSet<>())
                        .add(value(cell.exact())));
            }
            for (Cell cell : page) {
                if (meanings.getOrDefault(shown(cell), Set.of()).size() > 1) {
                    cell.line().set(cell.column(), cell.exact());
                }
            }
        }
        pageBefore = page;
        page = new ArrayList<>();
        mayHaveNoise = false;
    }

    private static BigDecimal shown(Cell cell) {
        return value(cell.line().get(cell.column()));
    }

    private static BigDecimal value(String spelled) {
        return new BigDecimal(spelled).stripTrailingZeros();
    }
}
