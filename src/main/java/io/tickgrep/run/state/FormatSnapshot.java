package io.tickgrep.run.state;

import io.tickgrep.data.stored.Stored;
import org.apache.flink.api.common.typeutils.TypeSerializerSnapshot;
import org.apache.flink.core.memory.DataInputView;
import org.apache.flink.core.memory.DataOutputView;

/** Notes in a checkpoint which format its values have, and refuses one from a later release. */
abstract class FormatSnapshot<T> implements TypeSerializerSnapshot<T> {
    @Override
    public int getCurrentVersion() {
        return Stored.FORMAT;
    }

    @Override
    public void writeSnapshot(DataOutputView target) {}

    @Override
    public void readSnapshot(int format, DataInputView source, ClassLoader classes) {
        Stored.refuseLater(format);
    }
}
