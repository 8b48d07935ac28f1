package io.tickgrep.study;

import java.util.ArrayList;
import java.util.List;

/**
 * Half the width of an edge's 95% interval. Returns that overlap, and symbols that move together, share their luck only
 * while they share time. So time is cut into blocks much longer than a return, and each block, across all symbols,
 * counts as one observation.
 */
final class Margin {
    private static final int RETURNS_IN_BLOCK = 3;
    private static final int FEWEST_BLOCKS = 6;
    private static final int FEWEST_MATCHES = 10;
    private static final double NORMAL_QUANTILE = 1.959964;

    private Margin() {}

    private static final class Stretch {
        double matches;
        double excess;
    }

    /** NaN where the matches, or the blocks that hold them, are too few. */
    static double of(Bins periods, long count, double meanDuration) {
        if (count < FEWEST_MATCHES) {
            return Double.NaN;
        }
        List<Stretch> blocks = cut(periods, RETURNS_IN_BLOCK * meanDuration);
        double edge = blocks.stream().mapToDouble(block -> block.excess).sum() / count;
        double squaredShares = 0;
        double squaredErrors = 0;
        for (Stretch block : blocks) {
            double share = block.matches / count;
            // How far the edge moves when the block is left out.
            double error = (block.excess - edge * block.matches) / (count - block.matches);
            squaredShares += share * share;
            squaredErrors += error * error;
        }
        // Blocks of uneven weight tell as much as this many even ones.
        double evenBlocks = 1 / squaredShares;
        if (evenBlocks < FEWEST_BLOCKS) {
            return Double.NaN;
        }
        return studentQuantile(evenBlocks - 1) * Math.sqrt(squaredErrors);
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

    /** The 97.5% point of Student's t, by its series in the degrees of freedom: within 0.1% from five up. */
    static double studentQuantile(double freedom) {
        return NORMAL_QUANTILE + (2.372271 + (2.822499 + 2.555850 / freedom) / freedom) / freedom;
    }
}
