package io.tickgrep.study;

import io.tickgrep.data.table.Row;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;

/**
 * One row of the statistics. Returns and shares are fractions, and NaN where there is none.
 *
 * @param base the mean return after any tick of the same symbols, weighted as the matches are
 * @param low with {@code high}, the ends of the edge's 95% interval
 * @param targetFirst of the matches that reached their target or their stop, the share that reached the target
 */
public record Edge(
        Kind kind,
        Horizon horizon,
        long count,
        double mean,
        double median,
        double rises,
        double base,
        double low,
        double high,
        double targetFirst) {

    private static final int PLACES = 4;
    private static final List<String> COLUMNS = List.of(
            "pattern",
            "direction",
            "horizon",
            "count",
            "mean_pct",
            "median_pct",
            "rises_pct",
            "base_mean_pct",
            "edge_pct",
            "edge_low_pct",
            "edge_high_pct",
            "target_first_pct");

    public static List<String> columns(boolean withTargets) {
        return COLUMNS.subList(0, COLUMNS.size() - (withTargets ? 0 : 1));
    }

    public double edge() {
        return mean - base;
    }

    public boolean hasInterval() {
        return !Double.isNaN(low);
    }

    /** Judged on the interval as it is printed. */
    public boolean differsFromChance() {
        return hasInterval() && percent(low).signum() * percent(high).signum() > 0;
    }

    public Row toRow() {
        Row row = new Row(COLUMNS.size());
        row.setText(0, kind.pattern());
        if (!kind.direction().isEmpty()) {
            row.setText(1, kind.direction());
        }
        row.setText(2, horizon.label());
        row.setInteger(3, count);
        double[] shares = {mean, median, rises, base, edge(), low, high, targetFirst};
        for (int column = 4; column < row.width(); column++) {
            if (!Double.isNaN(shares[column - 4])) {
                row.setDecimal(column, percent(shares[column - 4]));
            }
        }
        return row;
    }

    private static BigDecimal percent(double share) {
        return BigDecimal.valueOf(share).movePointRight(2).setScale(PLACES, RoundingMode.HALF_UP);
    }
}
