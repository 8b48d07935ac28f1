package io.tickgrep.study;

/** What a row of the statistics shows, once the number of rows is allowed for. */
public enum Verdict {
    WORKED,
    /** The edge is real, and against the pattern. */
    FAILED,
    /** The trades beat chance, and still lost money. */
    UNPROFITABLE,
    /** Prices beat their base after matches that have no direction. */
    ROSE,
    /** Prices trailed their base after matches that have no direction. */
    FELL,
    CHANCE,
    TOO_FEW
}
