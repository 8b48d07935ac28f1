package io.tickgrep.find.series;

import io.tickgrep.Tick;
import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.data.stored.Stored;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Holds one symbol's chart shapes until each is confirmed, is cancelled or lapses, and reports each only once. */
public final class Confirmation implements Stored {
    /** Larger swings can find a shape again for this many of its lengths after its last swing. */
    private static final int LENGTHS_REMEMBERED = 3;

    /** The longest first, since that is the one to report of several that are one shape. */
    private final ArrayList<Setup> waiting = new ArrayList<>();

    private final ArrayList<Setup> confirmed = new ArrayList<>();
    private final Rejections rejections = new Rejections();
    /** The position of the last tick. What is forgotten hangs on it alone, and not on which other shapes are sought. */
    private long now;

    /** Takes a shape just before the tick that made its last swing known. */
    public void add(Setup setup) {
        confirmed.removeIf(this::isForgotten);
        if (!setup.isAmong(confirmed)) {
            int place = 0;
            while (place < waiting.size() && waiting.get(place).length() >= setup.length()) {
                place++;
            }
            waiting.add(place, setup);
        }
    }

    public void add(Tick tick, Consumer<Prospect> breakouts) {
        now = tick.position();
        if (waiting.isEmpty()) {
            return;
        }
        int confirmedBefore = confirmed.size();
        waiting.removeIf(setup -> isDecided(setup, tick, confirmedBefore, breakouts));
        for (int index = confirmedBefore; index < confirmed.size(); index++) {
            waiting.removeIf(confirmed.get(index)::isSameAs);
        }
    }

    private boolean isDecided(Setup setup, Tick tick, int confirmedBefore, Consumer<Prospect> breakouts) {
        if (tick.position() > setup.lastChance()
                || tick.segment() != setup.last().segment()) {
            rejections.add("a breakout in time");
            return true;
        }
        for (Setup.Exit exit : setup.exits()) {
            if (exit.isTriggered(tick)) {
                if (confirmed.stream()
                        .skip(confirmedBefore)
                        .noneMatch(other -> other.pattern().equals(setup.pattern()))) {
                    breakouts.accept(new Prospect(setup, exit, null));
                }
                confirmed.add(setup);
                return true;
            }
        }
        if (setup.exits().get(0).isStopped(tick)) {
            rejections.add("no close beyond the stop");
            return true;
        }
        return false;
    }

    private boolean isForgotten(Setup old) {
        return now > old.last().position() + LENGTHS_REMEMBERED * old.length();
    }

    /** Whether this shape has broken out already, as seen at another size of swing. */
    boolean hasConfirmed(Setup setup) {
        return confirmed.stream().anyMatch(old -> !isForgotten(old) && setup.isSameAs(old));
    }

    List<Setup> waiting() {
        return waiting;
    }

    public Rejections rejections() {
        return rejections;
    }

    /** The rejections are left out, as only a run on files tells of them. */
    @Override
    public void write(StateWriter out) {
        out.list(waiting, setup -> setup.write(out));
        out.list(confirmed, setup -> setup.write(out));
        out.number(now);
    }

    @Override
    public void read(StateReader in) {
        waiting.addAll(in.list(() -> Setup.read(in)));
        confirmed.addAll(in.list(() -> Setup.read(in)));
        now = in.number();
    }
}
