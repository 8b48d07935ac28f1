package io.tickgrep.read;

import io.tickgrep.clean.Candidates;
import io.tickgrep.clean.CleanOptions;
import io.tickgrep.clean.CleanOptions.Duplicates;
import io.tickgrep.clean.CleanPlan;
import io.tickgrep.clean.CleanPlan.Label;
import io.tickgrep.clean.TickCell;
import io.tickgrep.clean.TickParts;
import io.tickgrep.clean.order.OrderRules;
import io.tickgrep.clean.order.OrderRules.Copies;
import io.tickgrep.clean.order.OrderRules.Dates;
import io.tickgrep.data.table.FieldUse;
import io.tickgrep.data.table.Tag;
import io.tickgrep.fault.BadUsage;
import io.tickgrep.fault.SafeText;
import io.tickgrep.read.CellPlanner.Cell;
import io.tickgrep.read.file.InParallel;
import io.tickgrep.read.layout.Layout;
import io.tickgrep.read.layout.SymbolChoice;
import io.tickgrep.read.layout.TimeChoice;
import io.tickgrep.sql.RowFilter;
import java.io.Serializable;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Gives the files of a run one layout of rows, with only the cells that some file fills. */
final class RunPlanner {
    private final List<Layout> layouts;
    private final ReadOptions options;
    private final Supplier<Fields> fields;
    private final SymbolNames names;
    private final @Nullable RowFilter condition;

    /**
     * What is known of a run's rows.
     *
     * @param timeCell the cell of a row that the rules of order are about, or -1
     * @param rules with the trade id's place in the row, rather than in a table
     * @param candidates null unless the rows are ticks
     */
    record Rows(
            List<FilePlan> files,
            PlannedSelection planned,
            int width,
            int timeCell,
            OrderRules rules,
            @Nullable Candidates candidates)
            implements Serializable {}

    RunPlanner(List<Layout> layouts, ReadOptions options, Supplier<Fields> fields) {
        this.layouts = layouts;
        this.options = options;
        this.fields = fields;
        names = new SymbolNames(layouts, options);
        String where = options.selection().where();
        condition = where == null || layouts.isEmpty()
                ? null
                : RowFilter.of(
                        where, "--where", fields.get().all(), options.layout().zone());
    }

    Rows ticks(TickParts parts) {
        List<TickPlanner> planners = InParallel.map(layouts, layout -> tickPlanner(layout, parts));
        labelVenues(planners);
        if (planners.stream().anyMatch(TickPlanner::marksTrades)) {
            planners.forEach(TickPlanner::readOnlyTrades);
        }
        Set<TickCell> given = EnumSet.of(TickCell.TIME, TickCell.PRICE);
        planners.forEach(planner -> given.addAll(planner.cells()));
        boolean allBars = planners.stream().allMatch(TickPlanner::holdsBars);
        if (!allBars && planners.stream().anyMatch(TickPlanner::holdsBars)) {
            given.add(TickCell.BAR_MARK);
        }
        List<TickCell> cells = List.copyOf(given);
        Map<TickCell, Label> labels = new EnumMap<>(TickCell.class);
        planners.forEach(planner -> planner.labels().forEach(label -> labels.putIfAbsent(label.cell(), label)));
        if (options.layout().symbol() != null || namesSeveralFiles()) {
            labels.replaceAll((cell, label) -> new Label(cell, label.column(), ""));
        }
        CleanOptions asked = options.cleaning();
        boolean mayMixSymbols = options.layout().symbol() == null
                && layouts.stream().allMatch(layout -> layout.symbol().get().name() != null);
        CleanPlan cleaning = new CleanPlan(
                planners.stream().anyMatch(TickPlanner::resendsBars)
                        ? new CleanOptions(asked.zero(), Duplicates.LAST, asked.maxJump())
                        : asked,
                cells,
                List.copyOf(labels.values()),
                allBars,
                mayMixSymbols,
                options.layout().decimalMark() == null,
                symbolAdvice());
        int tradeId = given.contains(TickCell.TRADE_ID) ? 1 + cells.indexOf(TickCell.TRADE_ID) : -1;
        int notice = given.contains(TickCell.CANCELLED_PRICE) ? 1 + cells.indexOf(TickCell.CANCELLED_PRICE) : -1;
        return new Rows(
                planners.stream().map(planner -> planner.plan(cells)).toList(),
                planned(),
                1 + cells.size(),
                1,
                rules(
                        tradeId,
                        notice,
                        options.cleaning().duplicates() == Duplicates.KEEP
                                ? Copies.KEPT
                                : allBars ? Copies.OF_BARS : Copies.OF_TRADES),
                new Candidates(cleaning));
    }

    /** One file's ticks, whatever is wrong with the others. */
    FilePlan ticksOf(Layout layout) {
        return tickPlanner(layout, TickParts.NONE).plan(List.of(TickCell.TIME, TickCell.PRICE));
    }

    /** A cell for each use, then those wanted of a tick, and then the trade id, if it may order the rows. */
    Rows rows(List<FieldUse> uses, List<TickCell> wanted) {
        int width = uses.size() + wanted.size();
        Fields known = fields.get();
        int timeCell =
                uses.stream().map(use -> known.isTime(use.field())).toList().lastIndexOf(true);
        boolean hasIds = timeCell >= 0
                && layouts.stream().anyMatch(layout -> tradeId(layout).isPresent());
        List<FilePlan> files = InParallel.map(layouts, layout -> {
            FilePlanner file = filePlanner(layout);
            List<Cell> row = new ArrayList<>(known.plan(file.cells(), names, uses));
            if (!wanted.isEmpty()) {
                row.addAll(new TickPlanner(file, names, TickParts.NONE).cellsOfQuery(wanted));
            }
            if (hasIds) {
                Optional<Integer> id = tradeId(layout);
                row.add(lane -> id.isEmpty() ? new CellPlan.Absent() : new CellPlan.TradeId(lane.place(id.get())));
            }
            return file.rows(row);
        });
        OrderRules rules = timeCell < 0 ? OrderRules.NONE : rules(hasIds ? width : -1, -1, Copies.KEPT);
        return new Rows(files, planned(), width + (hasIds ? 1 : 0), timeCell, rules, null);
    }

    PlannedSelection planned() {
        return new PlannedSelection(
                options.selection(),
                names.selected(),
                condition,
                options.layout().zone() == null && !options.selection().namesOffset());
    }

    private static Optional<Integer> tradeId(Layout layout) {
        return layout.price().ifChosen().isPresent() && layout.extras().holdsBars()
                ? Optional.empty()
                : layout.extras().tradeId();
    }

    private TickPlanner tickPlanner(Layout layout, TickParts parts) {
        TickPlanner planner = new TickPlanner(filePlanner(layout), names, parts);
        // Trades that have only a date pass for bars, unless every row is said to be a tick.
        boolean isBars = layout.extras().isClose()
                || (planner.holdsBars() && options.cleaning().duplicates() != Duplicates.KEEP);
        if (condition != null && isBars) {
            refuseScreening(layout, condition);
        }
        return planner;
    }

    private void refuseScreening(Layout layout, RowFilter filter) {
        CellPlanner measured = new CellPlanner(layout, options);
        fields.get().plan(measured, names, filter.measuredFields());
        if (measured.columnsUsed().stream().anyMatch(layout.extras()::isPriceOrVolume)) {
            String text =
                    "\"" + SafeText.escape(String.valueOf(options.selection().where())) + "\"";
            throw new BadUsage("--where " + text + " would drop bars, which invents some shapes and loses others. It"
                    + " may compare a bar's prices and volume only with zero. To choose among matches, write --if "
                    + text + ".");
        }
    }

    /** Whether files give their names to several symbols, which a --symbol-column would merge. */
    private boolean namesSeveralFiles() {
        return layouts.stream()
                        .filter(layout -> layout.symbol().get().name() != null)
                        .map(names::ofFile)
                        .distinct()
                        .count()
                > 1;
    }

    private FilePlanner filePlanner(Layout layout) {
        return new FilePlanner(
                layout,
                options,
                names,
                probes -> condition == null ? List.of() : fields.get().plan(probes, names, condition.fields()));
    }

    /** The venues of one tape make one series. Those that each have their own files do not. */
    private static void labelVenues(List<TickPlanner> planners) {
        List<TickPlanner> placed = planners.stream()
                .filter(planner -> planner.venueOfTrades().isPresent())
                .toList();
        long venues = placed.stream()
                .map(planner -> planner.layout()
                        .extras()
                        .firstValue(planner.venueOfTrades().orElseThrow()))
                .distinct()
                .count();
        if (venues > 1
                && placed.stream()
                        .allMatch(planner -> planner.layout()
                                .extras()
                                .isConstant(planner.venueOfTrades().orElseThrow()))) {
            placed.forEach(TickPlanner::labelVenue);
        }
    }

    private OrderRules rules(int tradeIdCell, int noticeCell, Copies copies) {
        ZoneId zone = options.layout().zone();
        boolean hasLocalTimes = zone != null
                && layouts.stream()
                        .flatMap(layout -> layout.firstTime().stream())
                        .anyMatch(time -> time.tag() != Tag.INSTANT);
        Dates dates = layouts.stream()
                .map(RunPlanner::dates)
                .max(Comparator.naturalOrder())
                .orElse(Dates.CALENDAR);
        return new OrderRules(tradeIdCell, noticeCell, hasLocalTimes ? zone : null, dates, copies);
    }

    private static Dates dates(Layout layout) {
        Optional<TimeChoice> time =
                layout.time().ifChosen().filter(choice -> !choice.isRowOrder() && !choice.isDaily());
        if (time.isEmpty()
                || layout.firstTime()
                        .filter(first -> first.tag() == Tag.INSTANT)
                        .isPresent()) {
            return Dates.CALENDAR;
        }
        return layout.isTradingDay(time.get().column()) ? Dates.TRADING_DAYS : Dates.MAYBE_TRADING_DAYS;
    }

    private String symbolAdvice() {
        if (layouts.isEmpty()) {
            return "";
        }
        if (options.layout().symbol() != null) {
            return "If they are several instruments, leave out --symbol.";
        }
        Layout layout = layouts.get(0);
        SymbolChoice symbol = layout.symbol().get();
        String own = symbol.columns().stream()
                .map(column -> layout.names().get(column) + "+")
                .collect(Collectors.joining());
        return "If they are several instruments, name the column that tells them apart with --symbol-column"
                + layout.extras().unused().stream()
                        .filter(column -> !namesSeveralFiles())
                        .findFirst()
                        .map(column -> ", as in --symbol-column "
                                + SafeText.quote(own + layout.names().get(column)) + ".")
                        .orElse(", or give each a file with its name.");
    }
}
