package io.tickgrep.find.pattern;

import static io.tickgrep.find.pattern.Conditions.last;
import static io.tickgrep.find.pattern.Conditions.when;

import io.tickgrep.find.series.Reduction;
import io.tickgrep.find.series.Rejections;
import io.tickgrep.find.series.Side;
import io.tickgrep.find.series.Signal;
import io.tickgrep.find.series.Turn;
import java.util.List;
import java.util.Map;
import org.apache.flink.cep.pattern.Pattern;
import org.apache.flink.cep.pattern.conditions.IterativeCondition;

/**
 * start → decreasing+ → rise. On {@link io.tickgrep.find.series.Turns} it is the V, and on {@link io.tickgrep.find.series.Zones}
 * the rebound. With {@link Side#TOP} it is the peak, and its steps are to be read upside down.
 */
public record VShape(String name, Side side, Reduction<Turn> reduction, Bounds bounds) implements PricePattern<Turn> {
    @Override
    public Pattern<Turn, Turn> pattern() {
        return Pattern.<Turn>begin("start")
                .where(when((turn, earlier) -> !falls(turn)))
                .next("decreasing")
                .where(when((turn, earlier) -> falls(turn)))
                .oneOrMore()
                .consecutive()
                .next("rise")
                .where(when((turn, earlier) -> rises(turn) && isInBounds(turn, earlier)));
    }

    private boolean isInBounds(Turn rise, IterativeCondition.Context<Turn> earlier) throws Exception {
        return bounds.areNone() || bounds.rules().hold(trough(last(earlier.getEventsForPattern("decreasing")), rise));
    }

    @Override
    public Signal select(Map<String, List<Turn>> steps) {
        Trough trough = trough(last(steps, "decreasing"), last(steps, "rise"));
        return trough.found(name, side, trough.end());
    }

    /** With no bounds there is nothing to screen by, and CEP alone finds the V. */
    @Override
    public Screening screening() {
        return bounds.areNone() ? Screening.FOR_MANY_SYMBOLS : Screening.ALWAYS;
    }

    @Override
    public List<Turn> screened(List<Turn> latest, Rejections rejections) {
        boolean isMatch = latest.size() == reach()
                && falls(latest.get(1))
                && rises(latest.get(2))
                && bounds.rules().hold(trough(latest.get(1), latest.get(2)), rejections);
        return isMatch ? latest : List.of();
    }

    private boolean falls(Turn turn) {
        return turn.direction() == side.sign();
    }

    private boolean rises(Turn turn) {
        return turn.direction() == -side.sign();
    }

    /** The fall sets out from the last tick before it, and the rise from the lowest of the fall. */
    private static Trough trough(Turn fall, Turn rise) {
        return new Trough(fall.left(), rise.reached(), rise.tick(), rise.steps());
    }

    @Override
    public int reach() {
        return 3;
    }

    @Override
    public Class<Turn> eventType() {
        return Turn.class;
    }

    @Override
    public List<Reduction<Turn>> reductions() {
        return List.of(reduction);
    }
}
