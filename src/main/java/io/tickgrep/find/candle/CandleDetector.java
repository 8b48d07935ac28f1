package io.tickgrep.find.candle;

import io.tickgrep.Match;
import io.tickgrep.Tick;
import io.tickgrep.clean.TickParts;
import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.find.candle.Candlestick.Form;
import io.tickgrep.find.pattern.Detector;
import io.tickgrep.find.series.Rejections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds any number of candlesticks in one {@link Window}. */
public final class CandleDetector implements Detector {
    private static final long serialVersionUID = 1;

    /** The names of the key points, by the number of candles. */
    private static final List<List<String>> POINTS = IntStream.rangeClosed(0, 5)
            .mapToObj(count -> IntStream.rangeClosed(1, count)
                    .mapToObj(number -> "candle_" + number)
                    .toList())
            .toList();

    private final List<String> names;
    private final boolean isTextbook;
    private transient Check @Nullable [] checks;

    /** One form, with what is asked of it at every bar laid out flat. */
    private record Check(Candlestick pattern, Form form, long ending, boolean isMirrored, boolean isConfirmed) {}

    /** @param isTextbook whether to ask for the trend, and pass over flat bars; TA-Lib does neither */
    public CandleDetector(List<String> names, boolean isTextbook) {
        this.names = names;
        this.isTextbook = isTextbook;
    }

    @Override
    public String name() {
        return names.size() == 1 ? names.get(0) : "candlesticks";
    }

    @Override
    public TickParts parts() {
        return new TickParts(true, false);
    }

    @Override
    public long longest() {
        return Window.MOST;
    }

    @Override
    public boolean needsBars() {
        return true;
    }

    @Override
    public Optional<Detector> joinedWith(Detector other) {
        return other instanceof CandleDetector more && more.isTextbook == isTextbook
                ? Optional.of(new CandleDetector(
                        Stream.concat(names.stream(), more.names.stream()).toList(), isTextbook))
                : Optional.empty();
    }

    @Override
    public Watch start(Rejections rejections) {
        if (checks == null) {
            checks = Candlestick.ALL.stream()
                    .filter(pattern -> names.contains(pattern.name()))
                    .flatMap(pattern -> pattern.forms().stream()
                            .map(form -> new Check(
                                    pattern,
                                    form,
                                    form.shape().ending(),
                                    form.isMirrored(),
                                    form.shape().isConfirmed())))
                    .toArray(Check[]::new);
        }
        return new Candles(checks, rejections);
    }

    private final class Candles implements Watch {
        private final Window window = new Window();
        private final Check[] all;
        private final Rejections rejections;

        Candles(Check[] all, Rejections rejections) {
            this.all = all;
            this.rejections = rejections;
        }

        @Override
        public void add(Tick tick, Consumer<Match> matches) {
            window.add(tick);
            int now = window.size() - 1;
            long upright = window.candles(false)[now].traits;
            long mirrored = window.candles(true)[now].traits;
            for (Check check : all) {
                if (((check.isMirrored ? mirrored : upright) & check.ending) == check.ending
                        && check.form.endsAt(window, now)) {
                    report(check, now, matches);
                } else if (check.isConfirmed) {
                    confirm(check, now, matches);
                }
            }
        }

        /** Only the first close beyond confirms, and only while no newer pattern of the name has come. */
        private void confirm(Check check, int now, Consumer<Match> matches) {
            Candle[] candles = window.candles(check.isMirrored);
            for (int last = now - 1; last > 0 && last >= now - Shape.BARS_TO_CONFIRM; last--) {
                if (candles[last].has(check.ending) && check.form.endsAt(window, last)) {
                    double level = candles[last - 1].high;
                    for (int later = last + 1; later <= now; later++) {
                        if ((candles[later].close > level) != (later == now) || endsAt(check.pattern, later)) {
                            return;
                        }
                    }
                    report(check, last, matches);
                }
            }
        }

        private boolean endsAt(Candlestick pattern, int last) {
            return pattern.forms().stream().anyMatch(form -> form.endsAt(window, last));
        }

        private void report(Check check, int last, Consumer<Match> matches) {
            Shape shape = check.form.shape();
            int now = window.size() - 1;
            int first = last + 1 - shape.length() + shape.context();
            if (window.size() < shape.history() + shape.length()) {
                rejections.add("too few bars before it");
            } else if (!areCandles(first, last)) {
                rejections.add("a bar with only one price");
            } else if (isTextbook && !check.form.trend().leadsTo(window.candles(false), first)) {
                rejections.add("--trend");
            } else {
                List<Tick> points = window.ticks(first, last + 1);
                List<String> labels = POINTS.get(points.size());
                if (last < now) {
                    points = plus(points, window.tick(now));
                    labels = plus(labels, "confirmed");
                }
                matches.accept(new Match(
                        check.pattern.name(), check.form.direction(), labels, points, 0, window.tick(now), null));
            }
        }

        /** A flat bar, such as one filled in for a holiday, would pass for a doji. So would a row with a close alone. */
        private boolean areCandles(int first, int last) {
            for (int place = first; place <= last; place++) {
                Candle candle = window.candles(false)[place];
                if (candle.high == candle.low
                        && (isTextbook || window.tick(place).bar() == null)) {
                    return false;
                }
            }
            return true;
        }

        @Override
        public void write(StateWriter out) {
            out.list(window.ticks(0, window.size()), out::tick);
        }

        @Override
        public void read(StateReader in) {
            in.list(in::tick).forEach(window::add);
        }
    }

    private static <T> List<T> plus(List<T> list, T last) {
        return Stream.concat(list.stream(), Stream.of(last)).toList();
    }
}
