package io.tickgrep.read;

import io.tickgrep.clean.CleanOptions.Duplicates;
import io.tickgrep.clean.TickCell;
import io.tickgrep.read.CellPlanner.Cell;
import io.tickgrep.read.FilePlan.LanePlan;
import io.tickgrep.read.file.Piece;
import io.tickgrep.read.json.JsonFormat;
import io.tickgrep.read.layout.Guard;
import io.tickgrep.read.layout.Lane;
import io.tickgrep.read.layout.Layout;
import io.tickgrep.read.layout.Mark;
import io.tickgrep.read.layout.TimeChoice;
import io.tickgrep.read.select.Selection;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes the plan of one file from the cells of its rows, and adds those that select them. */
final class FilePlanner {
    private final Layout layout;
    private final ReadOptions options;
    private final CellPlanner cells;
    private final CellPlanner probes;
    private final @Nullable Cell symbolProbe;
    private final @Nullable Cell timeProbe;
    private final List<Cell> tested;
    private final boolean testsMoreThanSymbol;

    /** The last argument plans the cells that --where tests. */
    FilePlanner(Layout layout, ReadOptions options, SymbolNames names, Function<CellPlanner, List<Cell>> condition) {
        this.layout = layout;
        this.options = options;
        cells = new CellPlanner(layout, options);
        probes = new CellPlanner(layout, options);
        Selection selection = options.selection();
        symbolProbe = selection.symbols().isEmpty() ? null : probes.symbol(names);
        if (selection.isByTime()) {
            requireTimes(selection);
        }
        timeProbe = selection.isByTime() ? probes.time(true) : null;
        tested = condition.apply(probes);
        boolean testsSymbol = (symbolProbe == null && probes.usesSymbol())
                || layout.symbol().ifChosen().stream()
                        .flatMap(symbol -> symbol.columns().stream())
                        .anyMatch(this::isTested);
        testsMoreThanSymbol = tested.size() > (testsSymbol ? 1 : 0);
    }

    private void requireTimes(Selection selection) {
        TimeChoice time = layout.time().get();
        if (time.isRowOrder()) {
            throw layout.source().refusal("it is read in row order, so it has no times for --from, --to or --hours.");
        }
        if (time.isDaily() && selection.hours() != null) {
            throw layout.source().refusal("its rows are whole days, which have no hours. Leave out --hours.");
        }
    }

    CellPlanner cells() {
        return cells;
    }

    /** Whether --where tests the column, which replaces any rule about it. */
    boolean isTested(int column) {
        return probes.columnsUsed().contains(column);
    }

    /** Whether the options may leave out rows between those that they keep. */
    boolean leavesGaps() {
        return testsMoreThanSymbol || options.selection().hours() != null;
    }

    Duplicates duplicates() {
        return options.cleaning().duplicates();
    }

    FilePlan rows(List<Cell> row) {
        return ticks(row, List.of(), List.of(), List.of());
    }

    FilePlan ticks(List<Cell> row, List<Mark> marks, List<Mark> notices, List<TickCell> tickCells) {
        List<LanePlan> lanes = lanes().stream()
                .map(lane -> new LanePlan(
                        row.stream().map(cell -> cell.apply(lane)).toList(),
                        symbolProbe == null ? null : symbolProbe.apply(lane),
                        timeProbe == null ? null : timeProbe.apply(lane),
                        tested.stream().map(cell -> cell.apply(lane)).toList()))
                .toList();
        List<Guard> guards = cells.usesSymbol()
                ? layout.symbol().get().guards().stream()
                        .filter(guard -> !isTested(guard.place()))
                        .toList()
                : List.of();
        FilePlan.Recipe recipe = new FilePlan.Recipe(
                layout.rules(), marks, notices, tickCells, leavesGaps(), options.skipBadRows(), cells.description());
        return new FilePlan(whole(), recipe, guards, lanes);
    }

    private Piece whole() {
        if (layout.file().format() instanceof JsonFormat json) {
            return Piece.whole(
                    layout.source(),
                    json.seenBy(Stream.of(cells, probes)
                            .flatMap(planner -> planner.columnsUsed().stream())
                            .toList()));
        }
        return layout.file();
    }

    /** A query that names only a wide table's own columns, as one about a pair does, sees its rows as they are. */
    private List<Lane> lanes() {
        int shared = layout.series().get(0).shared();
        boolean isFlat = layout.isWide()
                && symbolProbe == null
                && Stream.of(cells, probes)
                        .map(CellPlanner::columnsUsed)
                        .flatMap(Set::stream)
                        .allMatch(column -> column < shared);
        return isFlat ? List.of(new Lane(layout.source().stem(), shared, List.of())) : layout.series();
    }
}
