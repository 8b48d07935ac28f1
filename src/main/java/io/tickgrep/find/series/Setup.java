package io.tickgrep.find.series;

import io.tickgrep.ChartLine;
import io.tickgrep.Direction;
import io.tickgrep.Tick;
import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import java.io.Serializable;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.Supplier;

/**
 * A chart shape whose swings are complete, and which waits for a close through one of its lines.
 *
 * @param exits the ways in which it may break out: one, or two for a shape between two lines
 * @param lastChance the position of the last tick that may confirm it
 */
public record Setup(
        String pattern, List<String> names, List<Tick> points, List<ChartLine> lines, List<Exit> exits, long lastChance)
        implements Serializable {

    /** A close through the trigger confirms the shape, and one beyond the stop cancels it. */
    public record Exit(Direction direction, ChartLine trigger, ChartLine stop, BigDecimal height)
            implements Serializable {
        boolean isTriggered(Tick tick) {
            return isThrough(trigger, tick, sign());
        }

        boolean isStopped(Tick tick) {
            return isThrough(stop, tick, -sign());
        }

        /** 1 upwards, and -1 downwards. */
        int sign() {
            return direction == Direction.BULLISH ? 1 : -1;
        }

        private static boolean isThrough(ChartLine line, Tick tick, int sign) {
            double close = tick.close().approximate();
            return !Rounding.isAtLeast(sign * line.approximateAt(tick.position()), sign * close, close);
        }
    }

    public Setup lapsingBy(long position) {
        return new Setup(pattern, names, points, lines, exits, Math.min(lastChance, position));
    }

    Tick last() {
        return points.get(points.size() - 1);
    }

    long length() {
        return last().position() - points.get(0).position();
    }

    /** Whether the two are one shape, as seen at another size of swing or from another first swing. */
    boolean isSameAs(Setup other) {
        if (!pattern.equals(other.pattern)) {
            return false;
        }
        long shared = Math.min(last().position(), other.last().position())
                - Math.max(points.get(0).position(), other.points.get(0).position());
        return last().position() == other.last().position() || 2 * shared > Math.max(length(), other.length());
    }

    /** Whether a tick after this one could still confirm it. */
    boolean outlasts(Tick tick) {
        return lastChance > tick.position() && last().segment() == tick.segment();
    }

    boolean isAmong(List<Setup> others) {
        for (Setup other : others) {
            if (isSameAs(other)) {
                return true;
            }
        }
        return false;
    }

    void write(StateWriter out) {
        out.text(pattern);
        out.list(names, out::text);
        out.list(points, out::tick);
        out.list(lines, line -> write(line, out));
        out.list(exits, exit -> {
            out.flag(exit.direction == Direction.BULLISH);
            write(exit.trigger, out);
            write(exit.stop, out);
            out.exact(exit.height);
        });
        out.number(lastChance);
    }

    private static void write(ChartLine line, StateWriter out) {
        out.text(line.name());
        out.tick(line.from());
        out.tick(line.to());
    }

    static Setup read(StateReader in) {
        Supplier<ChartLine> line = () -> new ChartLine(in.text(), in.tick(), in.tick());
        return new Setup(
                in.text(),
                in.list(in::text),
                in.list(in::tick),
                in.list(line),
                in.list(() -> new Exit(
                        in.flag() ? Direction.BULLISH : Direction.BEARISH, line.get(), line.get(), in.exact())),
                in.number());
    }
}
