package io.tickgrep.study;

import java.util.stream.Stream;

/**
 * Holm's method, which allows for the number of rows. Where no pattern has an edge, a run has a chance of at most 1 in
 * 20 that any of its rows passes, however they depend on each other.
 *
 * @param limit the most luck that a row of this run may have and pass
 */
record Holm(double limit) {
    static Holm of(Stream<Estimate> rows) {
        double[] luck = rows.filter(Estimate::hasInterval)
                .mapToDouble(Estimate::luck)
                .sorted()
                .toArray();
        int passed = 0;
        while (passed < luck.length && luck[passed] <= Estimate.LEVEL / (luck.length - passed)) {
            passed++;
        }
        return new Holm(passed == 0 ? -1 : luck[passed - 1]);
    }

    /** The sign is that of the edge which is hoped for, or 0 for neither. */
    Verdict judge(Estimate row, int sign) {
        if (!row.hasInterval()) {
            return Verdict.TOO_FEW;
        } else if (row.luck() > limit) {
            return Verdict.CHANCE;
        } else if (sign == 0) {
            return row.edge() > 0 ? Verdict.ROSE : Verdict.FELL;
        }
        return sign * row.edge() > 0 ? Verdict.WORKED : Verdict.FAILED;
    }
}
