package io.tickgrep.read;

import io.tickgrep.data.table.FieldType;
import io.tickgrep.fault.SafeText;
import io.tickgrep.read.layout.Lane;
import io.tickgrep.read.layout.Layout;
import io.tickgrep.read.layout.Role;
import io.tickgrep.read.layout.RowRules;
import io.tickgrep.read.layout.SymbolChoice;
import io.tickgrep.read.layout.TimeChoice;
import io.tickgrep.read.value.DecimalMark;
import io.tickgrep.read.value.Notation;
import io.tickgrep.read.value.TimeStyle;
import java.time.LocalDate;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Plans cells from the columns of one file, and remembers which it has used. */
final class CellPlanner {
    private static final Map<Role, Integer> NANOSECONDS_EACH =
            Map.of(Role.MILLISECONDS, 1_000_000, Role.MICROSECONDS, 1_000, Role.NANOSECONDS, 1);

    private final Layout layout;
    private final ReadOptions options;
    private final Set<String> descriptions = new LinkedHashSet<>();
    private final Set<Integer> columnsUsed = new LinkedHashSet<>();
    private boolean usesSymbol;

    /** A cell, given the lane that it is read from. */
    interface Cell extends Function<Lane, CellPlan> {}

    CellPlanner(Layout layout, ReadOptions options) {
        this.layout = layout;
        this.options = options;
    }

    Layout layout() {
        return layout;
    }

    /** The cells so far, for the summary. */
    String description() {
        return String.join(", ", descriptions);
    }

    /** Those that were asked for as they are, or as the price. */
    Set<Integer> columnsUsed() {
        return columnsUsed;
    }

    boolean usesSymbol() {
        return usesSymbol;
    }

    Cell symbol(SymbolNames names) {
        usesSymbol = true;
        SymbolChoice choice = layout.symbol().get();
        List<Integer> columns = choice.columns();
        if (columns.isEmpty()) {
            String fixed = choice.name() == null ? null : names.ofFile(layout);
            String origin = fixed == null ? "the header" : "the file's name";
            descriptions.add("symbol from " + (options.layout().symbol() != null ? "--symbol" : origin));
            return lane -> new CellPlan.Constant(Objects.requireNonNull(fixed == null ? lane.ticker() : fixed));
        }
        descriptions.add("symbol " + columns.stream().map(this::quote).collect(Collectors.joining(" + ")));
        Optional<Integer> id = Securities.idColumn(layout, options);
        Map<String, String> byId = id.isEmpty() ? Map.of() : names.ofSecurities();
        return lane -> byId.isEmpty()
                ? qualified(columns.get(0), lane)
                : new CellPlan.Security(qualified(columns.get(0), lane), qualified(id.orElseThrow(), lane), byId);
    }

    /** A column's text with the symbol's qualifiers joined on. */
    CellPlan.Text qualified(int column, Lane lane) {
        List<Integer> qualifiers = layout.symbol().get().columns().stream()
                .skip(1)
                .map(lane::place)
                .toList();
        return new CellPlan.Text(name(column), lane.place(column), qualifiers);
    }

    Cell time(boolean isStrict) {
        TimeChoice choice = layout.time().get();
        if (choice.isRowOrder()) {
            descriptions.add("time from row order");
            return lane -> new CellPlan.Position();
        }
        int column = choice.column();
        String day = layout.impliedDay().map(LocalDate::toString).orElse(null);
        int clock = day == null ? choice.clockColumn() : column;
        int clockWidth = clock == RowRules.NONE ? 0 : layout.clockWidth(clock);
        int unit = clock == RowRules.NONE ? 0 : layout.unitOfDay(clock);
        TimeStyle style = day == null ? layout.timeStyle(column) : TimeStyle.of(TimeStyle.Kind.CALENDAR);
        CellPlan.Subsecond subsecond = choice.isDaily() ? null : subsecond();
        descriptions.add("time " + quote(column) + (choice.isJoined() ? " + " + quote(clock) : "")
                + (subsecond == null ? "" : " + " + SafeText.quote(subsecond.name()))
                + (day == null ? note(style) : " (on " + day + ")"));
        return lane -> new CellPlan.Time(
                name(column),
                lane.place(column),
                style,
                clock == RowRules.NONE
                        ? null
                        : new CellPlan.Joined(
                                day, new CellPlan.Clock(name(clock), lane.place(clock), clockWidth), unit),
                subsecond,
                options.layout().zone(),
                choice.isDaily(),
                isStrict);
    }

    /** The offset of each time, where no zone is given. Times in UTC or with no zone need none. */
    Optional<Cell> offset(Cell time) {
        TimeChoice choice = layout.time().get();
        if (options.layout().zone() != null || choice.isRowOrder() || choice.isDaily()) {
            return Optional.empty();
        }
        String first = layout.extras().firstValue(choice.isJoined() ? choice.clockColumn() : choice.column());
        boolean isWritten = first.matches(".*:\\d\\d[^+-]*[+-]\\d.*|.*GMT.*")
                || layout.firstTime()
                        .filter(read -> read.writtenNanoseconds() != read.nanoseconds())
                        .isPresent();
        // Bars must tell the hours by the same clock as the rows were chosen by.
        return isWritten || options.selection().hours() != null
                ? Optional.of(lane -> new CellPlan.Offset((CellPlan.Time) time.apply(lane)))
                : Optional.empty();
    }

    private CellPlan.@Nullable Subsecond subsecond() {
        for (Role unit : List.of(Role.MILLISECONDS, Role.MICROSECONDS, Role.NANOSECONDS)) {
            Optional<Integer> column = layout.extras().column(unit);
            if (column.isPresent()) {
                return new CellPlan.Subsecond(name(column.get()), column.get(), NANOSECONDS_EACH.getOrDefault(unit, 1));
            }
        }
        return null;
    }

    Cell price() {
        return number("price ", layout.price().get(), true);
    }

    /** A column as it is, for a query. */
    Cell column(int column, FieldType type, boolean isStrict) {
        columnsUsed.add(column);
        Optional<TimeChoice> time = layout.time().ifChosen();
        if (type == FieldType.NUMBER) {
            return number("", column, isStrict);
        }
        if (type == FieldType.TEXT) {
            descriptions.add(quote(column));
            if (time.filter(choice -> choice.clockColumn() == column).isEmpty()) {
                return text(column);
            }
            int width = layout.clockWidth(column);
            return lane -> new CellPlan.Clock(name(column), lane.place(column), width);
        }
        if (time.filter(choice -> choice.column() == column && !choice.isJoined())
                .isPresent()) {
            return time(isStrict);
        }
        TimeStyle style = layout.timeStyle(column);
        boolean isDates = layout.holdsDays(column);
        descriptions.add(quote(column) + note(style));
        return lane -> new CellPlan.Time(
                name(column),
                lane.place(column),
                style,
                null,
                null,
                options.layout().zone(),
                isDates,
                isStrict);
    }

    Cell text(int column) {
        return lane -> new CellPlan.Text(name(column), lane.place(column), List.of());
    }

    /** A number that goes with the price. It is written as the price is, and is never a reason to refuse a row. */
    Function<Lane, CellPlan.Decimal> besidePrice(int column, DecimalMark priceMark, Notation notation) {
        DecimalMark mark = priceMark == DecimalMark.PLAIN ? DecimalMark.POINT : priceMark;
        return lane -> new CellPlan.Decimal(name(column), lane.place(column), mark, notation, false);
    }

    private Cell number(String role, int column, boolean isStrict) {
        columnsUsed.add(column);
        DecimalMark mark = layout.decimalMark(column);
        Notation notation = layout.notation(column);
        String note = switch (notation) {
            case BILLIONTHS -> " (in billionths)";
            case TEN_THOUSANDTHS -> " (in ten-thousandths)";
            case FRACTIONS -> " (in 32nds or eighths)";
            case UNSIGNED -> " (without its sign)";
            case PLAIN, PRICE, ABBREVIATED -> mark == DecimalMark.COMMA ? " (decimal comma)" : "";
        };
        descriptions.add(role + quote(column) + note);
        return lane -> new CellPlan.Decimal(name(column), lane.place(column), mark, notation, isStrict);
    }

    private static String note(TimeStyle style) {
        return switch (style.kind()) {
            case DAY_FIRST -> " (day first)";
            case MONTH_FIRST -> " (month first)";
            default -> "";
        };
    }

    private String name(int column) {
        return layout.names().get(column);
    }

    private String quote(int column) {
        return SafeText.quote(name(column));
    }
}
