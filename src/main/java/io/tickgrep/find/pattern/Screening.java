package io.tickgrep.find.pattern;

/**
 * When a pattern's screen is used. The screen applies the pattern's rules before CEP does, and keeps from it what cannot
 * match. That changes no result, and saves the microsecond that CEP spends on each event.
 */
public enum Screening {
    NEVER,
    /** Only where a stream has very many symbols, since CEP keeps 1.5 KB for each one whose every event it sees. */
    FOR_MANY_SYMBOLS,
    ALWAYS
}
