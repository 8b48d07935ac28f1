package io.tickgrep.find.series;

import io.tickgrep.Decimal;
import io.tickgrep.Swing;
import io.tickgrep.Tick;
import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Finds the {@link Swings} of one series. */
final class SwingFinder implements Reduction.Reducer<Swing> {
    /** A small bounce is a close this many average ranges from an extreme, or else this share of a swing in price. */
    private static final double BOUNCE_IN_RANGES = 1;

    private static final double BOUNCE_IN_SWINGS = 0.25;
    private static final int SURE_DIGITS = 7;

    private final Swings swings;
    private final AverageRange ranges = new AverageRange();

    // Until the first swing point either extreme may become one. After it they take turns.
    private @Nullable Extreme high;
    private @Nullable Extreme low;

    private @Nullable Extreme lastSwing;
    private double range;
    private double sumOfCloses;

    /** The furthest price of a leg so far, with the average range and the leg's sum of closes as they stood then. */
    private record Extreme(Side side, Tick tick, Decimal price, double range, double sumOfCloses) {
        void write(StateWriter out) {
            out.flag(side == Side.TOP);
            out.tick(tick);
            out.decimal(price);
            out.real(range);
            out.real(sumOfCloses);
        }

        static Extreme read(StateReader in) {
            return new Extreme(in.flag() ? Side.TOP : Side.BOTTOM, in.tick(), in.decimal(), in.real(), in.real());
        }
    }

    SwingFinder(Swings swings) {
        this.swings = swings;
    }

    @Override
    public void add(Tick tick, Consumer<Swing> found) {
        double close = tick.close().approximate();
        sumOfCloses += close;
        if (swings.size() instanceof SwingSize.Ranges) {
            range = isBar(tick)
                    ? ranges.add(tick.high().approximate(), tick.low().approximate(), close)
                    : ranges.add(close, close, close);
        }
        if (lastSwing == null) {
            addFirst(tick, found);
            return;
        }
        Extreme extreme = Objects.requireNonNull(high == null ? low : high);
        Side side = extreme.side();
        if (passesLastSwing(extreme.tick())) {
            // A bar so wide that it passed both ends of its leg is a swing point on both sides.
            Tick wide = extreme.tick();
            turn(
                    extreme,
                    new Extreme(
                            side.opposite(),
                            wide,
                            price(side.opposite(), wide),
                            extreme.range(),
                            extreme.sumOfCloses()),
                    tick,
                    found);
            extreme = Objects.requireNonNull(high == null ? low : high);
        }
        advance(extreme, tick, found);
    }

    private void addFirst(Tick tick, Consumer<Swing> found) {
        if (high == null || low == null) {
            high = extremeAt(Side.TOP, tick);
            low = extremeAt(Side.BOTTOM, tick);
        } else if (!advance(high, tick, found)) {
            advance(Objects.requireNonNull(low), tick, found);
        }
    }

    /** Returns whether the tick made the extreme a swing point. One that sets a new extreme never does. */
    private boolean advance(Extreme extreme, Tick tick, Consumer<Swing> found) {
        Side side = extreme.side();
        if (side.isBeyond(price(side, tick), extreme.price())) {
            seek(extremeAt(side, tick));
            return false;
        }
        if (!hasLeft(extreme, price(side.opposite(), tick)) && !passesLastSwing(tick)) {
            return false;
        }
        turn(extreme, extremeAt(side.opposite(), tick), tick, found);
        return true;
    }

    private boolean hasLeft(Extreme extreme, Decimal price) {
        if (!extreme.side().isBeyond(extreme.price(), price)) {
            return false;
        }
        if (swings.size() instanceof Amount amount) {
            return amount.compareDistance(extreme.price(), price) >= 0;
        }
        double from = extreme.price().approximate();
        return Rounding.isAtLeast(Math.abs(price.approximate() - from), distance(extreme), from);
    }

    private boolean passesLastSwing(Tick tick) {
        return swings.ofRanges()
                && lastSwing != null
                && lastSwing.side().isBeyond(price(lastSwing.side(), tick), lastSwing.price());
    }

    private void turn(Extreme extreme, Extreme next, Tick now, Consumer<Swing> found) {
        found.accept(swing(extreme, now));
        lastSwing = extreme;
        sumOfCloses -= extreme.sumOfCloses();
        high = null;
        low = null;
        seek(new Extreme(
                next.side(), next.tick(), next.price(), next.range(), next.sumOfCloses() - extreme.sumOfCloses()));
    }

    private Swing swing(Extreme extreme, Tick now) {
        Tick point = extreme.tick().withPrice(extreme.price());
        return new Swing(point, extreme.side() == Side.TOP, now, range(extreme), meanClose(extreme), false);
    }

    @Override
    public Reduction.@Nullable Likely<Swing> likely(Tick now, long known) {
        Extreme extreme = high == null ? low : high;
        if (lastSwing == null || extreme == null || extreme.tick().position() == known) {
            return null;
        }
        double from = extreme.price().approximate();
        double bounce = extreme.side().sign() * (from - now.close().approximate());
        double least = swings.size() instanceof Amount amount
                ? BOUNCE_IN_SWINGS * amount.distance(from)
                : BOUNCE_IN_RANGES * range(extreme);
        if (bounce <= 0 || !Rounding.isAtLeast(bounce, least, from)) {
            return null;
        }
        return new Reduction.Likely<>(
                swing(extreme, now), extreme.side(), extreme.tick().position(), sureAt(extreme, lastSwing));
    }

    /** A full swing from the extreme, or the swing point before if that is nearer. */
    private BigDecimal sureAt(Extreme extreme, Extreme before) {
        BigDecimal from = extreme.price().exact();
        BigDecimal distance = swings.size() instanceof Amount amount
                ? amount.exactDistance(extreme.price())
                : BigDecimal.valueOf(distance(extreme));
        BigDecimal sure = extreme.side().choose(from.add(distance), from.subtract(distance));
        RoundingMode away = extreme.side().choose(RoundingMode.CEILING, RoundingMode.FLOOR);
        sure = sure.round(new MathContext(Math.max(SURE_DIGITS, from.precision()), away));
        return extreme.side()
                .choose(before.price().exact().min(sure), before.price().exact().max(sure));
    }

    /** The leg's two ends count half, so a straight leg's mean is its middle however short it is. */
    private double meanClose(Extreme end) {
        Tick from = lastSwing == null ? end.tick() : lastSwing.tick();
        long ticks = end.tick().position() - from.position();
        double last = end.tick().close().approximate();
        return ticks == 0 ? last : (end.sumOfCloses() + (from.close().approximate() - last) / 2) / ticks;
    }

    private void seek(Extreme extreme) {
        if (extreme.side() == Side.TOP) {
            high = extreme;
        } else {
            low = extreme;
        }
    }

    private double distance(Extreme extreme) {
        SwingSize.Ranges multiples = (SwingSize.Ranges) swings.size();
        return range(extreme) * (isBar(extreme.tick()) ? multiples.ofBars() : multiples.ofTicks());
    }

    /** The first tick of a series has no range yet. */
    private double range(Extreme extreme) {
        return extreme.range() > 0 ? extreme.range() : range;
    }

    private Extreme extremeAt(Side side, Tick tick) {
        return new Extreme(side, tick, price(side, tick), range, sumOfCloses);
    }

    private boolean isBar(Tick tick) {
        return swings.ofRanges() && tick.bar() != null;
    }

    private Decimal price(Side side, Tick tick) {
        if (!swings.ofRanges()) {
            return tick.close();
        }
        return side == Side.TOP ? tick.high() : tick.low();
    }

    @Override
    public void write(StateWriter out) {
        ranges.write(out);
        out.optional(high, extreme -> extreme.write(out));
        out.optional(low, extreme -> extreme.write(out));
        out.optional(lastSwing, extreme -> extreme.write(out));
        out.real(range);
        out.real(sumOfCloses);
    }

    @Override
    public void read(StateReader in) {
        ranges.read(in);
        high = in.optional(() -> Extreme.read(in));
        low = in.optional(() -> Extreme.read(in));
        lastSwing = in.optional(() -> Extreme.read(in));
        range = in.real();
        sumOfCloses = in.real();
    }
}
