package io.tickgrep.sql.indicator;

import io.tickgrep.data.stored.Stored;
import io.tickgrep.sql.value.Value;

/** One indicator of one series. The cost of a row does not grow with its length. */
public interface Indicator extends Stored {
    /** Takes the next row's inputs, which are on loan. */
    void add(Value[] inputs);

    /** NULL until it has its history. It may be put in the argument. */
    Value value(Value result);

    /** Any other starts again after a NULL. */
    default boolean takesNull() {
        return false;
    }
}
