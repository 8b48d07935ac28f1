package io.tickgrep.clean.bars;

import io.tickgrep.Bar;
import io.tickgrep.Decimal;
import io.tickgrep.Tick;
import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.data.stored.Stored;
import io.tickgrep.data.table.Decimals;
import io.tickgrep.fault.Refusal;
import io.tickgrep.fault.SafeText;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Groups one symbol's ticks, or smaller bars, into bars. A break ends a bar, so none holds prices from both sides. */
public final class Bars implements Stored {
    private static final MathContext LONGEST_VOLUME = new MathContext(Decimals.MAX_DIGITS);

    private final BarSize size;
    private @Nullable OpenBar bar;
    private long position;

    public Bars(BarSize size) {
        this.size = size;
    }

    /** Gives the bar before, if this tick begins a new one. */
    public void add(Tick tick, Consumer<Tick> bars) {
        if (bar != null && tick.segment() != bar.last.segment()) {
            finish(bars);
        }
        if (bar == null || tick.epochNanoseconds() >= bar.slot.end()) {
            BarSize.Slot slot = size.slotOf(tick);
            if (bar == null || bar.slot.stamp() != slot.stamp()) {
                finish(bars);
                bar = new OpenBar(slot, tick);
            }
            bar.slot = slot;
        }
        bar.add(tick);
    }

    /** The time from which {@link #advance} may give the open bar. */
    public long end() {
        return bar == null ? Long.MAX_VALUE : bar.slot.end();
    }

    /** Gives the open bar if a tick at this time would begin a new one. */
    public void advance(long time, Consumer<Tick> bars) {
        if (bar != null && time >= bar.slot.end()) {
            Tick last = bar.last;
            BarSize.Slot slot =
                    size.slotOf(new Tick(last.symbol(), time, last.timeTag(), last.close(), null, null, 0, 0, false));
            if (slot.stamp() == bar.slot.stamp()) {
                bar.slot = slot;
            } else {
                finish(bars);
            }
        }
    }

    /** Gives the bar that is open, if there is one. */
    public void finish(Consumer<Tick> bars) {
        if (bar != null) {
            Tick finished = bar.toTick(position++);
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
    }

    @Override
    public void read(StateReader in) {
        position = in.number();
        bar = in.optional(() -> new OpenBar(in));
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
                    new Bar(open, high, low),
                    volume == null ? null : fitted(volume),
                    position,
                    last.segment(),
                    last.history());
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
