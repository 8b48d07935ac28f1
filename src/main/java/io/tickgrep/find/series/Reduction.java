package io.tickgrep.find.series;

import io.tickgrep.Swing;
import io.tickgrep.Tick;
import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.data.stored.Stored;
import java.io.Serializable;
import java.math.BigDecimal;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A way to reduce ticks to the fewer events that a pattern needs. Patterns with equal reductions share one. */
public interface Reduction<E> extends Serializable {
    /** Tells it from the others of one search. A checkpoint holds its state under this name, so it never changes. */
    String name();

    /** A reducer for one stretch of one symbol with no break in it. */
    Reducer<E> start();

    void write(E event, StateWriter out);

    E read(StateReader in);

    /** Gives each event at the tick that makes it known. */
    interface Reducer<E> extends Stored {
        void add(Tick tick, Consumer<E> events);

        /**
         * The swing point that will come next unless the price goes further, once a small bounce has left it.
         *
         * @param now the tick that was added last
         * @param known the position of one that need not be given again
         */
        default @Nullable Likely<E> likely(Tick now, long known) {
            return null;
        }
    }

    /** An extreme at some position, which becomes a swing point when the price reaches {@code sureAt}. */
    record Likely<E>(E event, Side side, long position, BigDecimal sureAt) {}

    /** One whose events are turns. */
    interface ToTurns extends Reduction<Turn> {
        @Override
        default void write(Turn turn, StateWriter out) {
            turn.write(out);
        }

        @Override
        default Turn read(StateReader in) {
            return Turn.read(in);
        }
    }

    /** One whose events are swing points. */
    interface ToSwings extends Reduction<Swing> {
        @Override
        default void write(Swing swing, StateWriter out) {
            out.tick(swing.tick());
            out.flag(swing.high());
            out.tick(swing.confirmedBy());
            out.real(swing.range());
            out.real(swing.meanPrice());
        }

        @Override
        default Swing read(StateReader in) {
            return new Swing(in.tick(), in.flag(), in.tick(), in.real(), in.real(), false);
        }
    }
}
