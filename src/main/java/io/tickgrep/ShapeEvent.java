package io.tickgrep;

import java.io.Serializable;
import java.math.BigDecimal;
import java.util.Locale;

/**
 * A change in the life of a chart shape. It is a Flink POJO.
 *
 * @param tick the tick or bar at which it happened; for {@link Kind#CROSSED}, the trade
 * @param price that tick's price. Where a bar reached a level it is the level, or the open if that was already beyond.
 */
public record ShapeEvent(Kind kind, Tick tick, BigDecimal price) implements Serializable {
    /** What happened. */
    public enum Kind {
        /** The shape began to wait for its breakout. */
        FORMING,
        /** A trade went through a forming shape's trigger, in a bar that has not closed. */
        CROSSED,
        /** A close went through its trigger. */
        CONFIRMED,
        /** A forming shape closed beyond its stop, no longer fits its rules, or gave way to another view of itself. */
        CANCELLED,
        /** A forming shape ran out of time, or any shape met a break. */
        LAPSED,
        /** A confirmed shape reached its target. */
        TARGET,
        /** A confirmed shape reached its stop. */
        STOP;

        /** As results spell it. */
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** One at a tick's close. */
    public static ShapeEvent at(Kind kind, Tick tick) {
        return new ShapeEvent(kind, tick, tick.price());
    }
}
