package io.tickgrep.cli;

import io.tickgrep.Tick;
import io.tickgrep.clean.bars.Session;
import io.tickgrep.data.table.Spelling;
import io.tickgrep.data.table.Tag;
import io.tickgrep.fault.Counts;
import io.tickgrep.fault.Refusal;
import io.tickgrep.fault.SafeText;
import io.tickgrep.find.like.Example;
import io.tickgrep.find.like.LikePatterns;
import io.tickgrep.read.select.Bound;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keeps the ticks of a range, or only the latest of them, and makes examples of them. */
final class ExampleTicks implements Consumer<Tick> {
    /** An example of more could only be shrunk to a few of its ticks. */
    private static final int MOST_TICKS = 100_000;

    private final Deque<Tick> ticks = new ArrayDeque<>();
    private final Session session;
    private final @Nullable String lengths;
    private final @Nullable Bound from;
    private final @Nullable Bound to;
    private final int latest;
    private final String noun;
    private @Nullable Tick first;
    private @Nullable Tick last;

    /** It keeps so many of the latest, or all for 0. */
    ExampleTicks(Options options, @Nullable Bound from, @Nullable Bound to, int latest, String noun) {
        session = options.session();
        lengths = options.like.lengths;
        this.from = from;
        this.to = to;
        this.latest = latest;
        this.noun = noun;
    }

    @Override
    public void accept(Tick tick) {
        first = first == null ? tick : first;
        last = tick;
        if ((from != null && compare(from, tick) > 0) || (to != null && compare(to, tick) < 0)) {
            return;
        }
        ticks.add(tick);
        if (latest > 0 && ticks.size() > latest) {
            ticks.remove();
        } else if (ticks.size() > MOST_TICKS) {
            throw new Refusal("the example has more than " + Counts.of(MOST_TICKS, noun)
                    + ". Choose a shorter one, or larger --bars.");
        }
    }

    private int compare(Bound bound, Tick tick) {
        long time = tick.epochNanoseconds();
        return bound.compareWith(time + session.shiftAt(time, tick), time, tick.timeTag() == Tag.INSTANT);
    }

    boolean isEmpty() {
        return ticks.isEmpty();
    }

    /** A sentence about all the ticks that it has seen. */
    String extent() {
        return first == null || last == null
                ? ""
                : " Its " + noun + "s run from " + time(first) + " to " + time(last) + ".";
    }

    Example latest(int length) {
        if (ticks.size() < length) {
            throw new Refusal("the example is the last " + Counts.of(length, noun) + " of "
                    + SafeText.quote(ticks.element().symbol()) + ", which has only " + ticks.size()
                    + ". Give a shorter --length.");
        }
        return example(List.copyOf(ticks).subList(ticks.size() - length, ticks.size()), length);
    }

    List<Example> whole() {
        if (lengths == null && ticks.size() > Example.MOST_LENGTH) {
            throw new Refusal("the example has " + Counts.of(ticks.size(), noun) + ", and a match at most "
                    + Counts.of(Example.MOST_LENGTH, noun)
                    + ". Choose a shorter one, larger --bars, or a --length to shrink it to.");
        }
        return LikePatterns.lengthsOr(lengths, ticks.size()).stream()
                .map(length -> example(List.copyOf(ticks), length))
                .toList();
    }

    private Example example(List<Tick> stretch, int length) {
        Tick start = stretch.get(0);
        String name = "the " + Counts.of(stretch.size(), noun) + " of " + SafeText.escape(start.symbol()) + " from "
                + time(start) + " to " + time(stretch.get(stretch.size() - 1));
        for (Tick tick : stretch) {
            if (tick.segment() != start.segment()) {
                throw new Refusal("the example, " + name + ", has a break at " + time(tick)
                        + ", such as a split. Choose a range on one side of it, or a shorter --length.");
            }
        }
        return Example.ofTicks(stretch, length, name);
    }

    private static String time(Tick tick) {
        return Spelling.of(tick.timeTag(), tick.epochNanoseconds());
    }
}
