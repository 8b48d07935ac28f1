package io.tickgrep.sql.prepare;

import io.tickgrep.sql.value.Expression;
import io.tickgrep.sql.value.SortTerm;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntComparator;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** PARTITION BY and ORDER BY, of a window or of the match. Rows that tie keep their order. */
public final class Partitioning {
    /** Takes one partition: the rows from {@code from} up to, but not including, {@code to}. */
    @FunctionalInterface
    interface Visitor {
        void visit(int[] rows, int from, int to);
    }

    interface Swaps {
        void add(int earlier, int later);
    }

    private final List<SortTerm> order;
    private final IntComparator byPartition;
    private final IntComparator byOrder;

    public Partitioning(List<Expression> keys, List<SortTerm> order) {
        this.order = order;
        byPartition = SortTerm.comparing(
                keys.stream().map(key -> new SortTerm(key, false, false)).toList());
        byOrder = SortTerm.comparing(order);
    }

    SortTerm firstTerm() {
        return order.get(0);
    }

    int compareInOrder(int left, int right) {
        return byOrder.compare(left, right);
    }

    /** {@code swaps} hears of each two rows that come out next to each other in the opposite order. */
    void forEach(int[] unordered, Swaps swaps, Visitor visitor) {
        int[] rows = unordered;
        IntList ends = endsIfOrdered(rows);
        if (ends == null) {
            rows = rows.clone();
            IntArrays.mergeSort(rows, byPartition.thenComparing(byOrder));
            ends = Objects.requireNonNull(endsIfOrdered(rows));
        }
        for (int index = 0; index < ends.size(); index++) {
            int from = index == 0 ? 0 : ends.getInt(index - 1);
            for (int at = from + 1; at < ends.getInt(index); at++) {
                if (rows[at - 1] > rows[at]) {
                    swaps.add(rows[at], rows[at - 1]);
                }
            }
            visitor.visit(rows, from, ends.getInt(index));
        }
    }

    /** Where each partition ends, if the rows are in order already, as they nearly always are. */
    private @Nullable IntList endsIfOrdered(int[] rows) {
        IntList ends = new IntArrayList();
        for (int at = 1; at <= rows.length; at++) {
            int step = at == rows.length ? -1 : byPartition.compare(rows[at - 1], rows[at]);
            if (step < 0) {
                ends.add(at);
            } else if (step > 0 || byOrder.compare(rows[at - 1], rows[at]) > 0) {
                return null;
            }
        }
        return ends;
    }
}
