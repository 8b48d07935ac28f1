package io.tickgrep.run.pattern;

import io.tickgrep.find.series.Signal;
import io.tickgrep.run.state.PlainSerializer;
import java.io.IOException;
import org.apache.commons.lang3.SerializationUtils;
import org.apache.flink.core.memory.DataInputView;
import org.apache.flink.core.memory.DataOutputView;

/** Signals stay inside one chain of operators. Only a job that switches chaining off writes them, and never to a checkpoint. */
public final class SignalSerializer extends PlainSerializer<Signal> {
    private static final long serialVersionUID = 1;

    @Override
    public void serialize(Signal signal, DataOutputView target) throws IOException {
        writeBytes(SerializationUtils.serialize(signal), target);
    }

    @Override
    public Signal deserialize(DataInputView source) throws IOException {
        return SerializationUtils.deserialize(readBytes(source));
    }
}
