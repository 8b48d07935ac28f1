package io.tickgrep.find.scan;

import io.tickgrep.Tick;
import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.data.stored.Stored;
import io.tickgrep.find.pattern.PricePattern;
import io.tickgrep.find.series.Prospect;
import io.tickgrep.find.series.Reduction;
import io.tickgrep.find.series.Signal;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the chart shapes that one size of swing would have, if the extreme of its latest leg became a swing point. */
final class EarlyShapes<E extends Serializable> implements Stored {
    private static final long NONE = -1;

    private final String size;
    private final List<PricePattern<E>> patterns;

    /** The position of the extreme that was tried last. Each is tried once. */
    private long tried = NONE;

    private boolean hasShapes;

    EarlyShapes(String size, List<PricePattern<E>> patterns) {
        this.size = size;
        this.patterns = patterns;
    }

    /** A swing point has become sure. Its shapes now come through CEP. */
    void turn() {
        tried = NONE;
    }

    /** Takes a tick after the reducer has, and gives the new list of early shapes if it has changed. */
    @Nullable
    Signal add(Tick tick, Reduction.Reducer<E> reducer, List<E> latest) {
        Reduction.Likely<E> likely = reducer.likely(tick, tried);
        if (likely == null) {
            return tried == NONE ? tell(tick, List.of()) : null;
        }
        tried = likely.position();
        int kept = Math.min(latest.size(), patterns.get(0).reach() - 1);
        List<E> events = new ArrayList<>(latest.subList(latest.size() - kept, latest.size()));
        events.add(likely.event());
        List<Prospect> shapes = new ArrayList<>(0);
        for (PricePattern<E> pattern : patterns) {
            pattern.early(events)
                    .flatMap(setup -> Prospect.early(setup, likely))
                    .ifPresent(shapes::add);
        }
        return tell(tick, shapes);
    }

    private @Nullable Signal tell(Tick tick, List<Prospect> shapes) {
        boolean hadShapes = hasShapes;
        hasShapes = !shapes.isEmpty();
        return hadShapes || hasShapes ? new Signal.Early(tick.symbol(), size, shapes) : null;
    }

    @Override
    public void write(StateWriter out) {
        out.number(tried);
        out.flag(hasShapes);
    }

    @Override
    public void read(StateReader in) {
        tried = in.number();
        hasShapes = in.flag();
    }
}
