package io.tickgrep.clean;

import io.tickgrep.Bar;
import io.tickgrep.Decimal;
import io.tickgrep.clean.CleanOptions.Zero;
import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Tag;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.lang3.ObjectUtils;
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
    private final int barMark;
    private final int[] labels;

    public Candidates(CleanPlan plan) {
        this.plan = plan;
        List<TickCell> cells = plan.cells();
        open = cells.indexOf(TickCell.OPEN);
        high = cells.indexOf(TickCell.HIGH);
        low = cells.indexOf(TickCell.LOW);
        volume = cells.indexOf(TickCell.VOLUME);
        offset = cells.indexOf(TickCell.OFFSET);
        tradeId = cells.indexOf(TickCell.TRADE_ID);
        split = cells.indexOf(TickCell.SPLIT);
        adjustment = cells.indexOf(TickCell.ADJUSTMENT);
        barMark = cells.indexOf(TickCell.BAR_MARK);
        labels = plan.labels().stream()
                .mapToInt(label -> cells.indexOf(label.cell()))
                .toArray();
    }

    public CleanPlan plan() {
        return plan;
    }

    /** 0 where the row says nothing of splits. */
    double splitFactor(Row row) {
        return size(row, split);
    }

    /** Null for a row with no price. */
    @Nullable
    Candidate of(Row row) {
        Decimal close = number(row, PRICE);
        if (close == null) {
            return null;
        }
        return new Candidate(
                row.tag(TIME),
                row.value(TIME),
                offset < 0 || row.tag(offset) == Tag.NULL ? 0 : (int) row.value(offset),
                close,
                close.approximate(),
                plan.allBars() || (barMark >= 0 && row.tag(barMark) != Tag.NULL),
                high < 0 ? null : bar(row, close),
                number(row, volume),
                number(row, tradeId),
                size(row, adjustment),
                labels.length == 0 ? List.of() : labels(row));
    }

    private List<String> labels(Row row) {
        return Arrays.stream(labels).mapToObj(row::spell).toList();
    }

    private @Nullable Bar bar(Row row, Decimal close) {
        if (row.tag(open) == Tag.NULL && row.tag(high) == Tag.NULL && row.tag(low) == Tag.NULL) {
            return null;
        }
        Decimal first = priceOr(close, number(row, open));
        return new Bar(
                first,
                ObjectUtils.max(priceOr(close, number(row, high)), first, close),
                ObjectUtils.min(priceOr(close, number(row, low)), first, close));
    }

    /** The close, for a part of its bar that is missing, a stand-in, or in another unit. */
    private Decimal priceOr(Decimal close, @Nullable Decimal part) {
        if (part == null) {
            return close;
        }
        boolean isStandIn =
                StandIns.isLikeOne(part) && close.digits() > 0 && plan.options().zero() != Zero.KEEP;
        return isStandIn || Breaks.isHundredfold(part.approximate() / close.approximate()) ? close : part;
    }

    private static double size(Row row, int cell) {
        Decimal number = number(row, cell);
        return number == null ? 0 : number.approximate();
    }

    private static @Nullable Decimal number(Row row, int cell) {
        return cell >= 0 && Tag.isDecimal(row.tag(cell)) ? new Decimal(row.value(cell), row.tag(cell)) : null;
    }
}
