package io.tickgrep.read;

import io.tickgrep.Tick;
import io.tickgrep.clean.Candidates;
import io.tickgrep.clean.CleanOptions.Duplicates;
import io.tickgrep.clean.Cleaner;
import io.tickgrep.clean.RowTally;
import io.tickgrep.clean.TickCell;
import io.tickgrep.clean.order.Grouping;
import io.tickgrep.clean.order.OrderRules;
import io.tickgrep.data.table.FieldType;
import io.tickgrep.data.table.SortKey;
import io.tickgrep.fault.BadUsage;
import io.tickgrep.fault.SafeText;
import io.tickgrep.read.Splits.Range;
import io.tickgrep.read.file.InParallel;
import io.tickgrep.read.select.Selection;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** All that readers need, on any machine. Splits are numbered in input order, so (split, row) is file order. */
@SuppressWarnings("serial") // The lists are the JDK's own, which are serializable.
public final class ReadPlan implements Serializable {
    private static final long serialVersionUID = 1;

    private final RunPlanner.Rows rows;
    private final List<String> notes;
    private final List<List<Range>> splits;

    ReadPlan(RunPlanner.Rows rows, List<String> notes, long splitBytes) {
        // Thousands of files mostly have one layout, which is then shipped once.
        Map<FilePlan.Recipe, FilePlan.Recipe> recipes = new HashMap<>();
        Map<CellPlan, CellPlan> cells = new HashMap<>();
        List<FilePlan> files = rows.files().stream()
                .map(plan -> new FilePlan(
                        plan.whole(),
                        recipes.computeIfAbsent(plan.recipe(), same -> same),
                        plan.guards(),
                        plan.lanes().stream()
                                .map(lane -> lane.map(cell -> cells.computeIfAbsent(cell, same -> same)))
                                .toList()))
                .toList();
        this.rows = new RunPlanner.Rows(
                files, rows.planned(), rows.width(), rows.timeCell(), rows.rules(), rows.candidates());
        this.notes = notes;
        splits = Splits.cut(files, splitBytes);
    }

    private ReadPlan(RunPlanner.Rows rows, List<String> notes, List<List<Range>> splits) {
        this.rows = rows;
        this.notes = notes;
        this.splits = splits;
    }

    /** The last file stands for a feed, and is not read. */
    ReadPlan withoutLastFile() {
        return new ReadPlan(
                rows, notes, Splits.cut(rows.files().subList(0, rows.files().size() - 1), Integer.MAX_VALUE));
    }

    /** For a plan of ticks, with these symbols in place of --symbols. What cannot hold them is not parsed. */
    public ReadPlan ofSymbols(Set<String> symbols, boolean ignoresFromAndTo) {
        Selection asked = rows.planned().selection();
        PlannedSelection planned = new PlannedSelection(
                ignoresFromAndTo ? new Selection(asked.where(), asked.symbols(), null, null, asked.hours()) : asked,
                symbols.stream().collect(Collectors.toMap(symbol -> symbol, Set::of)),
                rows.planned().condition(),
                rows.planned().testsWrittenTimes());
        List<FilePlan> files =
                rows.files().stream().map(file -> file.ofSymbols(symbols)).toList();
        return new ReadPlan(
                new RunPlanner.Rows(files, planned, rows.width(), rows.timeCell(), rows.rules(), rows.candidates()),
                notes,
                InParallel.map(
                        splits,
                        split -> split.stream()
                                .flatMap(range -> files.get(range.file()).narrow(range, symbols).stream())
                                .toList()));
    }

    /** The same plan in splits of about this size. The rows do not depend on it. */
    public ReadPlan withSplitBytes(long bytes) {
        return new ReadPlan(rows, notes, bytes);
    }

    /** The layout of a plan of ticks: the key is the symbol, and the table starts with the time and the price. */
    public Grouping grouping() {
        return grouping(1, List.of(SortKey.ascending(0)));
    }

    /** The layout of a plan whose first cells are the key. A table may end with a cell that only ordering uses. */
    public Grouping grouping(int keyWidth, List<SortKey> order) {
        OrderRules rules = rows.rules();
        boolean isByTime = !order.isEmpty() && keyWidth + order.get(0).column() == rows.timeCell();
        int tradeId = Math.max(-1, rules.tradeIdColumn() - keyWidth);
        return new Grouping(
                keyWidth,
                rows.width() - keyWidth,
                order,
                isByTime
                        ? new OrderRules(
                                tradeId,
                                Math.max(-1, rules.noticeColumn() - keyWidth),
                                rules.zone(),
                                rules.dates(),
                                rules.copies())
                        : OrderRules.NONE);
    }

    /** Takes the ordered table rows of one symbol of a plan of ticks. */
    public Cleaner cleaner(String symbol, Consumer<Tick> ticks) {
        return new Cleaner(symbol, Objects.requireNonNull(rows.candidates()), ticks);
    }

    /** 0 when every input is empty. */
    public int splitCount() {
        return splits.size();
    }

    public long splitBytes(int split) {
        return splits.get(split).stream()
                .mapToLong(range -> range.to() - range.from())
                .sum();
    }

    public SplitReader open(int split) {
        return new SplitReader(rows.files(), rows.planned(), splits.get(split));
    }

    /** Whether every input has dates for times. */
    public boolean isDaily() {
        return !rows.files().isEmpty()
                && rows.files().stream().allMatch(file -> {
                    List<CellPlan.Time> times = file.cells().stream()
                            .filter(CellPlan.Time.class::isInstance)
                            .map(CellPlan.Time.class::cast)
                            .toList();
                    return !times.isEmpty() && times.stream().allMatch(CellPlan.Time::isDaily);
                });
    }

    /** That of its ticks' times, which are numbers in a file that has none. */
    public FieldType timeType() {
        return hasPositions() ? FieldType.NUMBER : FieldType.TIME;
    }

    /** Refuses an input whose rows have no open, high and low, which something needs. */
    public void requireBars(String needer) {
        for (FilePlan file : rows.files()) {
            if (!file.has(TickCell.OPEN)) {
                throw new BadUsage(needer + " needs the open, high and low of bars, and the rows of "
                        + SafeText.escape(file.whole().source().shown())
                        + " have one price. To gather them into bars, add --bars, as in --bars "
                        + (isDaily() ? "1w." : "5m."));
            }
        }
    }

    /** One file without, such as an index among stocks, only has NULL. */
    public void requireVolume() {
        if (!rows.files().isEmpty() && rows.files().stream().noneMatch(file -> file.has(TickCell.VOLUME))) {
            throw new BadUsage(
                    "an expression reads the volume, and the input has no column of volumes. If it has one under another name, call that volume with --columns.");
        }
    }

    /** What the summary calls the rows of a plan of ticks. */
    public String noun() {
        Candidates candidates = rows.candidates();
        return candidates != null
                        && candidates.plan().allBars()
                        && candidates.plan().options().duplicates() != Duplicates.KEEP
                ? "bar"
                : "tick";
    }

    /** Whether some input has no times, so that its rows have a position for one. */
    public boolean hasPositions() {
        return rows.files().stream()
                .flatMap(file -> file.cells().stream())
                .anyMatch(CellPlan.Position.class::isInstance);
    }

    /**
     * The summary's lines about input, or a refusal if there were only bad rows. To number a bad row's line it reads the
     * file, which must still be there.
     */
    public List<String> describe(RowTally total) {
        List<String> lines = new ArrayList<>(notes);
        lines.addAll(Summary.ofRows(total, rows.files(), rows.planned().selection()));
        return lines;
    }
}
