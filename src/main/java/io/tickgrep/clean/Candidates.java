package io.tickgrep.clean;

import io.tickgrep.Bar;
import io.tickgrep.Decimal;
import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Tag;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes the rows of a run's tables apart. One serves every symbol. */
public final class Candidates implements Serializable {
    private static final long serialVersionUID = 1;
    private static final int TIME = 0;
    private static final int PRICE = 1;

    private final CleanPlan plan;
    private final int open;
    private final int high;
    private final int low;
    private final int volume;
    private final int offset;
    private final int tradeId;
    private final int split;
    private final int adjustment;
    private final int ownClose;
    private final int previousClose;
    private final int barMark;
    private final int[] labels;
    private final CalmRun calmRun;

    public Candidates(CleanPlan plan) {
        this.plan = plan;
        calmRun = new CalmRun(plan);
        List<TickCell> cells = plan.cells();
        open = cells.indexOf(TickCell.OPEN);
        high = cells.indexOf(TickCell.HIGH);
        low = cells.indexOf(TickCell.LOW);
        volume = cells.indexOf(TickCell.VOLUME);
        offset = cells.indexOf(TickCell.OFFSET);
        tradeId = cells.indexOf(TickCell.TRADE_ID);
        split = cells.indexOf(TickCell.SPLIT);
        adjustment = cells.indexOf(TickCell.ADJUSTMENT);
        ownClose = cells.indexOf(TickCell.OWN_CLOSE);
        previousClose = cells.indexOf(TickCell.PREVIOUS_CLOSE);
        barMark = cells.indexOf(TickCell.BAR_MARK);
        labels = plan.labels().stream()
                .mapToInt(label -> cells.indexOf(label.cell()))
                .toArray();
    }

    CalmRun calmRun() {
        return calmRun;
    }

    public CleanPlan plan() {
        return plan;
    }

    /** 0 where the row says nothing of splits. */
    double splitFactor(Row row) {
        return size(row, split);
    }

    double ownClose(Row row) {
        return size(row, ownClose);
    }

    double previousClose(Row row) {
        return size(row, previousClose);
    }

    /** Null for a row with no price. */
    @Nullable
    Candidate of(Row row) {
        Decimal close = number(row, PRICE);
        if (close == null) {
            return null;
        }
        RowForm form = form(row);
        boolean hasRange =
                high >= 0 && (row.tag(open) != Tag.NULL || row.tag(high) != Tag.NULL || row.tag(low) != Tag.NULL);
        Bar bar = hasRange
                ? BarRepair.of(
                        number(row, open),
                        number(row, high),
                        number(row, low),
                        close,
                        plan.options().zero())
                : null;
        return new Candidate(
                row.tag(TIME),
                row.value(TIME),
                offset < 0 || row.tag(offset) == Tag.NULL ? 0 : (int) row.value(offset),
                close,
                close.approximate(),
                hasRange && bar == null && form == RowForm.BAR ? RowForm.CLOSE_ALONE : form,
                bar,
                number(row, volume),
                number(row, tradeId),
                size(row, adjustment),
                labels.length == 0 ? List.of() : labels(row));
    }

    private RowForm form(Row row) {
        if (barMark >= 0 && row.tag(barMark) != Tag.NULL) {
            return RowForm.of(row.value(barMark));
        }
        return plan.allBars() ? RowForm.BAR : RowForm.PRICE;
    }

    private List<String> labels(Row row) {
        return Arrays.stream(labels).mapToObj(row::spell).toList();
    }

    private static double size(Row row, int cell) {
        Decimal number = number(row, cell);
        return number == null ? 0 : number.approximate();
    }

    private static @Nullable Decimal number(Row row, int cell) {
        return cell >= 0 && Tag.isDecimal(row.tag(cell)) ? new Decimal(row.value(cell), row.tag(cell)) : null;
    }
}
