package io.tickgrep.find.pattern;

import io.tickgrep.Direction;
import io.tickgrep.Match;
import io.tickgrep.Swing;
import io.tickgrep.Tick;
import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.find.series.Reduction;
import io.tickgrep.find.series.Signal;
import io.tickgrep.find.series.SwingSize;
import io.tickgrep.find.series.Swings;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.flink.cep.pattern.GroupPattern;
import org.apache.flink.cep.pattern.Pattern;
import org.apache.flink.cep.pattern.WithinType;

/** A Pattern that a user of the library wrote. Each event that it takes is a key point, named after its step. */
public final class OwnPattern<E extends Serializable> implements PricePattern<E> {
    private static final long serialVersionUID = 1;

    private final String name;
    private final Class<E> eventType;
    private final Reduction<E> reduction;

    /** CEP compiles it while the job is built. */
    private final transient Pattern<E, ?> pattern;

    private OwnPattern(String name, Class<E> eventType, Reduction<E> reduction, Pattern<E, ?> pattern) {
        refuseWithin(pattern);
        this.name = name;
        this.eventType = eventType;
        this.reduction = reduction;
        this.pattern = pattern;
    }

    public static OwnPattern<Tick> onTicks(String name, Pattern<Tick, ?> pattern) {
        return new OwnPattern<>(name, Tick.class, new EveryTick(), pattern);
    }

    public static OwnPattern<Swing> onSwings(String name, SwingSize size, Pattern<Swing, ?> pattern) {
        return new OwnPattern<>(name, Swing.class, new Swings(size, true), pattern);
    }

    private static void refuseWithin(Pattern<?, ?> last) {
        for (Pattern<?, ?> step = last; step != null; step = step.getPrevious()) {
            if (step instanceof GroupPattern<?, ?> group) {
                refuseWithin(group.getRawPattern());
            }
            for (WithinType type : WithinType.values()) {
                if (step.getWindowSize(type).isPresent()) {
                    throw new IllegalArgumentException("within() would never expire: CEP takes the ticks in order on"
                            + " a clock that stands still. Use Tick.isWithin in a condition.");
                }
            }
        }
    }

    @Override
    public Signal select(Map<String, List<E>> steps) {
        List<Map.Entry<String, E>> taken = new ArrayList<>();
        steps.forEach((step, events) -> events.forEach(event -> taken.add(Map.entry(step, event))));
        taken.sort(Comparator.comparingLong(event -> tickOf(event.getValue()).position()));
        E last = taken.get(taken.size() - 1).getValue();
        return new Signal.Found(new Match(
                name,
                Direction.NONE,
                taken.stream().map(Map.Entry::getKey).toList(),
                taken.stream().map(event -> tickOf(event.getValue())).toList(),
                0,
                last instanceof Swing swing ? swing.confirmedBy() : (Tick) last,
                null));
    }

    private static Tick tickOf(Serializable event) {
        return event instanceof Swing swing ? swing.tick() : (Tick) event;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Class<E> eventType() {
        return eventType;
    }

    @Override
    public List<Reduction<E>> reductions() {
        return List.of(reduction);
    }

    @Override
    public Pattern<E, ?> pattern() {
        return pattern;
    }

    @Override
    public Screening screening() {
        return Screening.NEVER;
    }

    @Override
    public int reach() {
        return 1;
    }

    private record EveryTick() implements Reduction<Tick> {
        @Override
        public String name() {
            return "ticks";
        }

        @Override
        public Reducer<Tick> start() {
            return new Unchanged();
        }

        @Override
        public void write(Tick tick, StateWriter out) {
            out.tick(tick);
        }

        @Override
        public Tick read(StateReader in) {
            return in.tick();
        }
    }

    private record Unchanged() implements Reduction.Reducer<Tick> {
        @Override
        public void add(Tick tick, Consumer<Tick> events) {
            events.accept(tick);
        }

        @Override
        public void write(StateWriter out) {}

        @Override
        public void read(StateReader in) {}
    }
}
