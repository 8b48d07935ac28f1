package io.tickgrep.sql.match;

import io.tickgrep.data.table.Tag;
import io.tickgrep.sql.value.Value;
import java.util.Arrays;

/** The state of an {@link Aggregate} before each row that it took in, so that giving a row back takes one step. */
final class AggregateHistory {
    private final Bindings bindings;
    private int[] counts = new int[16];
    private byte[] tags = new byte[16];
    private long[] bits = new long[16];
    /** Stays empty until a total does not fit a long. */
    private Value[] wideTotals = {};

    AggregateHistory(Bindings bindings) {
        this.bindings = bindings;
    }

    void save(int index, int count, Value total) {
        if (index == counts.length) {
            int capacity = bindings.grownCapacity(index);
            counts = Arrays.copyOf(counts, capacity);
            tags = Arrays.copyOf(tags, capacity);
            bits = Arrays.copyOf(bits, capacity);
        }
        counts[index] = count;
        tags[index] = total.tag();
        bits[index] = total.bits();
        if (Tag.hasText(total.tag())) {
            if (wideTotals.length < counts.length) {
                wideTotals = Arrays.copyOf(wideTotals, counts.length);
            }
            wideTotals[index] = new Value().set(total);
        }
    }

    /** Sets the total, and returns the count. */
    int restore(int index, Value total) {
        if (Tag.hasText(tags[index])) {
            total.set(wideTotals[index]);
        } else {
            total.set(tags[index], bits[index]);
        }
        return counts[index];
    }
}
