package io.tickgrep.find.pattern;

import io.tickgrep.Match;
import io.tickgrep.Tick;
import io.tickgrep.data.stored.Stored;
import io.tickgrep.find.series.Rejections;
import java.util.Optional;
import java.util.function.Consumer;

/** A pattern that is a test on the latest ticks, and so needs no CEP. A checkpoint holds its state under its name. */
public interface Detector extends Sought {
    /** For one stretch of one symbol with no break in it. */
    Watch start(Rejections rejections);

    /** One that does the work of both, where they can share it. */
    default Optional<Detector> joinedWith(Detector other) {
        return Optional.empty();
    }

    /** Whether it means nothing on rows with no open, high and low. */
    default boolean needsBars() {
        return false;
    }

    /** Sees each tick in turn. */
    interface Watch extends Stored {
        /** Gives the matches that this tick decides. */
        void add(Tick tick, Consumer<Match> matches);

        /** With --forming, gives what is under way at the symbol's last tick. */
        default void finish(Tick last, Consumer<Match> matches) {}
    }
}
