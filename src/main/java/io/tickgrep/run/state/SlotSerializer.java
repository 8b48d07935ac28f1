package io.tickgrep.run.state;

import java.io.IOException;
import java.util.zip.CRC32C;
import org.apache.flink.api.common.typeutils.TypeSerializer;
import org.apache.flink.api.common.typeutils.TypeSerializerSchemaCompatibility;
import org.apache.flink.api.common.typeutils.TypeSerializerSnapshot;
import org.apache.flink.core.memory.DataInputView;
import org.apache.flink.core.memory.DataOutputView;

/** Writes a {@link Slot} as its bytes and their checksum. */
public class SlotSerializer extends PlainSerializer<Slot> {
    private static final long serialVersionUID = 1;

    @Override
    public void serialize(Slot slot, DataOutputView target) throws IOException {
        byte[] bytes = slot.bytes();
        writeBytes(bytes, target);
        target.writeInt(checksum(bytes));
    }

    @Override
    public Slot deserialize(DataInputView source) throws IOException {
        byte[] bytes = readBytes(source);
        if (source.readInt() != checksum(bytes)) {
            throw new IOException("a symbol's state does not match its checksum");
        }
        return new Slot(bytes);
    }

    private static int checksum(byte[] bytes) {
        CRC32C sum = new CRC32C();
        sum.update(bytes);
        return (int) sum.getValue();
    }

    @Override
    public boolean isImmutableType() {
        return false;
    }

    @Override
    public Slot copy(Slot slot) {
        return slot.copy();
    }

    @Override
    public TypeSerializerSnapshot<Slot> snapshotConfiguration() {
        return new Snapshot();
    }

    /** Flink makes it by name when it restores a checkpoint. That of an older format extends it, and migrates. */
    public static class Snapshot extends FormatSnapshot<Slot> {
        @Override
        public TypeSerializer<Slot> restoreSerializer() {
            return new SlotSerializer();
        }

        @Override
        public TypeSerializerSchemaCompatibility<Slot> resolveSchemaCompatibility(TypeSerializerSnapshot<Slot> older) {
            if (older.getClass() == Snapshot.class) {
                return TypeSerializerSchemaCompatibility.compatibleAsIs();
            }
            return older instanceof Snapshot
                    ? TypeSerializerSchemaCompatibility.compatibleAfterMigration()
                    : TypeSerializerSchemaCompatibility.incompatible();
        }
    }
}
