package io.tickgrep.study;

import io.tickgrep.data.table.Row;

/** One row of the statistics. Returns and shares are fractions, and NaN where there is none. */
public sealed interface Tested permits Edge, TradeEdge {
    Kind kind();

    Estimate estimate();

    Verdict verdict();

    /** Its cells, without the group. */
    Row toRow();

    /** The verdict in plain words, with no figures. */
    default String sentence() {
        return Verdicts.sentence(this);
    }

    default double edge() {
        return estimate().edge();
    }

    default boolean hasInterval() {
        return estimate().hasInterval();
    }

    default boolean differsFromChance() {
        return verdict() != Verdict.CHANCE && verdict() != Verdict.TOO_FEW;
    }
}
