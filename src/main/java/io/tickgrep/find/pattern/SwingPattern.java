package io.tickgrep.find.pattern;

import static io.tickgrep.find.pattern.Conditions.last;
import static io.tickgrep.find.pattern.Conditions.when;

import io.tickgrep.Swing;
import io.tickgrep.find.series.Rejections;
import io.tickgrep.find.series.Signal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.flink.cep.pattern.Pattern;

/**
 * A pattern with a step for each of a few swing points. CEP is shown those of each candidate in a row, so that swings
 * of several sizes can share one stream.
 *
 * @param <T> what the rules see of a candidate
 */
interface SwingPattern<T> extends PricePattern<Swing> {
    List<String> steps();

    /** The swing points of the candidate that ends with the last of these, one for each step; or none. */
    List<Swing> candidate(List<Swing> latest);

    T measure(List<Swing> candidate);

    Rules<T> rules();

    Signal found(List<Swing> candidate);

    @Override
    default Pattern<Swing, ?> pattern() {
        Pattern<Swing, Swing> pattern =
                Pattern.<Swing>begin(steps().get(0)).where(when((swing, earlier) -> swing.first()));
        for (String step : steps().subList(1, steps().size())) {
            pattern = pattern.next(step).where(when((swing, earlier) -> !swing.first()));
        }
        return pattern.where(when((swing, earlier) -> {
            List<Swing> candidate = new ArrayList<>();
            for (String step : steps().subList(0, steps().size() - 1)) {
                candidate.add(last(earlier.getEventsForPattern(step)));
            }
            candidate.add(swing);
            return rules().hold(measure(candidate));
        }));
    }

    @Override
    default Signal select(Map<String, List<Swing>> taken) {
        return found(steps().stream().map(step -> last(taken, step)).toList());
    }

    @Override
    default List<Swing> unscreened(List<Swing> latest) {
        return marked(candidate(latest));
    }

    @Override
    default List<Swing> screened(List<Swing> latest, Rejections rejections) {
        List<Swing> candidate = candidate(latest);
        return !candidate.isEmpty() && rules().hold(measure(candidate), rejections) ? marked(candidate) : List.of();
    }

    @Override
    default Class<Swing> eventType() {
        return Swing.class;
    }

    private static List<Swing> marked(List<Swing> candidate) {
        List<Swing> marked = new ArrayList<>(candidate);
        if (!marked.isEmpty()) {
            Swing first = marked.get(0);
            marked.set(
                    0,
                    new Swing(first.tick(), first.high(), first.confirmedBy(), first.range(), first.meanPrice(), true));
        }
        return marked;
    }
}
