package io.tickgrep.find.pattern;

import io.tickgrep.Swing;
import io.tickgrep.clean.TickParts;
import io.tickgrep.find.series.Setup;
import io.tickgrep.find.series.Side;
import io.tickgrep.find.series.Signal;
import io.tickgrep.find.series.Swings;
import java.util.List;
import java.util.Optional;

/** A chart shape: CEP matches its swing points, and it then waits for a close through its line. */
public record ChartShape(String name, Side side, Family family, ShapeSizes sizes, Rules<Figure> rules)
        implements SwingPattern<Figure> {
    /** A trend, a pole or a cup may have smaller swings inside it. More than these are found at a larger size. */
    private static final int REACH = 16;

    /** In ticks, unless the user fixes the swing. A longer shape, or a later breakout, is not seen as one on a chart. */
    private static final int LONGEST = 400;

    private static final int LONGEST_WAIT = 150;

    public static ChartShape of(String name, Side side, Family family, ShapeSizes sizes) {
        int points = family.points(side).size();
        Rules<Figure> rules = family.rules().and("at most " + LONGEST + " ticks (--swing)", shape -> {
            int size = shape.swings().size();
            return sizes.swing() != null || shape.ticks(size - points, size - 1) <= LONGEST;
        });
        return new ChartShape(name, side, family, sizes, rules);
    }

    @Override
    public List<String> steps() {
        return family.steps(side);
    }

    @Override
    public List<Swing> candidate(List<Swing> latest) {
        boolean endsRight =
                family.breaksEitherWay() || latest.get(latest.size() - 1).high() == (side == Side.TOP);
        return endsRight ? family.candidate(measure(latest)) : List.of();
    }

    @Override
    public Figure measure(List<Swing> candidate) {
        return new Figure(candidate, side, sizes);
    }

    @Override
    public Signal found(List<Swing> candidate) {
        return new Signal.Waiting(setup(candidate));
    }

    @Override
    public Optional<Setup> early(List<Swing> latest) {
        List<Swing> candidate = candidate(latest);
        return !candidate.isEmpty() && rules.hold(measure(candidate))
                ? Optional.of(setup(candidate))
                : Optional.empty();
    }

    private Setup setup(List<Swing> candidate) {
        Setup setup = family.setup(name, measure(candidate));
        long last = candidate.get(candidate.size() - 1).tick().position();
        return sizes.swing() == null ? setup.lapsingBy(last + LONGEST_WAIT) : setup;
    }

    @Override
    public List<Swings> reductions() {
        return sizes.swings();
    }

    @Override
    public int reach() {
        return REACH;
    }

    @Override
    public TickParts parts() {
        return new TickParts(true, false);
    }

    @Override
    public boolean needsEveryTick() {
        return true;
    }
}
