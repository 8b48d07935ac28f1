package io.tickgrep.find.pattern;

import io.tickgrep.Direction;
import io.tickgrep.Match;
import io.tickgrep.Tick;
import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.find.series.Rejections;
import java.util.List;
import java.util.function.Consumer;

/** Matches every tick, so that a condition alone can be the search. */
public record AnyTick(String name) implements Detector, Detector.Watch {
    private static final List<String> POINTS = List.of("tick");

    @Override
    public Watch start(Rejections rejections) {
        return this;
    }

    @Override
    public void add(Tick tick, Consumer<Match> matches) {
        matches.accept(new Match(name, Direction.NONE, POINTS, List.of(tick), 0, tick, null));
    }

    @Override
    public void write(StateWriter out) {}

    @Override
    public void read(StateReader in) {}
}
