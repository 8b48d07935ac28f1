package io.tickgrep.run.live;

import io.tickgrep.data.table.Row;
import io.tickgrep.wire.RowEncoder;
import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Gathers the rows of a long backlog by symbol. A task then fetches a symbol's state from memory once for many ticks,
 * which with thousands of symbols is most of its work. A feed that is keeping up is never held.
 */
final class Backlog {
    /** So many rows of a partition with no lull are a backlog. */
    private static final int LEAST_ROWS = 50_000;

    private static final int MOST_ROWS = 500_000;
    private static final int MOST_SYMBOLS = 50_000;

    private final int width;
    private final int keyWidth;
    private final boolean sendsKey;
    private final Consumer<FeedItem> items;
    private final RowEncoder single;
    private final Map<String, RowEncoder> gathered = new LinkedHashMap<>();
    private final Int2IntMap rowsSinceLull = new Int2IntOpenHashMap();
    private int rows;

    /** @param sendsKey whether a row's key follows its other cells, for a query, to which it is more than a name */
    Backlog(int width, int keyWidth, boolean sendsKey, Consumer<FeedItem> items) {
        this.width = width;
        this.keyWidth = keyWidth;
        this.sendsKey = sendsKey;
        this.items = items;
        single = new RowEncoder(width);
    }

    void add(Row row, int partition, @Nullable Leap leap) {
        String symbol = OrderedRow.nameOf(row, keyWidth);
        boolean isBehind =
                rowsSinceLull.put(partition, Math.min(LEAST_ROWS, rowsSinceLull.get(partition) + 1)) == LEAST_ROWS;
        if (leap == null && (isBehind || rows > 0)) {
            write(row, gathered.computeIfAbsent(symbol, first -> new RowEncoder(width)));
            rows++;
            return;
        }
        RowEncoder earlier = rows == 0 ? null : gathered.remove(symbol);
        if (earlier != null) {
            send(symbol, earlier, FeedClock.UNKNOWN);
        }
        write(row, single);
        send(symbol, single, leap == null ? FeedClock.UNKNOWN : leap.from());
    }

    private void write(Row row, RowEncoder encoder) {
        encoder.write(row, keyWidth, width);
        encoder.write(row, 0, sendsKey ? keyWidth : 0);
    }

    /** Returns whether that ends a backlog. */
    boolean lull(int partition) {
        return rowsSinceLull.remove(partition) == LEAST_ROWS;
    }

    /** Whether some partition is in a backlog. */
    boolean isBehind() {
        return rowsSinceLull.containsValue(LEAST_ROWS);
    }

    boolean isEmpty() {
        return rows == 0;
    }

    boolean isFull() {
        return rows >= MOST_ROWS || gathered.size() >= MOST_SYMBOLS;
    }

    void flush() {
        if (rows > 0) {
            gathered.forEach((symbol, encoder) -> send(symbol, encoder, FeedClock.UNKNOWN));
            gathered.clear();
            rows = 0;
        }
    }

    private void send(String symbol, RowEncoder encoder, long leaptFrom) {
        items.accept(new FeedItem(symbol, FeedItem.Kind.ROW, leaptFrom, 0, encoder.take()));
    }
}
