package io.tickgrep.study;

import io.tickgrep.data.table.Row;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.math3.distribution.TDistribution;

/**
 * An edge and its 95% interval. Returns that overlap, and symbols that move together, share their luck only while they
 * share time. So time is cut into long blocks, and each block, across all symbols, counts as one observation.
 *
 * @param low NaN, like the high, where the matches or the blocks that hold them are too few
 * @param luck how often chance alone would give an edge this far from 0, or 1 where the interval holds 0
 */
public record Estimate(double edge, double low, double high, double luck) {
    static final double LEVEL = 0.05;

    private static final int FEWEST_BLOCKS = 6;
    private static final int FEWEST_MATCHES = 10;
    private static final int PLACES = 4;

    private static final class Stretch {
        double matches;
        double excess;
    }

    /**
     * A base includes the moves that made the matches, which flatters a dip however many symbols there are. Half a
     * series has twice that bias, so the change from halving measures it (the half-panel jackknife).
     *
     * @param halved the edge against the base of each half of a series
     * @param periods for each, its matches and what it adds to the sum of their returns less their base
     */
    static Estimate of(double edge, double halved, Bins periods, long count, double blockLength) {
        Estimate untested = new Estimate(edge, Double.NaN, Double.NaN, 1);
        if (count < FEWEST_MATCHES) {
            return untested;
        }
        List<Stretch> blocks = cut(periods, blockLength);
        double mean = blocks.stream().mapToDouble(block -> block.excess).sum() / count;
        double squaredShares = 0;
        double squaredErrors = 0;
        for (Stretch block : blocks) {
            double share = block.matches / count;
            // How far the edge moves when the block is left out.
            double error = (block.excess - mean * block.matches) / (count - block.matches);
            squaredShares += share * share;
            squaredErrors += error * error;
        }
        // Blocks of uneven weight tell as much as this many even ones.
        double evenBlocks = 1 / squaredShares;
        if (evenBlocks < FEWEST_BLOCKS) {
            return untested;
        }
        TDistribution student = new TDistribution(null, evenBlocks - 1);
        double error = Math.sqrt(squaredErrors);
        double margin = student.inverseCumulativeProbability(1 - LEVEL / 2) * error;
        double unbiased = 2 * edge - halved;
        double low = Math.min(edge, unbiased) - margin;
        double high = Math.max(edge, unbiased) + margin;
        // Judged on the interval as it is printed.
        boolean leavesOutZero = round(100 * low).signum() * round(100 * high).signum() > 0;
        double nearest = Math.min(Math.abs(edge), Math.abs(unbiased));
        return new Estimate(edge, low, high, leavesOutZero ? 2 * student.cumulativeProbability(-nearest / error) : 1);
    }

    boolean hasInterval() {
        return !Double.isNaN(low);
    }

    boolean leavesOutZero() {
        return luck < 1;
    }

    /** Fills cells in turn, and leaves one empty for a figure that there is not. */
    static void write(Row row, int firstColumn, double... figures) {
        for (int index = 0; index < figures.length; index++) {
            if (Double.isFinite(figures[index])) {
                row.setDecimal(firstColumn + index, round(figures[index]));
            }
        }
    }

    private static BigDecimal round(double figure) {
        return BigDecimal.valueOf(figure).setScale(PLACES, RoundingMode.HALF_UP);
    }

    private static List<Stretch> cut(Bins periods, double length) {
        List<Stretch> blocks = new ArrayList<>();
        double start = Double.NEGATIVE_INFINITY;
        for (int bin = 0; bin < periods.size(); bin++) {
            if (periods.key(bin) - start >= length) {
                start = (double) periods.key(bin);
                blocks.add(new Stretch());
            }
            Stretch block = blocks.get(blocks.size() - 1);
            block.matches += periods.count(bin);
            block.excess += periods.sum(bin);
        }
        return blocks;
    }
}
