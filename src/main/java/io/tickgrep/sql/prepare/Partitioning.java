package io.tickgrep.sql.prepare;

import io.tickgrep.data.table.Row;
import io.tickgrep.sql.value.Expression;
import io.tickgrep.sql.value.SortTerm;
import io.tickgrep.wire.RowKey;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntComparator;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** PARTITION BY and ORDER BY, of a window or of the match. Rows that tie keep their order. */
public final class Partitioning {
    /** Takes one partition: the rows from {@code from} up to, but not including, {@code to}. */
    @FunctionalInterface
    interface Visitor {
        void visit(int[] rows, int from, int to);
    }

    /** Hears of two rows that are taken in the opposite order. */
    public interface Swaps {
        void add(int earlier, int later);
    }

    private final List<Expression> keys;
    private final IntPredicate isPeriod;
    private final List<SortTerm> order;
    private final IntComparator byPartition;
    private final IntComparator byOrder;

    /** @param isPeriod says which keys rise with the rows' time, as the day does; asked once the query is compiled */
    public Partitioning(List<Expression> keys, IntPredicate isPeriod, List<SortTerm> order) {
        this.keys = keys;
        this.isPeriod = isPeriod;
        this.order = order;
        byPartition = comparing(keys.stream());
        byOrder = SortTerm.comparing(order);
    }

    private static IntComparator comparing(Stream<Expression> keys) {
        return SortTerm.comparing(
                keys.map(key -> new SortTerm(key, false, false)).toList());
    }

    Row keyAt(int row) {
        return Stage.fill(new Row(keys.size()), keys, row);
    }

    /** Text that is the same for the keys of one period. */
    String periodOf(Row key) {
        StringBuilder period = new StringBuilder();
        for (int cell = 0; cell < key.width(); cell++) {
            if (isPeriod.test(cell)) {
                RowKey.append(period, key, cell);
            }
        }
        return period.toString();
    }

    public boolean isOrdered() {
        return !order.isEmpty();
    }

    SortTerm firstTerm() {
        return order.get(0);
    }

    int compareInOrder(int left, int right) {
        return byOrder.compare(left, right);
    }

    /**
     * @param byPeriod whether all the partitions of one period come before those of the next
     * @param swaps hears of each two rows that come out next to each other in the opposite order
     */
    void forEach(int[] unordered, boolean byPeriod, Swaps swaps, Visitor visitor) {
        IntComparator apart = byPeriod && keys.size() > 1
                ? comparing(IntStream.range(0, keys.size()).filter(isPeriod).mapToObj(keys::get))
                        .thenComparing(byPartition)
                : byPartition;
        int[] rows = unordered;
        IntList ends = endsIfOrdered(rows, apart);
        if (ends == null) {
            rows = rows.clone();
            IntArrays.mergeSort(rows, apart.thenComparing(byOrder));
            ends = Objects.requireNonNull(endsIfOrdered(rows, apart));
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
    private @Nullable IntList endsIfOrdered(int[] rows, IntComparator apart) {
        IntList ends = new IntArrayList();
        for (int at = 1; at <= rows.length; at++) {
            int step = at == rows.length ? -1 : apart.compare(rows[at - 1], rows[at]);
            if (step < 0) {
                ends.add(at);
            } else if (step > 0 || byOrder.compare(rows[at - 1], rows[at]) > 0) {
                return null;
            }
        }
        return ends;
    }
}
