package io.tickgrep.read;

import io.tickgrep.clean.CleanOptions.Duplicates;
import io.tickgrep.clean.CleanPlan.Label;
import io.tickgrep.clean.RowForm;
import io.tickgrep.clean.TickCell;
import io.tickgrep.clean.TickParts;
import io.tickgrep.fault.SafeText;
import io.tickgrep.read.CellPlanner.Cell;
import io.tickgrep.read.layout.Extras;
import io.tickgrep.read.layout.Lane;
import io.tickgrep.read.layout.Layout;
import io.tickgrep.read.layout.Mark;
import io.tickgrep.read.layout.Role;
import io.tickgrep.read.value.DecimalMark;
import io.tickgrep.read.value.Notation;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** The cells that one file can give to a run's rows of ticks. */
final class TickPlanner {
    private final FilePlanner file;
    private final CellPlanner planner;
    private final Layout layout;
    private final Extras extras;
    private final DecimalMark mark;
    private final Cell symbol;
    private final List<Mark> marks = new ArrayList<>();
    private final List<Mark> tradeMarks;
    private final boolean marksTrades;

    /** For a feed with no trade so far. */
    private final List<Mark> orderMarks = new ArrayList<>();

    private final Map<TickCell, Cell> cells = new EnumMap<>(TickCell.class);
    private final List<Label> labels = new ArrayList<>();
    private final List<Mark> notices = new ArrayList<>();
    private boolean resendsBars;

    TickPlanner(FilePlanner file, SymbolNames names, TickParts parts) {
        this.file = file;
        planner = file.cells();
        layout = planner.layout();
        // Of several doubts, a missing price says the most about a file that is not one of prices at all.
        int price = layout.price().get();
        symbol = planner.symbol(names);
        cells.put(TickCell.TIME, planner.time(true));
        cells.put(TickCell.PRICE, planner.price());
        mark = layout.decimalMark(price);
        extras = layout.extras();
        List<Mark> found = extras.marks();
        tradeMarks = found.stream().filter(rule -> rule.role() == Role.TRADES).toList();
        tradeMarks.stream().filter(extras::uses).findFirst().ifPresent(marks::add);
        marksTrades = !marks.isEmpty();
        found.stream()
                .filter(rule -> rule.role() != Role.TRADES && rule.role() != Role.ORDERS)
                // Where only the trades of a column are let through, it need not be tested for anything else.
                .filter(rule ->
                        !(rule.isAboutEvents() && marksTrades && marks.get(0).column() == rule.column()))
                .forEach(marks::add);
        found.stream()
                .filter(rule -> rule.role() == Role.ORDERS && !marksTrades && !holdsBars())
                .forEach(orderMarks::add);
        addParts(parts);
        addSplits();
        addLabel(TickCell.CONTRACT, Role.CONTRACT);
        addLabel(TickCell.BAR_SIZE, Role.BAR_SIZE);
        addLabel(TickCell.MARKET, Role.MARKET);
        addLabel(TickCell.CURRENCY, Role.CURRENCY);
        if (extras.holdsBars()) {
            addLabel(TickCell.VENUE, Role.VENUE);
            addHalts();
            addUpdates();
            return;
        }
        extras.tradeId()
                .ifPresent(column -> cells.put(TickCell.TRADE_ID, lane -> new CellPlan.TradeId(lane.place(column))));
        // A feed's trade has been searched by the time that its notice comes.
        if (cells.containsKey(TickCell.TRADE_ID) && !extras.isFeed()) {
            notices.addAll(extras.marks(Role.CANCELS));
        }
        if (!notices.isEmpty()) {
            cells.put(TickCell.CANCELLED_PRICE, lane -> new CellPlan.Absent());
        }
        if (marks.stream().noneMatch(Mark::isAboutEvents)) {
            addLabel(TickCell.SIDE, Role.SIDE);
            addLabel(TickCell.LEVEL, Role.LEVEL);
        }
    }

    Layout layout() {
        return layout;
    }

    Set<TickCell> cells() {
        return cells.keySet();
    }

    private List<Cell> cells(List<TickCell> wanted) {
        return wanted.stream()
                .map(cell -> cells.getOrDefault(cell, lane -> new CellPlan.Absent()))
                .toList();
    }

    /** A query gets none of the rows that are left out, so the row before need not be the day before. */
    List<Cell> cellsOfQuery(List<TickCell> wanted) {
        if (file.leavesGaps()) {
            cells.remove(TickCell.PREVIOUS_CLOSE);
        }
        if (wanted.contains(TickCell.OFFSET)) {
            addOffset();
        }
        return cells(wanted);
    }

    /** Whether its bars are sent again until they close. */
    boolean resendsBars() {
        return resendsBars;
    }

    List<Label> labels() {
        return labels;
    }

    boolean holdsBars() {
        return extras.holdsBars();
    }

    boolean marksTrades() {
        return marksTrades;
    }

    /** For a run that has trades, so that a file of orders or quotes alone adds nothing to them. */
    void readOnlyTrades() {
        if (extras.isFeed()) {
            marks.addAll(0, orderMarks);
            orderMarks.clear();
        } else if (!marksTrades) {
            tradeMarks.stream().findFirst().ifPresent(first -> marks.add(0, first));
        }
    }

    /** To read them would be wrong if trades follow, and to leave them out would be silent if none do. */
    private void refuseOrdersAlone(Mark rule) {
        extras.firstLeftOut(rule).ifPresent(value -> {
            String name = layout.names().get(rule.column());
            throw layout.source()
                    .refusal("so far it has orders or quotes, whose " + SafeText.quote(name) + " is "
                            + SafeText.quote(value)
                            + ", and no trade. Say which rows to search with a --where on that column, such as --where "
                            + SafeText.quote(Fields.underscored(name) + " = '" + value.replace("'", "''") + "'") + ".");
        });
    }

    /** The column that says where its trades were made. */
    Optional<Integer> venueOfTrades() {
        return holdsBars() ? Optional.empty() : extras.column(Role.VENUE).filter(column -> !file.isTested(column));
    }

    /** For a run whose files each have a venue of their own, and so are no tape. */
    void labelVenue() {
        addLabel(TickCell.VENUE, Role.VENUE);
    }

    FilePlan plan(List<TickCell> wanted) {
        if (holdsBars()) {
            cells.putIfAbsent(TickCell.BAR_MARK, lane -> new CellPlan.Form(RowForm.BAR));
        }
        List<Cell> row = new ArrayList<>(List.of(symbol));
        row.addAll(cells(wanted));
        List<Mark> rules = Stream.concat(orderMarks.stream(), marks.stream())
                .filter(rule -> !file.isTested(rule.column()))
                .toList();
        rules.stream().filter(orderMarks::contains).forEach(this::refuseOrdersAlone);
        return file.ticks(row, rules, notices, wanted);
    }

    private void addParts(TickParts parts) {
        List<Integer> range = parts.range() ? extras.range() : List.of();
        List<TickCell> ends = List.of(TickCell.OPEN, TickCell.HIGH, TickCell.LOW);
        for (int index = 0; index < range.size(); index++) {
            cells.put(ends.get(index), price(range.get(index))::apply);
        }
        if (parts.volume()) {
            addOffset();
            extras.volume()
                    .ifPresent(column ->
                            cells.put(TickCell.VOLUME, planner.besidePrice(column, mark, Notation.ABBREVIATED)::apply));
        }
    }

    private void addOffset() {
        planner.offset(Objects.requireNonNull(cells.get(TickCell.TIME)))
                .ifPresent(offset -> cells.put(TickCell.OFFSET, offset));
    }

    private void addSplits() {
        if (extras.isAdjusted()) {
            return;
        }
        addSplit(Role.EXTRA_SHARES, 1);
        addSplit(Role.SPLIT, 0);
        extras.column(Role.ADJUSTMENT).ifPresent(column -> cells.put(TickCell.ADJUSTMENT, factor(column)::apply));
        extras.close().map(this::price).ifPresent(this::addCloses);
    }

    private void addCloses(Function<Lane, CellPlan.Decimal> close) {
        extras.column(Role.ADJUSTED_CLOSE)
                .map(this::factor)
                .ifPresent(adjusted -> cells.put(
                        TickCell.ADJUSTMENT, lane -> new CellPlan.Adjustment(close.apply(lane), adjusted.apply(lane))));
        if (!holdsBars()) {
            return;
        }
        extras.column(Role.CHANGE)
                .map(this::factor)
                .ifPresent(change -> cells.put(
                        TickCell.PREVIOUS_CLOSE,
                        lane -> new CellPlan.Difference(close.apply(lane), change.apply(lane))));
        extras.column(Role.PREVIOUS_CLOSE)
                .ifPresent(column -> cells.put(TickCell.PREVIOUS_CLOSE, price(column)::apply));
        boolean statesSplits = cells.containsKey(TickCell.SPLIT) || cells.containsKey(TickCell.ADJUSTMENT);
        if (cells.containsKey(TickCell.PREVIOUS_CLOSE) || (statesSplits && file.leavesGaps())) {
            cells.put(TickCell.OWN_CLOSE, close::apply);
        }
    }

    private void addHalts() {
        Optional<Mark> flag = extras.mark(Role.HALTED);
        Optional<Integer> previous = extras.column(Role.PREVIOUS_CLOSE);
        if (flag.isPresent()) {
            addForm(flag.get(), RowForm.HALTED, RowForm.BAR);
        } else if (previous.isPresent()
                && extras.close().isPresent()
                && layout.time().get().isDaily()) {
            extras.volume()
                    .filter(volume -> !file.isTested(volume))
                    .ifPresent(volume -> cells.put(
                            TickCell.BAR_MARK,
                            lane -> new CellPlan.IdleForm(
                                    factor(volume).apply(lane),
                                    price(extras.close().orElseThrow()).apply(lane),
                                    price(previous.get()).apply(lane))));
        }
    }

    private void addUpdates() {
        if (file.duplicates() == Duplicates.AUTO) {
            Optional<Mark> flag = extras.mark(Role.UNFINISHED);
            resendsBars = flag.isPresent() || extras.resendsCandles();
            // A message may have the time at which it was sent.
            RowForm open = extras.isJson() && !extras.resendsCandles() ? RowForm.UPDATE : RowForm.OPEN;
            flag.ifPresent(found -> addForm(found, open, RowForm.CLOSED));
        }
    }

    private void addForm(Mark flag, RowForm marked, RowForm unmarked) {
        if (!file.isTested(flag.column())) {
            cells.put(
                    TickCell.BAR_MARK,
                    lane -> new CellPlan.MarkedForm(
                            new Mark(flag.role(), lane.place(flag.column()), flag.codes(), null), marked, unmarked));
        }
    }

    private void addSplit(Role role, int added) {
        extras.column(role)
                .map(this::factor)
                .ifPresent(factor -> cells.put(TickCell.SPLIT, lane -> new CellPlan.Split(factor.apply(lane), added)));
    }

    private Function<Lane, CellPlan.Decimal> price(int column) {
        return planner.besidePrice(column, mark, layout.notation(column));
    }

    private Function<Lane, CellPlan.Decimal> factor(int column) {
        return planner.besidePrice(column, mark, Notation.PLAIN);
    }

    /** A condition on a contract leaves several to follow one another, so it replaces every rule but that. */
    private void addLabel(TickCell cell, Role role) {
        extras.mark(role)
                .filter(found -> role == Role.CONTRACT || !file.isTested(found.column()))
                .ifPresent(found -> {
                    int column = found.column();
                    Cell text = planner.text(column);
                    String when = found.when();
                    cells.put(cell, when == null ? text : lane -> new CellPlan.Matching(text.apply(lane), when));
                    List<String> names = new ArrayList<>();
                    layout.symbol()
                            .get()
                            .columns()
                            .forEach(own -> names.add(layout.names().get(own)));
                    names.add(layout.names().get(column));
                    labels.add(
                            new Label(cell, Fields.underscored(layout.names().get(column)), String.join("+", names)));
                });
    }
}
