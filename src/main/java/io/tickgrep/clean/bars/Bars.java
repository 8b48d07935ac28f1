package io.tickgrep.clean.bars;

import io.tickgrep.Bar;
import io.tickgrep.Decimal;
import io.tickgrep.Tick;
import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.data.stored.Stored;
import io.tickgrep.data.table.Decimals;
import io.tickgrep.data.table.Tag;
import io.tickgrep.fault.Counts;
import io.tickgrep.fault.Refusal;
import io.tickgrep.fault.SafeText;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Groups one symbol's ticks, or smaller bars, into bars. A break ends a bar, so none holds prices from both sides. */
public final class Bars implements Stored {
    private static final MathContext LONGEST_VOLUME = new MathContext(Decimals.MAX_DIGITS);

    private final BarSize size;
    private final TradingHabits habits = new TradingHabits();
    private @Nullable OpenBar bar;
    private long position;

    /** The last tick of the bar that was given last, while no other is open. */
    private @Nullable Tick latest;

    /** A tick before this time is in the open bar, and on the day of its last tick. */
    private long nextTurn = Long.MIN_VALUE;

    public Bars(BarSize size) {
        this.size = size;
    }

    /** Gives the bar before, if this tick begins a new one. A tick outside the session is left out. */
    public void add(Tick tick, Consumer<Tick> bars) {
        if (bar != null
                && tick.epochNanoseconds() < nextTurn
                && tick.segment() == bar.last.segment()
                && tick.offsetSeconds() == bar.last.offsetSeconds()) {
            bar.add(tick);
            show(tick, bars);
        } else {
            turn(tick, bars);
        }
    }

    private void show(Tick tick, Consumer<Tick> bars) {
        if (size.showsTicks()) {
            // A user of the library may give bars that another search made.
            bars.accept(isFinished(tick) ? withNoLastTick(tick) : tick);
        }
    }

    private static Tick withNoLastTick(Tick tick) {
        Bar plain = new Bar(Objects.requireNonNull(tick.bar()).open(), tick.high(), tick.low());
        return new Tick(
                tick.symbol(),
                tick.epochNanoseconds(),
                tick.timeTag(),
                tick.close(),
                plain,
                tick.volume(),
                tick.position(),
                tick.segment(),
                tick.history(),
                tick.offsetSeconds());
    }

    /** Tells a bar that was made here from a tick that is shown on its way into one. */
    public static boolean isFinished(Tick tick) {
        return tick.bar() != null && tick.bar().lastTick() != null;
    }

    private void turn(Tick tick, Consumer<Tick> bars) {
        long time = tick.epochNanoseconds();
        long shift = size.session().shiftAt(time, tick);
        Session session = size.sessionOf(tick);
        if (!session.includes(time + shift)) {
            return;
        }
        Tick before = bar == null ? latest : bar.last;
        if (before != null) {
            habits.add(before, tick, size);
        }
        BarSize.Slot slot = size.slotAt(time, tick);
        if (bar == null || tick.segment() != bar.last.segment() || !bar.goesOnIn(slot)) {
            close(bars);
            bar = new OpenBar(slot, tick);
            latest = null;
        }
        bar.endWith(slot);
        bar.add(tick);
        nextTurn = size.turnIn(slot, tick, shift);
        show(tick, bars);
    }

    /** The time from which {@link #advance} may give the open bar. */
    public long end() {
        return bar == null ? Long.MAX_VALUE : bar.slot.end();
    }

    /** Gives the open bar if a tick at this time would begin a new one. */
    public void advance(long time, Consumer<Tick> bars) {
        if (bar != null && time >= bar.slot.end()) {
            BarSize.Slot slot = size.slotAt(time, bar.last);
            if (bar.goesOnIn(slot)) {
                bar.endWith(slot);
            } else {
                close(bars);
            }
        }
    }

    /**
     * At the end of the ticks, gives the open bar unless it is plainly unfinished. A symbol's only bar is always given.
     *
     * @return the last tick of a bar that was left out, or else null
     */
    public @Nullable Tick finish(Consumer<Tick> bars) {
        if (bar != null && position > 0 && habits.expectMoreAfter(bar.last, size)) {
            return bar.last;
        }
        close(bars);
        return null;
    }

    /** The summary's line about the symbols whose last bar was left out, if there are any. */
    public static List<String> describeUnfinished(long symbols) {
        return symbols == 0
                ? List.of()
                : List.of("The last bar of " + Counts.of(symbols, "symbol") + " is unfinished, and was not searched.");
    }

    private void close(Consumer<Tick> bars) {
        if (bar != null) {
            Tick finished = bar.toTick(position++);
            latest = bar.last;
            bar = null;
            bars.accept(finished);
        }
    }

    /** Drops the bar that is open, as its time has turned out to be wrong. */
    public void discard() {
        bar = null;
    }

    @Override
    public void write(StateWriter out) {
        out.number(position);
        out.optional(bar, open -> open.write(out));
        out.optional(latest, out::tick);
        out.time(nextTurn);
        habits.write(out);
    }

    @Override
    public void read(StateReader in) {
        position = in.number();
        bar = in.optional(() -> new OpenBar(in));
        latest = in.optional(in::tick);
        nextTurn = in.time();
        habits.read(in);
    }

    private static final class OpenBar {
        final Decimal open;
        BarSize.Slot slot;
        Decimal high;
        Decimal low;
        Tick last;

        @Nullable
        BigDecimal volume;

        OpenBar(BarSize.Slot slot, Tick first) {
            this.slot = slot;
            Bar range = first.bar();
            open = range == null ? first.close() : range.open();
            high = first.high();
            low = first.low();
            last = first;
        }

        OpenBar(StateReader in) {
            slot = new BarSize.Slot(in.time(), in.small(), in.time());
            open = in.decimal();
            high = in.decimal();
            low = in.decimal();
            last = in.tick();
            volume = in.optional(in::exact);
        }

        void write(StateWriter out) {
            out.time(slot.stamp());
            out.small(slot.timeTag());
            out.time(slot.end());
            out.decimal(open);
            out.decimal(high);
            out.decimal(low);
            out.tick(last);
            out.optional(volume, out::exact);
        }

        /** No bar starts before a tick of the one before it, however the clocks change. So stamps always rise. */
        boolean goesOnIn(BarSize.Slot next) {
            return next.stamp() <= (next.timeTag() == Tag.DATE ? slot.stamp() : last.epochNanoseconds());
        }

        void endWith(BarSize.Slot next) {
            slot = new BarSize.Slot(slot.stamp(), slot.timeTag(), next.end());
        }

        void add(Tick tick) {
            high = tick.high().compareTo(high) > 0 ? tick.high() : high;
            low = tick.low().compareTo(low) < 0 ? tick.low() : low;
            last = tick;
            Decimal traded = tick.volume();
            if (traded != null) {
                volume = volume == null ? traded.exact() : volume.add(traded.exact());
            }
        }

        Tick toTick(long position) {
            return new Tick(
                    last.symbol(),
                    slot.stamp(),
                    slot.timeTag(),
                    last.close(),
                    new Bar(open, high, low, new Bar.LastTick(last.epochNanoseconds(), last.timeTag())),
                    volume == null ? null : fitted(volume),
                    position,
                    last.segment(),
                    last.history(),
                    last.offsetSeconds());
        }

        private Decimal fitted(BigDecimal sum) {
            if (sum.precision() - sum.scale() > Decimals.MAX_DIGITS) {
                throw new Refusal("the volume of a bar of " + SafeText.quote(last.symbol()) + " has more than "
                        + Decimals.MAX_DIGITS + " digits. Choose smaller --bars.");
            }
            return Decimal.of(sum.round(LONGEST_VOLUME));
        }
    }
}
