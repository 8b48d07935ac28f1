package io.tickgrep.format1;

import io.tickgrep.data.stored.StateWriter;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The state of the steps before and after CEP. */
final class SearchState {
    private SearchState() {}

    /** Format 1 screened every V, so CEP holds no part of one. The symbol stays with the screen, as one of many does. */
    static void writeReducing(StoredObject stored, StateWriter out) {
        Values state = new Values(stored, out).time("latestTime");
        out.flag(true);
        boolean hasOnlyAnOpenBar = stored.optional("last") == null;
        out.flag(hasOnlyAnOpenBar);
        if (hasOnlyAnOpenBar) {
            out.number(0);
        } else {
            state.tick("last");
            stored.list("tracks")
                    .forEach(track -> out.part(name(track.object("reducer")), part -> track(new Values(track, part))));
        }
        state.barsIfAny();
    }

    private static String name(StoredObject reducer) {
        if (reducer.is("SwingFinder")) {
            StoredObject swings = reducer.object("swings");
            StoredObject size = swings.object("size");
            return (swings.flag("ofRanges") ? "swings" : "swings of closes")
                    + (size.is("Amount") ? "" : " " + size.real("ofBars"));
        }
        if (reducer.is("Retracements$Falls")) {
            return reducer.object("sizes").text("side").equals("BOTTOM") ? "dips" : "spikes";
        }
        return reducer.is("Turns$Runs") ? "turns" : reducer.is("Zones$Stays") ? "zones" : "ticks";
    }

    private static void track(Values track) {
        Values reducer = track.inside("reducer");
        List<StoredObject> latest = track.from().list("latest");
        switch (name(reducer.from())) {
            case "turns" ->
                turns(
                        reducer.optionalTick("reached", "left")
                                .small("direction")
                                .number("steps")
                                .out(),
                        latest);
            case "zones" ->
                turns(
                        reducer.optionalTick("lowest", "last")
                                .small("direction")
                                .number("lowTicks")
                                .out(),
                        latest);
            case "dips", "spikes" ->
                swings(
                        reducer.ticks("starts", "bottoms", "rebounds")
                                .optionalTick("last")
                                .flag("isFalling")
                                .out(),
                        latest);
            case "ticks" -> track.out().number(0);
            default -> {
                reducer.inside("ranges").real("lastClose", "average").small("count");
                Stream.of("high", "low", "lastSwing").forEach(field -> reducer.optional(field, SearchState::extreme));
                swings(reducer.real("range", "sumOfCloses").out(), latest);
            }
        }
    }

    /** A run's end and the next run's first tick were two events, and are one turn. */
    private static void turns(StateWriter out, List<StoredObject> latest) {
        out.list(
                IntStream.range(0, latest.size())
                        .filter(index -> !latest.get(index).flag("endsRun"))
                        .boxed()
                        .toList(),
                index -> {
                    new Values(latest.get(index), out).small("direction").tick("reached");
                    new Values(latest.get(Math.max(0, index - 1)), out)
                            .tick("reached", "left")
                            .number("steps");
                });
    }

    private static void swings(StateWriter out, List<StoredObject> latest) {
        out.list(
                latest,
                swing -> new Values(swing, out)
                        .tick("tick")
                        .flag("high")
                        .tick("confirmedBy")
                        .real("range", "meanPrice"));
    }

    private static void extreme(Values extreme) {
        extreme.out().flag(extreme.from().text("side").equals("TOP"));
        extreme.tick("tick").decimal("price").real("range", "sumOfCloses");
    }

    static void writeConfirming(StoredObject stored, StateWriter out) {
        new Values(stored, out)
                .part(
                        "shapes",
                        "shapes",
                        shapes -> shapes.list("waiting", SearchState::setup)
                                .list("confirmed", SearchState::setup)
                                .number("now"));
    }

    private static void setup(Values setup) {
        StateWriter out = setup.out();
        out.text(setup.from().text("pattern"));
        out.list(setup.from().texts("names"), name -> out.text(Objects.requireNonNull(name)));
        setup.ticks("points").list("lines", SearchState::line).list("exits", exit -> {
            out.flag(exit.from().text("direction").equals("BULLISH"));
            line(exit.inside("trigger"));
            line(exit.inside("stop"));
            exit.inside("height").exact();
        });
        setup.number("lastChance");
    }

    private static void line(Values line) {
        line.out().text(line.from().text("name"));
        line.tick("from", "to");
    }
}
