package io.tickgrep.run.state;

import java.io.IOException;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeutils.SimpleTypeSerializerSnapshot;
import org.apache.flink.api.common.typeutils.TypeSerializerSnapshot;
import org.apache.flink.api.common.typeutils.base.TypeSerializerSingleton;
import org.apache.flink.api.common.typeutils.base.array.BytePrimitiveArraySerializer;
import org.apache.flink.core.memory.DataInputView;
import org.apache.flink.core.memory.DataOutputView;
import org.jspecify.annotations.Nullable;

/** What a serializer with no settings needs besides its own reading and writing. Its values are immutable. */
public abstract class PlainSerializer<T> extends TypeSerializerSingleton<T> {
    private static final long serialVersionUID = 1;

    /** The type of a stream of these values. */
    public final TypeInformation<T> typeOf(Class<T> type) {
        return new PlainType<>(type, this);
    }

    @Override
    public boolean isImmutableType() {
        return true;
    }

    @Override
    public T copy(T value) {
        return value;
    }

    @Override
    public final T copy(T value, T reuse) {
        return copy(value);
    }

    @Override
    public final void copy(DataInputView source, DataOutputView target) throws IOException {
        serialize(deserialize(source), target);
    }

    @Override
    public final T deserialize(T reuse, DataInputView source) throws IOException {
        return deserialize(source);
    }

    @Override
    public final @Nullable T createInstance() {
        return null;
    }

    @Override
    public final int getLength() {
        return -1;
    }

    /** Good only for values that no checkpoint holds. */
    @Override
    public TypeSerializerSnapshot<T> snapshotConfiguration() {
        return new SimpleTypeSerializerSnapshot<>(() -> this) {};
    }

    protected static void writeBytes(byte[] bytes, DataOutputView target) throws IOException {
        BytePrimitiveArraySerializer.INSTANCE.serialize(bytes, target);
    }

    protected static byte[] readBytes(DataInputView source) throws IOException {
        return BytePrimitiveArraySerializer.INSTANCE.deserialize(source);
    }
}
