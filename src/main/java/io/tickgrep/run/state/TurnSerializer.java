package io.tickgrep.run.state;

import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.find.series.Turn;
import java.io.IOException;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.common.typeutils.TypeSerializer;
import org.apache.flink.api.common.typeutils.TypeSerializerSchemaCompatibility;
import org.apache.flink.api.common.typeutils.TypeSerializerSnapshot;
import org.apache.flink.core.memory.DataInputView;
import org.apache.flink.core.memory.DataOutputView;
import org.apache.flink.types.StringValue;

/** Writes the turns that CEP holds in its partial matches. As a POJO, a turn's class could never move or change. */
public final class TurnSerializer extends PlainSerializer<Turn> {
    private static final long serialVersionUID = 1;

    /** Ticks and swing points are released POJOs, whose names and fields stay. */
    @SuppressWarnings("unchecked") // The class is the type.
    public static <E> TypeInformation<E> typeOfEvents(Class<E> events) {
        return events == Turn.class ? (TypeInformation<E>) new TurnSerializer().typeOf(Turn.class) : Types.POJO(events);
    }

    @Override
    public void serialize(Turn turn, DataOutputView target) throws IOException {
        StringValue.writeString(turn.tick().symbol(), target);
        writeBytes(StateWriter.bytesOf(turn::write), target);
    }

    @Override
    public Turn deserialize(DataInputView source) throws IOException {
        return Turn.read(new StateReader(StringValue.readString(source), readBytes(source)));
    }

    @Override
    public TypeSerializerSnapshot<Turn> snapshotConfiguration() {
        return new Snapshot();
    }

    /** Flink makes it by name when it restores a checkpoint. */
    public static final class Snapshot extends FormatSnapshot<Turn> {
        @Override
        public TypeSerializer<Turn> restoreSerializer() {
            return new TurnSerializer();
        }

        /** In format 1 every turn went through a screen, so CEP held none. */
        @Override
        public TypeSerializerSchemaCompatibility<Turn> resolveSchemaCompatibility(TypeSerializerSnapshot<Turn> older) {
            return TypeSerializerSchemaCompatibility.compatibleAsIs();
        }
    }
}
