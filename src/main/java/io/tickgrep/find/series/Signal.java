package io.tickgrep.find.series;

import io.tickgrep.Match;
import io.tickgrep.Tick;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What flows from the reduction, past CEP, to the end of a search. For each tick come first its events, or what CEP
 * made of them, and then the tick itself. After the confirmation, a match follows the tick that decided it.
 */
public sealed interface Signal extends Serializable {
    String symbol();

    /** A tick, or a bar where the search makes bars. It is sent only where a later step needs every tick. */
    record Seen(Tick tick) implements Signal {
        @Override
        public String symbol() {
            return tick.symbol();
        }
    }

    /**
     * An event for CEP, for the pattern with this index in the search.
     *
     * @param symbol CEP's key, which for what a screen lets through may be another symbol of the same task
     */
    record Event(String symbol, int pattern, Serializable event) implements Signal {}

    /** A chart shape whose swings CEP has matched. */
    record Waiting(Setup setup) implements Signal {
        @Override
        public String symbol() {
            return setup.last().symbol();
        }
    }

    /** The early shapes that one size of swing has from now on; see {@link FormingShapes}. */
    record Early(String symbol, String size, List<Prospect> prospects) implements Signal {}

    /** A tick of the bar that is still open. It is sent only for --events. */
    record Traded(Tick tick) implements Signal {
        @Override
        public String symbol() {
            return tick.symbol();
        }
    }

    /** The reading is at the tick that made it known. It is null until a step adds it, for a search that chooses. */
    record Found(Match match, @Nullable Reading reading) implements Signal {
        public Found(Match match) {
            this(match, null);
        }

        @Override
        public String symbol() {
            return match.symbol();
        }
    }

    /** A tick that was older than its symbol's latest, and was not searched. */
    record Late(Tick tick) implements Signal {
        @Override
        public String symbol() {
            return tick.symbol();
        }
    }

    /** The symbol has no more ticks. {@code ticks} counts bars where the search makes bars. */
    record Ended(Tick last, long ticks, Rejections rejections) implements Signal {
        @Override
        public String symbol() {
            return last.symbol();
        }
    }
}
