package io.tickgrep.flink;

import io.tickgrep.format1.Migration;
import io.tickgrep.run.state.Slot;
import io.tickgrep.run.state.SlotSerializer;
import java.io.IOException;
import org.apache.flink.api.common.typeutils.TypeSerializer;
import org.apache.flink.core.memory.DataInputView;

/** Checkpoints of format 1 name this class's snapshot, so it stays here. */
public final class ObjectSerializer extends SlotSerializer {
    private static final long serialVersionUID = 1;

    @Override
    public Slot deserialize(DataInputView source) throws IOException {
        return new Slot(Migration.toFormat2(readBytes(source)));
    }

    /** Flink makes it by name when it restores a checkpoint. */
    public static final class Snapshot extends SlotSerializer.Snapshot {
        @Override
        public TypeSerializer<Slot> restoreSerializer() {
            return new ObjectSerializer();
        }
    }
}
