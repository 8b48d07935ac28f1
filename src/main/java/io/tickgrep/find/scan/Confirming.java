package io.tickgrep.find.scan;

import io.tickgrep.Match;
import io.tickgrep.ShapeEvent;
import io.tickgrep.Tick;
import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.data.stored.Stored;
import io.tickgrep.find.series.Confirmation;
import io.tickgrep.find.series.FormingShapes;
import io.tickgrep.find.series.Lives;
import io.tickgrep.find.series.Prospect;
import io.tickgrep.find.series.Rejections;
import io.tickgrep.find.series.Signal;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The step after CEP: confirms chart shapes, and passes on each wanted match after the tick that decided it. */
public final class Confirming implements Serializable {
    private static final long serialVersionUID = 1;

    private final Scan scan;
    private final boolean seesTicks;

    /** All that is kept for one symbol. */
    public static final class State implements Stored {
        private final Confirmation shapes = new Confirmation();
        private final FormingShapes forming = new FormingShapes(shapes);
        private final Lives lives = new Lives();

        /** What CEP found in the events of the tick that comes next. */
        private final ArrayList<Match> ahead = new ArrayList<>();

        /** A checkpoint never comes between a tick and its events, so nothing is ahead. */
        @Override
        public void write(StateWriter out) {
            out.part("shapes", shapes::write);
            out.part("forming", forming::write);
            out.part("lives", lives::write);
        }

        @Override
        public void read(StateReader in) {
            in.part("shapes", shapes::read);
            in.part("forming", forming::read);
            in.part("lives", lives::read);
        }
    }

    public Confirming(Scan scan) {
        this.scan = scan;
        seesTicks = scan.sendsTicks();
    }

    public void add(State state, Signal signal, Consumer<Signal> signals) {
        if (signal instanceof Signal.Seen seen) {
            pass(seen, signals);
            reportAhead(state, signals);
            confirm(state, seen.tick(), signals);
        } else if (signal instanceof Signal.Traded traded) {
            state.lives.addTrade(traded.tick(), match -> report(state, match, signals));
        } else if (signal instanceof Signal.Early early) {
            state.forming.replace(early);
        } else if (signal instanceof Signal.Found found) {
            if (seesTicks) {
                state.ahead.add(found.match());
            } else {
                report(state, found.match(), signals);
            }
        } else if (signal instanceof Signal.Waiting waiting) {
            state.shapes.add(waiting.setup());
        } else if (signal instanceof Signal.Ended ended) {
            reportAhead(state, signals);
            if (scan.forming()) {
                state.forming
                        .list(ended.last())
                        .forEach(shape -> report(state, shape.toMatch(ended.last(), true), signals));
            }
            Rejections rejections = state.shapes.rejections();
            rejections.addAll(ended.rejections());
            signals.accept(new Signal.Ended(ended.last(), ended.ticks(), rejections));
        } else {
            signals.accept(signal);
        }
    }

    private void confirm(State state, Tick tick, Consumer<Signal> signals) {
        if (scan.events()) {
            List<Prospect> confirmed = new ArrayList<>();
            state.shapes.add(tick, confirmed::add);
            state.forming.add(tick);
            state.lives.add(tick, confirmed, state.forming.list(tick), match -> report(state, match, signals));
            return;
        }
        state.shapes.add(tick, shape -> report(state, shape.toMatch(tick, false), signals));
        if (scan.forming()) {
            state.forming.add(tick);
        }
    }

    /** All that a tick needs where nothing waits for it. */
    public void pass(Signal.Seen seen, Consumer<Signal> signals) {
        if (scan.showsTicks()) {
            signals.accept(seen);
        }
    }

    private void reportAhead(State state, Consumer<Signal> signals) {
        for (int index = 0; index < state.ahead.size(); index++) {
            report(state, state.ahead.get(index), signals);
        }
        state.ahead.clear();
    }

    private void report(State state, Match match, Consumer<Signal> signals) {
        Rejections rejections = state.shapes.rejections();
        ShapeEvent event = match.event();
        if (event == null && match.start().segment() != match.decidedBy().segment()) {
            // Only a user's own pattern can reach across a break.
            rejections.add("no break inside it");
        } else if (scan.unwanted().get(match.pattern()) == match.direction()) {
            rejections.add("the direction of its breakout");
        } else if ((event == null ? match.decidedBy() : event.tick()).history()) {
            rejections.add(Rejections.TOO_OLD);
        } else if (event == null && scan.events()) {
            // Any other pattern has this one event.
            signals.accept(
                    new Signal.Found(match.withEvent(ShapeEvent.at(ShapeEvent.Kind.CONFIRMED, match.decidedBy()))));
        } else {
            signals.accept(new Signal.Found(match));
        }
    }
}
