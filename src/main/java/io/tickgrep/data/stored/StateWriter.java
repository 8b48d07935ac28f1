package io.tickgrep.data.stored;

import io.tickgrep.Bar;
import io.tickgrep.Decimal;
import io.tickgrep.Tick;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collection;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Writes one symbol's state. Times, prices and positions are differences from the one before, and so are short. */
public final class StateWriter {
    static final int HAS_BAR = 1;
    static final int IS_HISTORY = 2;
    static final int HAS_LAST_TICK = 4;
    static final int HAS_OFFSET = 8;
    static final byte NO_DECIMAL = -1;
    static final byte NO_TIME = -1;
    private static final int MOST_TIME_UNITS = 3;

    private byte[] bytes = new byte[256];
    private int size;
    private long lastTime;
    private long lastDigits;
    private long lastPosition;

    public static byte[] bytesOf(Consumer<StateWriter> contents) {
        StateWriter out = new StateWriter();
        contents.accept(out);
        return Arrays.copyOf(out.bytes, out.size);
    }

    private StateWriter() {}

    /** Parts come last. Each is found by its name, so a later release may add, drop or reorder them. */
    public void part(String name, Consumer<StateWriter> contents) {
        text(name);
        bytes(bytesOf(part -> {
            part.lastTime = lastTime;
            contents.accept(part);
        }));
    }

    public void flag(boolean value) {
        small(value ? 1 : 0);
    }

    /** From -128 to 127. */
    public void small(int value) {
        reserve(1);
        bytes[size++] = (byte) value;
    }

    public void number(long value) {
        reserve(10);
        long rest = (value << 1) ^ (value >> 63);
        for (; (rest >>> 7) != 0; rest >>>= 7) {
            bytes[size++] = (byte) (rest | 0x80);
        }
        bytes[size++] = (byte) rest;
    }

    /** Bit for bit, so that a resumed run rounds as the first would have. */
    public void real(double value) {
        long bits = Double.doubleToRawLongBits(value);
        flag(bits != 0);
        if (bits != 0) {
            reserve(Long.BYTES);
            ByteBuffer.wrap(bytes).putLong(size, bits);
            size += Long.BYTES;
        }
    }

    public void text(String value) {
        bytes(value.getBytes(StandardCharsets.UTF_8));
    }

    public void bytes(byte[] value) {
        number(value.length);
        reserve(value.length);
        System.arraycopy(value, 0, bytes, size, value.length);
        size += value.length;
    }

    public void time(long nanoseconds) {
        if (nanoseconds == Long.MIN_VALUE) {
            small(NO_TIME);
            return;
        }
        long step = nanoseconds - lastTime;
        lastTime = nanoseconds;
        int unit = 0;
        for (; unit < MOST_TIME_UNITS && step % 1000 == 0; unit++) {
            step /= 1000;
        }
        small(unit);
        number(step);
    }

    public void decimal(@Nullable Decimal value) {
        small(value == null ? NO_DECIMAL : value.scale());
        if (value != null) {
            number(value.digits() - lastDigits);
            lastDigits = value.digits();
        }
    }

    public void exact(BigDecimal value) {
        number(value.scale());
        bytes(value.unscaledValue().toByteArray());
    }

    public void bar(Bar bar) {
        decimal(bar.open());
        decimal(bar.high());
        decimal(bar.low());
    }

    /** Without its symbol, which is the key of the state. */
    public void tick(Tick tick) {
        Bar bar = tick.bar();
        Bar.LastTick lastTick = bar == null ? null : bar.lastTick();
        small((bar == null ? 0 : HAS_BAR)
                | (tick.history() ? IS_HISTORY : 0)
                | (lastTick == null ? 0 : HAS_LAST_TICK)
                | (tick.offsetSeconds() == 0 ? 0 : HAS_OFFSET));
        time(tick.epochNanoseconds());
        small(tick.timeTag());
        decimal(tick.close());
        if (bar != null) {
            bar(bar);
        }
        if (lastTick != null) {
            time(lastTick.epochNanoseconds());
            small(lastTick.timeTag());
        }
        decimal(tick.volume());
        number(tick.position() - lastPosition);
        lastPosition = tick.position();
        number(tick.segment());
        if (tick.offsetSeconds() != 0) {
            number(tick.offsetSeconds());
        }
    }

    public <T> void optional(@Nullable T value, Consumer<T> writer) {
        flag(value != null);
        if (value != null) {
            writer.accept(value);
        }
    }

    public <T> void list(Collection<T> values, Consumer<T> writer) {
        number(values.size());
        values.forEach(writer);
    }

    private void reserve(int more) {
        if (size + more > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(size + more, 2 * bytes.length));
        }
    }
}
