package io.tickgrep.run.state;

import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.data.stored.Stored;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One symbol's state in Flink's care: as objects while it is in use, and otherwise packed into bytes. A checkpoint's
 * thread may ask for the bytes while the task's thread packs or copies the slot, so those methods take turns.
 */
public final class Slot {
    private byte @Nullable [] packed;
    private @Nullable Stored state;
    private @Nullable SymbolStates<?> owner;

    public Slot(byte[] packed) {
        this.packed = packed;
    }

    Slot(Stored state, SymbolStates<?> owner) {
        use(state, owner);
    }

    /** Null while it is packed. */
    @Nullable
    Stored state() {
        return state;
    }

    synchronized void use(Stored unpacked, SymbolStates<?> user) {
        packed = null;
        state = unpacked;
        owner = user;
        user.count(this);
    }

    synchronized byte[] bytes() {
        return state == null ? Objects.requireNonNull(packed) : StateWriter.bytesOf(state::write);
    }

    synchronized void pack() {
        packed = bytes();
        state = null;
        owner = null;
    }

    synchronized void empty() {
        packed = new byte[0];
        state = null;
        owner = null;
    }

    /** Both have the same value afterwards. The copy gets the objects, since Flink copies a state in order to change it. */
    synchronized Slot copy() {
        Stored objects = state;
        SymbolStates<?> user = owner;
        pack();
        return objects == null || user == null ? new Slot(bytes()) : new Slot(objects, user);
    }
}
