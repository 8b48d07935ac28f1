package io.tickgrep.sql.value;

import io.tickgrep.fault.Cancellation;
import it.unimi.dsi.fastutil.ints.IntComparator;
import java.util.List;

/** One item of an ORDER BY. */
public final class SortTerm {
    private final Expression value;
    private final boolean descending;
    private final boolean nullsFirst;
    private final Value held = new Value();

    public SortTerm(Expression value, boolean descending, boolean nullsFirst) {
        this.value = value;
        this.descending = descending;
        this.nullsFirst = nullsFirst;
    }

    /** Orders rows by the first term that tells them apart. */
    public static IntComparator comparing(List<SortTerm> termList) {
        SortTerm[] terms = termList.toArray(new SortTerm[0]);
        return (left, right) -> {
            Cancellation.check();
            for (SortTerm term : terms) {
                int order = term.compareRows(left, right);
                if (order != 0) {
                    return order;
                }
            }
            return 0;
        };
    }

    public Expression value() {
        return value;
    }

    public boolean isDescending() {
        return descending;
    }

    private int compareRows(int left, int right) {
        return compare(held.set(value.evaluate(left)), value.evaluate(right));
    }

    public int compare(Value left, Value right) {
        if (left.isNull() || right.isNull()) {
            int order = Boolean.compare(left.isNull(), right.isNull());
            return nullsFirst ? -order : order;
        }
        return descending ? right.compare(left) : left.compare(right);
    }
}
