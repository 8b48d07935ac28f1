package io.tickgrep.fault;

/** A refusal of one row that does not fit those before it. Nothing has changed, so a feed can go on without the row. */
public final class Misfit extends Refusal {
    private static final long serialVersionUID = 1;

    public Misfit(String message) {
        super(message);
    }
}
