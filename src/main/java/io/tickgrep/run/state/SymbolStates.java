package io.tickgrep.run.state;

import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.Stored;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.util.ArrayDeque;
import java.util.Objects;
import java.util.Queue;
import java.util.function.Function;
import org.apache.flink.api.common.functions.RuntimeContext;
import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.jspecify.annotations.Nullable;

/** One step's state for each symbol. Where more symbols are in use than the heap could hold, the oldest are packed. */
public final class SymbolStates<T extends Stored> {
    /** All chart shapes take about half of this for one symbol, in all the steps together. */
    private static final int HEAP_BYTES_FOR_A_SYMBOL = 80 << 10;

    private final ValueState<Slot> slots;
    private final Function<String, T> starter;
    private final long mostUnpacked;

    /** Weak, since Flink drops a slot when it copies it, or when its symbol ends. */
    private final Queue<WeakReference<Slot>> unpacked = new ArrayDeque<>();

    private @Nullable Slot current;
    private boolean isNew;

    /** The name is that of the state in a checkpoint, so it never changes. */
    public SymbolStates(RuntimeContext task, String name, Function<String, T> starter) {
        slots = task.getState(new ValueStateDescriptor<>(name, new SlotSerializer()));
        this.starter = starter;
        mostUnpacked = 1
                + Runtime.getRuntime().maxMemory()
                        / HEAP_BYTES_FOR_A_SYMBOL
                        / task.getTaskInfo().getNumberOfParallelSubtasks();
    }

    /** That of Flink's current key, which is this symbol. Call {@link #save} after changing it. */
    @SuppressWarnings("unchecked") // A slot's objects were made by the starter.
    public T get(String symbol) throws IOException {
        Slot slot = slots.value();
        isNew = slot == null;
        if (slot == null) {
            slot = new Slot(starter.apply(symbol), this);
        } else if (slot.state() == null) {
            T state = starter.apply(symbol);
            state.read(new StateReader(symbol, slot.bytes()));
            slot.use(state, this);
        }
        current = slot;
        return (T) Objects.requireNonNull(slot.state());
    }

    public boolean exists() throws IOException {
        return slots.value() != null;
    }

    /** Whether the last symbol that was asked for had no state before. */
    public boolean isNew() {
        return isNew;
    }

    public void save() throws IOException {
        slots.update(current);
    }

    /** Ends the last symbol that was asked for. Its objects are let go, or they might yet be packed for nothing. */
    public void clear() {
        slots.clear();
        Objects.requireNonNull(current).empty();
    }

    void count(Slot slot) {
        unpacked.add(new WeakReference<>(slot));
        Slot oldest = unpacked.size() > mostUnpacked ? unpacked.remove().get() : null;
        if (oldest != null) {
            oldest.pack();
        }
    }
}
