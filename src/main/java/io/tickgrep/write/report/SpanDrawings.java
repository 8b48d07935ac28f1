package io.tickgrep.write.report;

import io.tickgrep.Decimal;
import io.tickgrep.Tick;
import io.tickgrep.data.table.Column;
import io.tickgrep.data.table.Decimals;
import io.tickgrep.data.table.Table;
import io.tickgrep.data.table.Tag;
import io.tickgrep.sql.match.KeyPoint;
import io.tickgrep.study.query.PriceColumns;
import io.tickgrep.study.query.PriceColumns.Labelled;
import io.tickgrep.study.query.TickSource;
import io.tickgrep.write.report.Drawing.Spot;
import java.util.ArrayList;
import java.util.List;

/** How a report shows the matches of a query in one table. */
public record SpanDrawings(PriceColumns columns, Table table) {
    /** Matches may be long and overlap, so of a long one only so many rows are looked at. */
    private static final int MOST_ROWS_MEASURED = 256;

    public double move(int firstRow, int lastRow) {
        if (columns.labelled().isEmpty()) {
            return 0;
        }
        Column prices = table.column(columns.labelled().get(0).column());
        double low = Double.POSITIVE_INFINITY;
        double high = Double.NEGATIVE_INFINITY;
        long steps = Math.min(lastRow - firstRow, MOST_ROWS_MEASURED);
        for (int step = 0; step <= steps; step++) {
            int row =
                    firstRow + (steps < MOST_ROWS_MEASURED ? step : (int) ((long) (lastRow - firstRow) * step / steps));
            if (Tag.isDecimal(prices.tag(row))) {
                double price = Decimals.approximate(prices.value(row), prices.tag(row));
                low = Math.min(low, price);
                high = Math.max(high, price);
            }
        }
        return Sighting.move(low, high);
    }

    public Drawing of(List<KeyPoint> keyPoints, List<Spot> forward) {
        List<Spot> points = new ArrayList<>();
        for (int index = 0; index < keyPoints.size(); index++) {
            KeyPoint point = keyPoints.get(index);
            Tick tick = columns.drawn().read(table, point.row(), 0);
            if (tick != null && point.price() != null) {
                points.add(new Spot(point.label(), tick.withPrice(point.price()), ""));
            } else if (tick != null) {
                String next =
                        index + 1 < keyPoints.size() ? keyPoints.get(index + 1).label() : "";
                addSpot(point, tick, columns.labelledFor(point.label(), next), isLow(keyPoints, index, tick), points);
            }
        }
        return new Drawing("", "", "", "", points, 0, List.of(), List.of(), List.of(), null, forward);
    }

    private boolean isLow(List<KeyPoint> points, int index, Tick tick) {
        KeyPoint neighbour = points.get(index == 0 ? Math.min(1, points.size() - 1) : index - 1);
        Tick other = columns.drawn().read(table, neighbour.row(), 0);
        return other != null && tick.close().compareTo(other.close()) < 0;
    }

    /** Of several prices, a low point lies on the lowest and any other on the highest. Its label has them all. */
    private void addSpot(KeyPoint point, Tick tick, List<Labelled> prices, boolean isLow, List<Spot> spots) {
        Decimal outermost = null;
        String name = "";
        StringBuilder others = new StringBuilder();
        for (Labelled labelled : prices) {
            Decimal price = TickSource.number(table, labelled.column(), point.row());
            if (price == null) {
                continue;
            }
            if (outermost != null && price.compareTo(outermost) < 0 != isLow) {
                others.append(labelled.name() + " " + price + ", ");
            } else {
                others.append(outermost == null ? "" : name + " " + outermost + ", ");
                outermost = price;
                name = labelled.name();
            }
        }
        if (outermost != null) {
            Tick shown =
                    new Tick("", tick.epochNanoseconds(), tick.timeTag(), outermost, null, null, point.row(), 0, false);
            spots.add(new Spot(point.label(), shown, others + name));
        }
    }
}
