package io.tickgrep.find.scan;

import io.tickgrep.Match;
import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.data.stored.Stored;
import io.tickgrep.find.series.Confirmation;
import io.tickgrep.find.series.Rejections;
import io.tickgrep.find.series.Signal;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.function.Consumer;

/** The step after CEP: confirms chart shapes, and passes on each wanted match after the tick that decided it. */
public final class Confirming implements Serializable {
    private static final long serialVersionUID = 1;

    private final Scan scan;
    private final boolean seesTicks;

    /** All that is kept for one symbol. */
    public static final class State implements Stored {
        private final Confirmation shapes = new Confirmation();

        /** What CEP found in the events of the tick that comes next. */
        private final ArrayList<Match> ahead = new ArrayList<>();

        /** A checkpoint never comes between a tick and its events, so nothing is ahead. */
        @Override
        public void write(StateWriter out) {
            out.part("shapes", shapes::write);
        }

        @Override
        public void read(StateReader in) {
            in.part("shapes", shapes::read);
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
            state.shapes.add(seen.tick(), match -> report(state, match, signals));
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
                state.shapes.forming(ended.last()).forEach(match -> report(state, match, signals));
            }
            Rejections rejections = state.shapes.rejections();
            rejections.addAll(ended.rejections());
            signals.accept(new Signal.Ended(ended.last(), ended.ticks(), rejections));
        } else {
            signals.accept(signal);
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
        if (match.start().segment() != match.decidedBy().segment()) {
            // Only a user's own pattern can reach across a break.
            rejections.add("no break inside it");
        } else if (scan.unwanted().get(match.pattern()) == match.direction()) {
            rejections.add("the direction of its breakout");
        } else if (match.decidedBy().history()) {
            rejections.add(Rejections.TOO_OLD);
        } else {
            signals.accept(new Signal.Found(match));
        }
    }
}
