package io.tickgrep.sql.prepare;

import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.data.stored.Stored;
import io.tickgrep.data.table.Row;
import io.tickgrep.wire.RowKey;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** What is kept of each partition that may get more rows. When a new period such as a day begins, all of them end. */
public final class OpenPartitions<T extends Stored> implements Stored {
    private final Supplier<T> starter;
    private final Map<String, T> byKey = new LinkedHashMap<>(2);
    private String period = "";

    public OpenPartitions(Supplier<T> starter) {
        this.starter = starter;
    }

    /** See {@link Partitioning#periodOf}. */
    public void enter(String next, Consumer<T> ended) {
        if (!next.equals(period)) {
            forEach(ended);
            byKey.clear();
            period = next;
        }
    }

    public T get(Row key) {
        return byKey.computeIfAbsent(RowKey.of(key, key.width()), unseen -> starter.get());
    }

    T get(Partitioning partitioning, Row key) {
        enter(partitioning.periodOf(key), ended -> {});
        return get(key);
    }

    public int size() {
        return byKey.size();
    }

    public void forEach(Consumer<T> action) {
        byKey.values().forEach(action);
    }

    @Override
    public void write(StateWriter out) {
        out.text(period);
        out.list(byKey.entrySet(), partition -> {
            out.text(partition.getKey());
            out.bytes(StateWriter.bytesOf(partition.getValue()::write));
        });
    }

    @Override
    public void read(StateReader in) {
        period = in.text();
        for (int left = in.count(); left > 0; left--) {
            T partition = starter.get();
            byKey.put(in.text(), partition);
            partition.read(new StateReader("", in.bytes()));
        }
    }
}
