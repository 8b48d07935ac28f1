package io.tickgrep.run.search;

import io.tickgrep.wire.Block;
import io.tickgrep.wire.Note;

/** Adds up the {@link Note}s of a run. */
public final class Notes {
    private final Note note = new Note();
    private Totals totals = Totals.NONE;

    public static boolean isNote(Block block) {
        return Note.isNote(block);
    }

    /** Takes the pieces in order. */
    public void add(Block piece) {
        note.add(piece).ifPresent(facts -> totals = totals.plus(Totals.of(facts)));
    }

    public Totals totals() {
        return totals;
    }
}
