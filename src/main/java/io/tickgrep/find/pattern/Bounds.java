package io.tickgrep.find.pattern;

import io.tickgrep.clean.bars.TimeSpan;
import io.tickgrep.find.series.Amount;
import java.io.Serializable;

/** How long, deep and quick a {@link Trough} must be. All bounds are inclusive, and each has a name for users. */
public record Bounds(Rules<Trough> rules) implements Serializable {
    public static final Bounds NONE = new Bounds(Rules.none());

    public Bounds minSteps(String name, long steps) {
        return new Bounds(rules.and(name, trough -> trough.steps() >= steps));
    }

    public Bounds maxSteps(String name, long steps) {
        return new Bounds(rules.and(name, trough -> trough.steps() <= steps));
    }

    public Bounds minMove(String name, Amount move) {
        return new Bounds(rules.and(
                name,
                trough -> move.compareDistance(
                                trough.start().close(), trough.turn().close())
                        >= 0));
    }

    public Bounds within(String name, TimeSpan time) {
        return new Bounds(rules.and(
                name,
                trough -> time.compareElapsed(
                                trough.start().epochNanoseconds(), trough.end().epochNanoseconds())
                        <= 0));
    }

    public Bounds recovery(String name, Amount share) {
        return new Bounds(rules.and(
                name,
                trough -> share.isRegained(
                        trough.start().close(),
                        trough.turn().close(),
                        trough.end().close())));
    }

    boolean areNone() {
        return rules.all().isEmpty();
    }
}
