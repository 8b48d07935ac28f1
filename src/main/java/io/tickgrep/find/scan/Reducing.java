package io.tickgrep.find.scan;

import io.tickgrep.Match;
import io.tickgrep.Tick;
import io.tickgrep.clean.bars.Bars;
import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.data.stored.Stored;
import io.tickgrep.find.pattern.ChartShape;
import io.tickgrep.find.pattern.Detector;
import io.tickgrep.find.pattern.PricePattern;
import io.tickgrep.find.pattern.Screening;
import io.tickgrep.find.series.Reduction;
import io.tickgrep.find.series.Rejections;
import io.tickgrep.find.series.Signal;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The step before CEP: turns each symbol's ticks into the events of every pattern. One serves the symbols of a task. */
public final class Reducing {
    /** See {@link Screening#FOR_MANY_SYMBOLS}. A batch job has only one symbol open at a time. */
    private static final int MANY_SYMBOLS = 10_000;

    /** So few ticks take less room in a checkpoint than the reducers that they would rebuild. */
    private static final int FEW_TICKS = 8;

    private final Scan scan;
    private final boolean sendsTicks;
    private final List<Route<?>> routes = new ArrayList<>();
    private final List<Detector> detectors;
    private final Consumer<Signal> signals;
    private int openSymbols;

    public Reducing(Scan scan, Consumer<Signal> signals) {
        this.scan = scan;
        this.signals = signals;
        sendsTicks = scan.sendsTicks();
        detectors = scan.detectors();
        for (int index = 0; index < scan.patterns().size(); index++) {
            addRoutes(scan.patterns().get(index), index);
        }
    }

    @SuppressWarnings("unchecked") // Equal reductions give one type of event.
    private <E extends Serializable> void addRoutes(PricePattern<E> pattern, int index) {
        Target<E> target = new Target<>(pattern, index);
        for (Reduction<E> reduction : pattern.reductions()) {
            Route<E> route = (Route<E>) routes.stream()
                    .filter(known -> known.reduction.equals(reduction))
                    .findFirst()
                    .orElse(null);
            if (route == null) {
                route = new Route<>(reduction, reduction.name(), pattern.reach(), new ArrayList<>(), new ArrayList<>());
                routes.add(route);
            }
            route.targets.add(target);
            if (scan.needsForming() && pattern instanceof ChartShape) {
                route.earlyShapes.add(pattern);
            }
        }
    }

    /** One reduction, and the patterns that share it. They all have one reach. */
    private record Route<E extends Serializable>(
            Reduction<E> reduction,
            String name,
            int reach,
            List<Target<E>> targets,
            List<PricePattern<E>> earlyShapes) {}

    /** One pattern's CEP operator. */
    private final class Target<E extends Serializable> {
        final PricePattern<E> pattern;
        final int index;
        final Screening screening;

        /** What a screen lets through needs no state in CEP afterwards, so all screened symbols share the first's. */
        @Nullable
        String sharedKey;

        Target(PricePattern<E> pattern, int index) {
            this.pattern = pattern;
            this.index = index;
            screening = scan.screened() ? pattern.screening() : Screening.NEVER;
        }

        void show(Series series, List<E> latest) {
            if (screening == Screening.ALWAYS || (screening == Screening.FOR_MANY_SYMBOLS && series.isOneOfMany)) {
                sharedKey = sharedKey == null ? series.symbol : sharedKey;
                send(sharedKey, pattern.screened(latest, series.rejections));
            } else {
                send(series.symbol, pattern.unscreened(latest));
            }
        }

        private void send(String key, List<E> events) {
            for (int place = 0; place < events.size(); place++) {
                signals.accept(new Signal.Event(key, index, events.get(place)));
            }
        }
    }

    public Series start(String symbol) {
        return new Series(symbol);
    }

    /** All that is kept for one symbol. */
    public final class Series implements Stored {
        private final String symbol;
        private final Rejections rejections = new Rejections();
        private final Track<?>[] tracks = new Track<?>[routes.size()];
        private final Detector.Watch[] watches = new Detector.Watch[detectors.size()];
        private final Consumer<Match> detected = this::detected;
        private final @Nullable Bars bars = scan.bars() == null ? null : new Bars(scan.bars());
        private final Consumer<Tick> searchBar = this::take;
        private long latestTime = Long.MIN_VALUE;
        private boolean isOneOfMany;
        private boolean isRebuilding;

        /** The last tick, or bar, that was searched. */
        private @Nullable Tick last;

        /** Null once there are more than a few. */
        private @Nullable List<Tick> allTicks = new ArrayList<>(0);

        private Series(String symbol) {
            this.symbol = symbol;
        }

        /** Before its first tick. */
        public void open() {
            isOneOfMany = ++openSymbols > MANY_SYMBOLS;
        }

        public void add(Tick tick) {
            if (tick.epochNanoseconds() < latestTime && !scan.isLive()) {
                signals.accept(new Signal.Late(tick));
                return;
            }
            latestTime = tick.epochNanoseconds();
            if (bars == null) {
                take(scan.isLive() && !scan.choice().recent().isSince(tick) ? tick.asHistory() : tick);
            } else {
                bars.add(tick, searchBar);
            }
        }

        public void finish() {
            openSymbols--;
            Tick unfinished = bars == null ? null : bars.finish(searchBar);
            if (last == null) {
                // All its ticks were outside the session.
                return;
            }
            Tick end = last;
            if (unfinished != null) {
                rejections.addUnfinishedBar();
                // What is forming is recent if the symbol's last tick is.
                end = end.withHistory(unfinished.history());
            }
            for (int index = 0; index < watches.length && scan.forming(); index++) {
                watches[index].finish(end, detected);
            }
            signals.accept(new Signal.Ended(end, end.position() + 1, rejections));
        }

        private void take(Tick tick) {
            if (scan.showsTrades() && !Bars.isFinished(tick)) {
                signals.accept(new Signal.Traded(tick));
            } else {
                search(tick);
            }
        }

        private void search(Tick given) {
            Tick tick = given.withPosition(last == null ? 0 : last.position() + 1);
            if (last == null || last.segment() != tick.segment()) {
                startTracks();
            }
            last = tick;
            if (allTicks != null) {
                allTicks.add(tick);
                allTicks = allTicks.size() > FEW_TICKS ? null : allTicks;
            }
            for (Track<?> track : tracks) {
                track.add(tick);
            }
            for (Detector.Watch watch : watches) {
                watch.add(tick, detected);
            }
            if (sendsTicks && !isRebuilding) {
                signals.accept(new Signal.Seen(tick));
            }
        }

        private void startTracks() {
            Arrays.setAll(tracks, index -> new Track<>(routes.get(index)));
            Arrays.setAll(watches, index -> detectors.get(index).start(rejections));
        }

        private void detected(Match match) {
            if (!isRebuilding) {
                signals.accept(new Signal.Found(match));
            }
        }

        /** The rejections are left out, as only a run on files tells of them. */
        @Override
        public void write(StateWriter out) {
            out.time(latestTime);
            out.flag(isOneOfMany);
            out.optional(allTicks, ticks -> out.list(ticks, out::tick));
            if (allTicks == null) {
                out.tick(Objects.requireNonNull(last));
                for (Track<?> track : tracks) {
                    out.part(track.route.name, track::write);
                }
                for (int index = 0; index < watches.length; index++) {
                    out.part(detectors.get(index).name(), watches[index]::write);
                }
            }
            if (bars != null) {
                out.part("bars", bars::write);
            }
        }

        @Override
        public void read(StateReader in) {
            latestTime = in.time();
            isOneOfMany = in.flag();
            if (in.flag()) {
                isRebuilding = true;
                in.list(in::tick).forEach(this::search);
                isRebuilding = false;
            } else {
                allTicks = null;
                last = in.tick();
                startTracks();
                for (Track<?> track : tracks) {
                    in.part(track.route.name, track::read);
                }
                for (int index = 0; index < watches.length; index++) {
                    in.part(detectors.get(index).name(), watches[index]::read);
                }
            }
            if (bars != null) {
                in.part("bars", bars::read);
            }
        }

        /** A reducer, and the latest events that it gave. */
        private final class Track<E extends Serializable> implements Consumer<E>, Stored {
            final Route<E> route;
            final Reduction.Reducer<E> reducer;
            final List<E> latest = new ArrayList<>(0);

            /** Null unless forming shapes are wanted. */
            final @Nullable EarlyShapes<E> early;

            Track(Route<E> route) {
                this.route = route;
                reducer = route.reduction.start();
                early = route.earlyShapes.isEmpty() ? null : new EarlyShapes<>(route.name, route.earlyShapes);
            }

            void add(Tick tick) {
                reducer.add(tick, this);
                Signal changed = early == null ? null : early.add(tick, reducer, latest);
                if (changed != null && !isRebuilding) {
                    signals.accept(changed);
                }
            }

            @Override
            public void accept(E event) {
                if (latest.size() == route.reach) {
                    latest.remove(0);
                }
                latest.add(event);
                if (early != null) {
                    early.turn();
                }
                for (int place = 0; place < route.targets.size() && !isRebuilding; place++) {
                    route.targets.get(place).show(Series.this, latest);
                }
            }

            /** The oldest of a full reach is dropped before it could be looked at again. */
            @Override
            public void write(StateWriter out) {
                reducer.write(out);
                out.list(
                        latest.subList(latest.size() == route.reach ? 1 : 0, latest.size()),
                        event -> route.reduction.write(event, out));
                if (early != null) {
                    out.part("early", early::write);
                }
            }

            @Override
            public void read(StateReader in) {
                reducer.read(in);
                latest.addAll(in.list(() -> route.reduction.read(in)));
                if (early != null) {
                    in.part("early", early::read);
                }
            }
        }
    }
}
