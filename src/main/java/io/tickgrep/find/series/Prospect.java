package io.tickgrep.find.series;

import io.tickgrep.Breakout;
import io.tickgrep.Match;
import io.tickgrep.Tick;
import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import java.io.Serializable;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One way in which a chart shape may break out.
 *
 * @param sureAt the price that will make its last point a swing point; null once it is one
 */
public record Prospect(
        Setup setup, Setup.Exit exit, @Nullable BigDecimal sureAt) implements Serializable {
    private static final MathContext IN_PROPORTION = new MathContext(7);

    /** A shape whose last point is not yet sure can break out only away from that point. */
    public static Optional<Prospect> early(Setup setup, Reduction.Likely<?> last) {
        return setup.exits().stream()
                .filter(exit -> exit.direction() == last.side().direction())
                .findFirst()
                .map(exit -> new Prospect(setup, exit, last.sureAt()));
    }

    /** Whether results could not tell the two apart, as they have one pattern, direction and start. */
    boolean isNamedAs(Prospect other) {
        return exit.direction() == other.exit.direction()
                && setup.pattern().equals(other.setup.pattern())
                && setup.points().get(0).position()
                        == other.setup.points().get(0).position();
    }

    boolean isSameAs(Prospect other) {
        return isNamedAs(other) || (exit.direction() == other.exit.direction() && setup.isSameAs(other.setup));
    }

    /** No shape is confirmed before its last swing point is sure, which may take a price a little beyond its line. */
    BigDecimal triggerAt(long position) {
        BigDecimal line = exit.trigger().priceAt(position);
        return sureAt != null && exit.sign() * sureAt.compareTo(line) > 0 ? sureAt : line;
    }

    /** A falling line can pass below zero, where the price cannot follow. */
    boolean isInReach(Tick now) {
        return exit.trigger().approximateAt(now.position()) > 0 || !staysAboveZero(now);
    }

    /** Not so for a spread, whose shape has a point at or below zero. */
    private boolean staysAboveZero(Tick now) {
        return now.close().digits() > 0
                && setup.points().stream().allMatch(point -> point.close().digits() > 0);
    }

    private BigDecimal targetAt(Tick now) {
        BigDecimal line = exit.trigger().priceAt(now.position());
        BigDecimal target = exit.sign() > 0 ? line.add(exit.height()) : line.subtract(exit.height());
        if (target.signum() > 0 || !staysAboveZero(now)) {
            return target;
        }
        BigDecimal from = line.signum() > 0 ? line : now.price();
        BigDecimal top = from.add(exit.height());
        return exit.sign() > 0 ? top : from.multiply(from).divide(top, IN_PROPORTION);
    }

    public Match toMatch(Tick now, boolean forming) {
        Breakout levels = new Breakout(
                triggerAt(now.position()), targetAt(now), exit.stop().priceAt(now.position()), setup.lines(), forming);
        return new Match(setup.pattern(), exit.direction(), setup.names(), setup.points(), 0, now, levels);
    }

    void write(StateWriter out) {
        setup.write(out);
        out.small(setup.exits().indexOf(exit));
        out.optional(sureAt, out::exact);
    }

    static Prospect read(StateReader in) {
        Setup setup = Setup.read(in);
        return new Prospect(setup, setup.exits().get(in.small()), in.optional(in::exact));
    }
}
