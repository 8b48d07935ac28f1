package io.tickgrep.data.stored;

import io.tickgrep.fault.Refusal;

/**
 * State that a checkpoint holds. What {@link #write} writes is a released format: to change it, raise {@link #FORMAT}
 * and migrate the old bytes. Options are not state, so they come from the constructor.
 */
public interface Stored {
    int FORMAT = 2;

    void write(StateWriter out);

    /** Called once, on an object that is still as its constructor left it. */
    void read(StateReader in);

    static void refuseLater(int format) {
        if (format > FORMAT) {
            throw new Refusal("this checkpoint was made by a later tickgrep. Resume it with that one.");
        }
    }
}
