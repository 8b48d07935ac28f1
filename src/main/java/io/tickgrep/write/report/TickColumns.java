package io.tickgrep.write.report;

import io.tickgrep.Decimal;
import io.tickgrep.Tick;
import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Spelling;
import io.tickgrep.data.table.Tag;
import io.tickgrep.sql.plan.ChoicePlan;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntBiFunction;
import org.jspecify.annotations.Nullable;

/** Writes ticks as the page's script reads them: an object with a packed string for each of their parts. */
final class TickColumns {
    private static final int MOST_SHARED = 'z' - 'a';
    /** The page shows no more of an indicator. */
    private static final int SHOWN_DIGITS = 7;

    private TickColumns() {}

    static byte[] toJson(List<Plotted> plotted, List<ChoicePlan.Line> lines) {
        List<Tick> ticks = plotted.stream().map(Plotted::tick).toList();
        Json json = new Json().open('{');
        json.field("rowSteps").open('[');
        long previous = 0;
        boolean hasBars = false;
        boolean hasVolume = false;
        for (Tick tick : ticks) {
            json.number(tick.position() - previous);
            previous = tick.position();
            hasBars |= tick.bar() != null;
            hasVolume |= tick.volume() != null;
        }
        json.close(']');
        pack(
                json.field("times"),
                ticks,
                (tick, cell) -> Spelling.write(tick.timeTag(), tick.epochNanoseconds(), cell, 0));
        write("prices", ticks, Tick::close, json);
        if (hasBars) {
            write(
                    "opens",
                    ticks,
                    tick -> tick.bar() == null ? tick.close() : tick.bar().open(),
                    json);
            write("highs", ticks, Tick::high, json);
            write("lows", ticks, Tick::low, json);
        }
        if (hasVolume) {
            write("volumes", ticks, Tick::volume, json);
        }
        if (!lines.isEmpty()) {
            json.field("indicators").open('[');
            lines.forEach(line -> pack(json, plotted, (each, cell) -> spell(each.reading(), line.cell(), cell)));
            json.close(']');
        }
        return json.close('}').toBytes();
    }

    /** Nothing for a value that is not known yet. */
    private static int spell(Row reading, int column, byte[] cell) {
        if (!Tag.isDecimal(reading.tag(column))) {
            return 0;
        }
        BigDecimal value = BigDecimal.valueOf(reading.value(column), reading.tag(column));
        int places = Math.max(2, SHOWN_DIGITS - value.precision() + value.scale());
        BigDecimal shown = value.setScale(Math.min(value.scale(), places), RoundingMode.HALF_UP);
        return Spelling.write((byte) shown.scale(), shown.unscaledValue().longValueExact(), cell, 0);
    }

    private static void write(String name, List<Tick> ticks, Function<Tick, @Nullable Decimal> part, Json json) {
        pack(json.field(name), ticks, (tick, cell) -> {
            Decimal number = part.apply(tick);
            return number == null ? 0 : Spelling.write(number.scale(), number.digits(), cell, 0);
        });
    }

    /**
     * Neighbours mostly start alike, so each cell is a letter for the length of that start (a for none, b for one, and
     * so on), the rest, and a space: {@code 10.25} and {@code 10.31} are {@code "a10.25 d31 "}. The speller fills a
     * cell and returns its length.
     */
    private static <T> void pack(Json json, List<T> ticks, ToIntBiFunction<T, byte[]> speller) {
        StringBuilder packed = new StringBuilder();
        byte[] cell = new byte[Spelling.MAX_BYTES];
        byte[] previous = new byte[Spelling.MAX_BYTES];
        int previousEnd = 0;
        for (T tick : ticks) {
            int end = speller.applyAsInt(tick, cell);
            int mismatch = Arrays.mismatch(cell, 0, end, previous, 0, previousEnd);
            int shared = Math.min(MOST_SHARED, mismatch < 0 ? end : mismatch);
            packed.append((char) ('a' + shared));
            for (int index = shared; index < end; index++) {
                packed.append((char) cell[index]);
            }
            packed.append(' ');
            System.arraycopy(cell, 0, previous, 0, end);
            previousEnd = end;
        }
        json.text(packed.toString(), packed.length());
    }
}
