package io.tickgrep.sql.match;

/** An expression has asked for a row that has not come. The search waits, and evaluates it again later. */
final class NotYet extends RuntimeException {
    private static final long serialVersionUID = 1;

    NotYet() {
        super(null, null, false, false);
    }
}
