package io.tickgrep.write.result;

import io.tickgrep.Breakout;
import io.tickgrep.ChartLine;
import io.tickgrep.Decimal;
import io.tickgrep.Likeness;
import io.tickgrep.Match;
import io.tickgrep.ShapeEvent;
import io.tickgrep.Tick;
import io.tickgrep.data.table.Row;
import io.tickgrep.study.Kind;
import io.tickgrep.write.report.Drawing;
import io.tickgrep.write.report.Drawing.Guide;
import io.tickgrep.write.report.Drawing.Spot;
import io.tickgrep.write.report.Sighting;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The match of a named pattern. */
public record PatternFinding(Match match, @Nullable Row group) implements Finding {
    @Override
    public @Nullable Kind kind() {
        return match.isForming()
                ? null
                : new Kind(match.pattern(), match.direction().toString());
    }

    @Override
    public long first() {
        return match.start().position();
    }

    @Override
    public long last() {
        // The bar of a crossing may never be finished.
        return latest().position() - (isAt(ShapeEvent.Kind.CROSSED) ? 1 : 0);
    }

    private Tick latest() {
        return match.event() == null ? match.decidedBy() : match.event().tick();
    }

    private boolean isAt(ShapeEvent.Kind kind) {
        return match.event() != null && match.event().kind() == kind;
    }

    private String status() {
        if (match.event() != null) {
            return match.event().kind().toString();
        }
        return match.isForming() ? "forming" : "confirmed";
    }

    @Override
    public long known() {
        return match.decidedBy().position();
    }

    @Override
    public @Nullable Breakout breakout() {
        return match.breakout();
    }

    @Override
    public long time() {
        return latest().epochNanoseconds();
    }

    /** The most similar matches of a search by example count as the biggest. */
    @Override
    public double move() {
        if (match.likeness() != null) {
            return 1 + match.likeness().similarity();
        }
        double low = Double.POSITIVE_INFINITY;
        double high = Double.NEGATIVE_INFINITY;
        for (Tick point : match.points()) {
            low = Math.min(low, point.low().approximate());
            high = Math.max(high, point.high().approximate());
        }
        return Sighting.move(low, high);
    }

    @Override
    public Function<List<Spot>, Drawing> drawer() {
        return this::draw;
    }

    private Drawing draw(List<Spot> forward) {
        int candles = (int) match.names().stream()
                .filter(name -> name.startsWith("candle_"))
                .count();
        Breakout breakout = match.breakout();
        Likeness likeness = match.likeness();
        return new Drawing(
                match.pattern(),
                match.direction().toString(),
                status(),
                new Kind(match.pattern(), "").in(group).groupName(),
                keyPoints(candles),
                candles,
                likeness == null
                        ? List.of()
                        : Arrays.stream(likeness.overlay()).boxed().toList(),
                breakout == null
                        ? List.of()
                        : breakout.lines().stream().map(this::guide).toList(),
                breakout == null ? List.of() : levels(breakout),
                match.decidedBy().price(),
                forward);
    }

    private List<Spot> keyPoints(int candles) {
        List<Spot> points = new ArrayList<>(
                candles == 0 ? List.of() : extremes(match.points().subList(0, candles)));
        for (int index = candles; index < match.points().size(); index++) {
            String name = match.names().get(index).replace('_', ' ');
            points.add(new Spot(
                    name.equals("tick") ? "price" : name, match.points().get(index), ""));
        }
        if ((match.breakout() != null || match.likeness() != null) && !match.isForming()) {
            points.add(new Spot("confirmed", match.decidedBy(), ""));
        }
        if (isAt(ShapeEvent.Kind.TARGET) || isAt(ShapeEvent.Kind.STOP)) {
            Decimal price = Decimal.of(Objects.requireNonNull(match.event()).price());
            points.add(new Spot(status() + " reached", latest().withPrice(price), ""));
        }
        return points;
    }

    private static List<Drawing.Level> levels(Breakout breakout) {
        return Stream.of(
                        new Drawing.Level("trigger", breakout.trigger()),
                        new Drawing.Level("target", breakout.target()),
                        new Drawing.Level("stop", breakout.stop()))
                .skip(breakout.forming() ? 0 : 1)
                .toList();
    }

    /** A candlestick has no outline, so its key points are its high and its low. */
    private static List<Spot> extremes(List<Tick> candles) {
        Tick top = Collections.max(candles, Comparator.comparing(Tick::high));
        Tick bottom = Collections.min(candles, Comparator.comparing(Tick::low));
        return Stream.of(
                        new Spot("high", top.withPrice(top.high()), ""),
                        new Spot("low", bottom.withPrice(bottom.low()), ""))
                .sorted(Comparator.comparingLong(spot -> spot.tick().position()))
                .toList();
    }

    /** From the key point before its first, unless that only leads into the shape, to the tick that decided it. */
    private Guide guide(ChartLine line) {
        long first = line.from().position();
        long from = match.points().stream()
                .skip(1)
                .mapToLong(Tick::position)
                .filter(position -> position < first)
                .max()
                .orElse(first);
        long to = match.decidedBy().position();
        return new Guide(line.name().replace('_', ' '), from, line.approximateAt(from), to, line.approximateAt(to));
    }
}
