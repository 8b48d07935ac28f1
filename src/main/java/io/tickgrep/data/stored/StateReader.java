package io.tickgrep.data.stored;

import io.tickgrep.Bar;
import io.tickgrep.Decimal;
import io.tickgrep.Tick;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads back what a {@link StateWriter} wrote. */
public final class StateReader {
    private final String symbol;
    private final ByteBuffer bytes;
    private @Nullable Map<String, byte[]> parts;
    private long lastTime;
    private long lastDigits;
    private long lastPosition;

    public StateReader(String symbol, byte[] bytes) {
        this.symbol = symbol;
        this.bytes = ByteBuffer.wrap(bytes);
    }

    /** For bytes whose rest is parts. One that is not there is left as it is, and one that is must be read whole. */
    public void part(String name, Consumer<StateReader> contents) {
        if (parts == null) {
            parts = new HashMap<>();
            while (bytes.hasRemaining()) {
                parts.put(text(), bytes());
            }
        }
        byte[] part = parts.get(name);
        if (part != null) {
            StateReader in = new StateReader(symbol, part);
            in.lastTime = lastTime;
            contents.accept(in);
            if (in.bytes.hasRemaining()) {
                throw new IllegalStateException("the stored part " + name + " has another layout");
            }
        }
    }

    public boolean flag() {
        return small() != 0;
    }

    public byte small() {
        return bytes.get();
    }

    public long number() {
        long value = 0;
        byte next = -1;
        for (int shift = 0; next < 0; shift += 7) {
            next = bytes.get();
            value |= (next & 0x7fL) << shift;
        }
        return (value >>> 1) ^ -(value & 1);
    }

    public int count() {
        return Math.toIntExact(number());
    }

    public double real() {
        return flag() ? bytes.getDouble() : 0;
    }

    public String text() {
        return new String(bytes(), StandardCharsets.UTF_8);
    }

    public byte[] bytes() {
        byte[] value = new byte[count()];
        bytes.get(value);
        return value;
    }

    public long time() {
        int unit = small();
        if (unit == StateWriter.NO_TIME) {
            return Long.MIN_VALUE;
        }
        long step = number();
        for (; unit > 0; unit--) {
            step *= 1000;
        }
        lastTime += step;
        return lastTime;
    }

    public @Nullable Decimal optionalDecimal() {
        byte scale = small();
        if (scale == StateWriter.NO_DECIMAL) {
            return null;
        }
        lastDigits += number();
        return new Decimal(lastDigits, scale);
    }

    public Decimal decimal() {
        return Objects.requireNonNull(optionalDecimal());
    }

    public BigDecimal exact() {
        int scale = count();
        return new BigDecimal(new BigInteger(bytes()), scale);
    }

    public Bar bar() {
        return new Bar(decimal(), decimal(), decimal());
    }

    public Tick tick() {
        int flags = small();
        return new Tick(
                symbol,
                time(),
                small(),
                decimal(),
                (flags & StateWriter.HAS_BAR) == 0 ? null : barOfTick(flags),
                optionalDecimal(),
                position(),
                count(),
                (flags & StateWriter.IS_HISTORY) != 0,
                (flags & StateWriter.HAS_OFFSET) == 0 ? 0 : count());
    }

    private Bar barOfTick(int flags) {
        return new Bar(
                decimal(),
                decimal(),
                decimal(),
                (flags & StateWriter.HAS_LAST_TICK) == 0 ? null : new Bar.LastTick(time(), small()));
    }

    private long position() {
        lastPosition += number();
        return lastPosition;
    }

    public <T> @Nullable T optional(Supplier<T> reader) {
        return flag() ? reader.get() : null;
    }

    public <T> List<T> list(Supplier<T> reader) {
        List<T> values = new ArrayList<>();
        for (int left = count(); left > 0; left--) {
            values.add(reader.get());
        }
        return values;
    }
}
