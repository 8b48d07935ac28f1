package io.tickgrep.find.series;

import io.tickgrep.Match;
import io.tickgrep.ShapeEvent;
import io.tickgrep.Tick;
import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.data.stored.Stored;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Tells each change in the lives of one symbol's chart shapes. It compares the list of forming shapes with that of the
 * tick before, so the two always agree.
 */
public final class Lives implements Stored {
    private final List<Listed> listed = new ArrayList<>();
    private final List<Open> open = new ArrayList<>();

    /** The tick after which the list was made; null while the list is empty. */
    private @Nullable Tick last;

    /** A forming shape, and whether a trade of the open bar has gone through its trigger. */
    private record Listed(Prospect shape, boolean isCrossed) {}

    /** A confirmed shape that has reached neither its target nor its stop. */
    private record Open(Prospect shape, Match match, Outcome outcome) {
        static Open of(Prospect shape, Tick breakout) {
            Match match = shape.toMatch(breakout, false);
            return new Open(shape, match, new Outcome(match));
        }
    }

    /** Takes a tick, the shapes that it confirmed, and those that are forming after it. What ends is told first. */
    public void add(Tick tick, List<Prospect> confirmed, List<Prospect> forming, Consumer<Match> events) {
        for (Iterator<Open> each = open.iterator(); each.hasNext(); ) {
            Open shape = each.next();
            if (shape.outcome.add(tick)) {
                events.accept(shape.match.withEvent(Objects.requireNonNull(shape.outcome.end())));
                each.remove();
            }
        }
        List<Prospect> staying = new ArrayList<>();
        for (Listed before : listed) {
            if (confirmed.stream().anyMatch(before.shape::isNamedAs)) {
                continue;
            }
            // After a close beyond its stop, what has the same name is a new shape with new levels.
            if (!before.shape.exit().isStopped(tick) && forming.stream().anyMatch(before.shape::isNamedAs)) {
                staying.add(before.shape);
            } else {
                events.accept(unconfirmed(before.shape, endOf(before.shape, tick), tick));
            }
        }
        for (Prospect shape : confirmed) {
            Open opened = Open.of(shape, tick);
            open.add(opened);
            events.accept(opened.match.withEvent(ShapeEvent.at(ShapeEvent.Kind.CONFIRMED, tick)));
        }
        listed.clear();
        for (Prospect shape : forming) {
            listed.add(new Listed(shape, false));
            if (staying.stream().noneMatch(shape::isNamedAs)) {
                events.accept(unconfirmed(shape, ShapeEvent.Kind.FORMING, tick));
            }
        }
        last = listed.isEmpty() ? null : tick;
    }

    private static ShapeEvent.Kind endOf(Prospect shape, Tick tick) {
        boolean lapses = tick.segment() != shape.setup().last().segment()
                || (!shape.exit().isStopped(tick) && !(shape.setup().outlasts(tick) && shape.isInReach(tick)));
        return lapses ? ShapeEvent.Kind.LAPSED : ShapeEvent.Kind.CANCELLED;
    }

    private static Match unconfirmed(Prospect shape, ShapeEvent.Kind kind, Tick tick) {
        return shape.toMatch(tick, true).withEvent(ShapeEvent.at(kind, tick));
    }

    /** Takes a trade of the bar after the last one. Each shape is crossed at most once in a bar. */
    public void addTrade(Tick trade, Consumer<Match> events) {
        if (last == null || last.segment() != trade.segment()) {
            return;
        }
        long position = last.position() + 1;
        for (int index = 0; index < listed.size(); index++) {
            Prospect shape = listed.get(index).shape;
            int sign = shape.exit().sign();
            if (!listed.get(index).isCrossed && Outcome.excess(trade, shape.triggerAt(position), sign) > 0) {
                listed.set(index, new Listed(shape, true));
                Tick placed = trade.withPosition(position);
                events.accept(shape.toMatch(placed, true)
                        .withEvent(Outcome.reaching(ShapeEvent.Kind.CROSSED, placed, shape.triggerAt(position), sign)));
            }
        }
    }

    @Override
    public void write(StateWriter out) {
        out.optional(last, out::tick);
        out.list(listed, each -> {
            each.shape.write(out);
            out.flag(each.isCrossed);
        });
        out.list(open, each -> {
            each.shape.write(out);
            out.tick(each.match.decidedBy());
        });
    }

    @Override
    public void read(StateReader in) {
        last = in.optional(in::tick);
        listed.addAll(in.list(() -> new Listed(Prospect.read(in), in.flag())));
        open.addAll(in.list(() -> Open.of(Prospect.read(in), in.tick())));
    }
}
