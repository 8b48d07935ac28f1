package io.tickgrep.find.pattern;

import io.tickgrep.ChartLine;
import io.tickgrep.Swing;
import io.tickgrep.find.series.Setup;
import io.tickgrep.find.series.Side;
import java.io.Serializable;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;

/** What chart shapes of one kind share. All is written for the bullish one; see {@link Figure}. */
public interface Family extends Serializable {
    /** A name for each swing point of a candidate. */
    List<String> steps(Side side);

    /** The names of the key points, in the order of their columns. */
    default List<String> points(Side side) {
        return steps(side);
    }

    /** Picks the swing points of the candidate that ends with the last of the latest; none where there is none. */
    List<Swing> candidate(Figure latest);

    Rules<Figure> rules();

    Setup setup(String pattern, Figure figure);

    default boolean breaksEitherWay() {
        return false;
    }

    /** A shape that breaks out one way, and lapses when as many ticks have passed since its last swing as it is long. */
    default Setup oneWay(String pattern, Figure figure, List<ChartLine> lines, int stop, BigDecimal height) {
        List<String> names = points(figure.side());
        int last = figure.swings().size() - 1;
        int first = last + 1 - names.size();
        return new Setup(
                pattern,
                names,
                IntStream.rangeClosed(first, last).mapToObj(figure::tick).toList(),
                lines,
                List.of(new Setup.Exit(
                        figure.side().direction(), lines.get(0), figure.line("stop", stop, stop), height)),
                figure.position(last) + figure.ticks(first, last));
    }
}
