package io.tickgrep.study;

import io.tickgrep.data.table.Row;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;

/**
 * The trades on one kind of match.
 *
 * @param wins the share that made money after costs
 * @param profitFactor what the winners made over what the losers lost
 */
public record TradeEdge(
        Kind kind,
        long trades,
        double wins,
        double meanNet,
        double meanR,
        double profitFactor,
        double medianBars,
        Estimate estimate,
        Verdict verdict)
        implements Tested {

    static final List<String> COLUMNS = List.of(
            "pattern",
            "direction",
            "trades",
            "win_pct",
            "mean_net_pct",
            "mean_r",
            "profit_factor",
            "median_bars",
            "base_net_pct",
            "edge_pct",
            "edge_low_pct",
            "edge_high_pct");

    /** What such trades make by chance, after the same costs. */
    double base() {
        return meanNet - edge();
    }

    @Override
    public Row toRow() {
        Row row = kind.startRow(COLUMNS.size());
        row.setInteger(2, trades);
        Estimate.write(row, 3, 100 * wins, 100 * meanNet, meanR, profitFactor);
        if (trades > 0) {
            row.setDecimal(7, BigDecimal.valueOf(medianBars).setScale(1, RoundingMode.HALF_UP));
        }
        Estimate.write(row, 8, 100 * base(), 100 * edge(), 100 * estimate.low(), 100 * estimate.high());
        return row;
    }
}
