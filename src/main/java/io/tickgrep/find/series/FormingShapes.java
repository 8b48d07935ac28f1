package io.tickgrep.find.series;

import io.tickgrep.Tick;
import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.data.stored.Stored;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * Says which of one symbol's chart shapes are forming: those that wait in its {@link Confirmation}, and the early ones.
 * An early shape fits its rules if the latest extreme becomes a swing point, and a small bounce has left that extreme.
 */
public final class FormingShapes implements Stored {
    /** The longest first, and of one shape the view that needs the least to be sure. */
    private static final Comparator<Prospect> PREFERRED = Comparator.<Prospect>comparingLong(
                    early -> -early.setup().length())
            .thenComparing(early -> Objects.requireNonNull(early.sureAt())
                    .multiply(BigDecimal.valueOf(early.exit().sign())));

    private final Confirmation confirmation;

    /** By the name of their size of swing. */
    private final TreeMap<String, List<Prospect>> early = new TreeMap<>();

    public FormingShapes(Confirmation confirmation) {
        this.confirmation = confirmation;
    }

    /** A new extreme alone replaces nothing, or each wick would take a shape off the list and the next bar put it back. */
    public void replace(Signal.Early shapes) {
        early.put(shapes.size(), new ArrayList<>(shapes.prospects()));
    }

    /** Takes each tick after the confirmation has. */
    public void add(Tick tick) {
        early.values().removeIf(shapes -> {
            shapes.removeIf(shape -> !shape.setup().outlasts(tick)
                    || shape.exit().isStopped(tick)
                    || confirmation.hasConfirmed(shape.setup()));
            return shapes.isEmpty();
        });
    }

    /** Each shape once for each way in which it may break out, after the tick that was added last. */
    public List<Prospect> list(Tick last) {
        if (early.isEmpty() && confirmation.waiting().isEmpty()) {
            return List.of();
        }
        List<Prospect> all = new ArrayList<>();
        early.values().forEach(all::addAll);
        all.sort(PREFERRED);
        int sure = 0;
        for (Setup setup : confirmation.waiting()) {
            for (Setup.Exit exit : setup.exits()) {
                all.add(sure++, new Prospect(setup, exit, null));
            }
        }
        List<Prospect> distinct = new ArrayList<>();
        for (Prospect shape : all) {
            if (shape.setup().outlasts(last)
                    && shape.isInReach(last)
                    && distinct.stream().noneMatch(shape::isSameAs)) {
                distinct.add(shape);
            }
        }
        return distinct;
    }

    @Override
    public void write(StateWriter out) {
        out.list(early.entrySet(), size -> {
            out.text(size.getKey());
            out.list(size.getValue(), shape -> shape.write(out));
        });
    }

    @Override
    public void read(StateReader in) {
        in.list(() -> Map.entry(in.text(), in.list(() -> Prospect.read(in))))
                .forEach(size -> early.put(size.getKey(), size.getValue()));
    }
}
