package io.tickgrep.study;

import io.tickgrep.data.table.Row;
import java.util.List;
import java.util.stream.DoubleStream;

/**
 * The returns after one kind of match over one horizon.
 *
 * @param base the mean return after any tick of the same symbols and eras, weighted as the matches are
 * @param targetFirst of the matches that reached their target or their stop, the share that reached the target
 * @param targetChance what that share would be by chance
 */
public record Edge(
        Kind kind,
        Horizon horizon,
        long count,
        double mean,
        double median,
        double rises,
        double base,
        Estimate estimate,
        Verdict verdict,
        double targetFirst,
        double targetChance)
        implements Tested {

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
            "target_first_pct",
            "target_chance_pct");

    static List<String> columns(boolean withTargets) {
        return COLUMNS.subList(0, COLUMNS.size() - (withTargets ? 0 : 2));
    }

    @Override
    public Row toRow() {
        Row row = kind.startRow(COLUMNS.size());
        row.setText(2, horizon.label());
        row.setInteger(3, count);
        DoubleStream shares = DoubleStream.of(
                mean, median, rises, base, edge(), estimate.low(), estimate.high(), targetFirst, targetChance);
        Estimate.write(row, 4, shares.map(share -> 100 * share).toArray());
        return row;
    }
}
