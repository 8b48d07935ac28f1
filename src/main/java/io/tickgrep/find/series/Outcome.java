package io.tickgrep.find.series;

import io.tickgrep.Breakout;
import io.tickgrep.Direction;
import io.tickgrep.Match;
import io.tickgrep.ShapeEvent;
import io.tickgrep.Tick;
import java.math.BigDecimal;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What becomes of a confirmed shape, on the ticks after its breakout. A bar's high or low is enough, as in --stats. */
public final class Outcome {
    private final BigDecimal target;
    private final BigDecimal stop;
    private final int sign;
    private final int segment;
    private @Nullable ShapeEvent end;

    public Outcome(Match match) {
        Breakout levels = Objects.requireNonNull(match.breakout());
        target = levels.target();
        stop = levels.stop();
        sign = match.direction() == Direction.BULLISH ? 1 : -1;
        segment = match.decidedBy().segment();
    }

    /** Returns whether the tick settles it. A bar that reaches both levels counts against the shape. */
    public boolean add(Tick tick) {
        if (tick.segment() != segment) {
            end = ShapeEvent.at(ShapeEvent.Kind.LAPSED, tick);
        } else if (excess(tick, stop, -sign) >= 0) {
            end = reaching(ShapeEvent.Kind.STOP, tick, stop, -sign);
        } else if (excess(tick, target, sign) >= 0) {
            end = reaching(ShapeEvent.Kind.TARGET, tick, target, sign);
        }
        return end != null;
    }

    /** Null while it is open. */
    public @Nullable ShapeEvent end() {
        return end;
    }

    /** Negative, zero or positive as the tick stays short of a level, touches it or passes it; upwards for a sign of 1. */
    static int excess(Tick tick, BigDecimal level, int sign) {
        return sign * (sign > 0 ? tick.high() : tick.low()).exact().compareTo(level);
    }

    /** The event of a tick that reaches a level, at the first price that it is known to have had there. */
    static ShapeEvent reaching(ShapeEvent.Kind kind, Tick tick, BigDecimal level, int sign) {
        BigDecimal open = tick.bar() == null ? tick.price() : tick.bar().open().exact();
        return new ShapeEvent(kind, tick, sign * open.compareTo(level) >= 0 ? open : level);
    }
}
