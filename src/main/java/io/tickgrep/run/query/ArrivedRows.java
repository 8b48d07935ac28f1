package io.tickgrep.run.query;

import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.data.stored.Stored;
import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.SortKey;
import io.tickgrep.data.table.Table;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rows of one key that a feed has given, and that its query has not yet had. */
final class ArrivedRows implements Stored {
    private final List<SortKey> order;
    private final boolean holdsTies;
    private @Nullable Table rows;

    /** How many of them need not wait for a row with a later time. */
    private int ready;

    /** @param holdsTies whether the rows of one time must be taken together */
    ArrivedRows(List<SortKey> order, boolean holdsTies) {
        this.order = order;
        this.holdsTies = holdsTies;
    }

    /** The key is asked for only now and then. Cells past the width are passed over. */
    void add(Row cells, int width, Supplier<Row> key) {
        Table table = rows == null ? new Table(key.get(), width) : rows;
        rows = table;
        table.add(cells);
        int last = table.size() - 1;
        if (!holdsTies) {
            ready = table.size();
        } else if (last > 0 && table.column(order.get(0).column()).compare(last - 1, last) != 0) {
            ready = last;
        }
    }

    int size() {
        return rows == null ? 0 : rows.size();
    }

    int ready() {
        return ready;
    }

    /** Removes so many, which is all or those that are ready, and gives them in the query's order. */
    Table take(int count, boolean sorts) {
        Table table = Objects.requireNonNull(rows);
        rows = count == table.size() ? null : table.from(count);
        ready = 0;
        if (!sorts) {
            return rows == null ? table : table.piece(0, count);
        }
        int[] sorted = IntStream.range(0, count).toArray();
        IntArrays.mergeSort(sorted, (left, right) -> table.compare(order, left, right));
        Table piece = new Table(table.key(), table.width());
        Row cells = new Row(table.width());
        for (int row : sorted) {
            table.copyTo(row, cells);
            piece.add(cells);
        }
        return piece;
    }

    @Override
    public void write(StateWriter out) {
        out.number(ready);
        out.optional(rows, table -> table.write(out, 0));
    }

    @Override
    public void read(StateReader in) {
        ready = in.count();
        rows = in.optional(() -> Table.read(in));
    }
}
