package io.tickgrep.format1;

import io.tickgrep.Bar;
import io.tickgrep.Decimal;
import io.tickgrep.Tick;
import io.tickgrep.data.stored.StateWriter;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;

/** Writes the fields of an old object, by their names. */
record Values(StoredObject from, StateWriter out) {
    Values time(String... fields) {
        return each(fields, field -> out.time(from.number(field)));
    }

    Values number(String... fields) {
        return each(fields, field -> out.number(from.number(field)));
    }

    Values small(String field) {
        out.small((int) from.number(field));
        return this;
    }

    Values real(String... fields) {
        return each(fields, field -> out.real(from.real(field)));
    }

    Values flag(String field) {
        out.flag(from.flag(field));
        return this;
    }

    Values decimal(String... fields) {
        return each(fields, field -> out.decimal(toDecimal(from.optional(field))));
    }

    Values tick(String... fields) {
        return each(fields, field -> out.tick(toTick(from.object(field))));
    }

    Values optionalTick(String... fields) {
        return each(fields, field -> out.optional(from.optional(field), tick -> out.tick(toTick(tick))));
    }

    Values ticks(String... fields) {
        return each(fields, field -> out.list(from.list(field), tick -> out.tick(toTick(tick))));
    }

    Values optional(String field, Consumer<Values> contents) {
        out.optional(from.optional(field), inner -> contents.accept(new Values(inner, out)));
        return this;
    }

    Values list(String field, Consumer<Values> contents) {
        out.list(from.list(field), inner -> contents.accept(new Values(inner, out)));
        return this;
    }

    Values inside(String field) {
        return new Values(from.object(field), out);
    }

    void part(String name, String field, Consumer<Values> contents) {
        out.part(name, part -> contents.accept(new Values(from.object(field), part)));
    }

    /** This is a BigDecimal. */
    void exact() {
        StoredObject whole = from.object("intVal");
        byte[] magnitude =
                ArrayUtils.toPrimitive(whole.object("magnitude").items().toArray(Byte[]::new));
        out.exact(new BigDecimal(new BigInteger((int) whole.number("signum"), magnitude), (int) from.number("scale")));
    }

    /** Both the order of a feed and a search of the library may have bars. */
    void barsIfAny() {
        if (from.optional("bars") != null) {
            part("bars", "bars", Values::bars);
        }
    }

    /** Format 1 knows no last tick of a closed bar, no next turn, and none of the four habits of a symbol. */
    private void bars() {
        number("position").optional("bar", bar -> {
            bar.inside("slot").time("stamp").small("timeTag").time("end");
            bar.decimal("open", "high", "low").tick("last").optional("volume", Values::exact);
        });
        out.flag(false);
        out.time(Long.MIN_VALUE);
        for (int habit = 0; habit < 4; habit++) {
            out.number(0);
        }
    }

    private Values each(String[] fields, Consumer<String> writer) {
        Stream.of(fields).forEach(writer);
        return this;
    }

    static @Nullable Decimal toDecimal(@Nullable StoredObject number) {
        return number == null ? null : new Decimal(number.number("digits"), (byte) number.number("scale"));
    }

    private static Decimal price(StoredObject holder, String field) {
        return Objects.requireNonNull(toDecimal(holder.object(field)));
    }

    static Bar toBar(StoredObject bar) {
        return new Bar(price(bar, "open"), price(bar, "high"), price(bar, "low"));
    }

    private static Tick toTick(StoredObject tick) {
        StoredObject bar = tick.optional("bar");
        return new Tick(
                tick.text("symbol"),
                tick.number("epochNanoseconds"),
                (byte) tick.number("timeTag"),
                price(tick, "close"),
                bar == null ? null : toBar(bar),
                toDecimal(tick.optional("volume")),
                tick.number("position"),
                (int) tick.number("segment"),
                tick.flag("history"));
    }
}
