package io.tickgrep.run.host;

import io.tickgrep.wire.Block;
import java.io.IOException;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.flink.api.common.operators.ProcessingTimeService;
import org.apache.flink.api.connector.sink2.Sink;
import org.apache.flink.api.connector.sink2.SinkWriter;
import org.apache.flink.api.connector.sink2.WriterInitContext;

/** Hands results to a listener in this process. A sink is serialized on its way to the task, so it finds it by name. */
record ListenerSink(UUID name) implements Sink<Block> {
    static final Map<UUID, Listener> LISTENERS = new ConcurrentHashMap<>();

    /** Results that come together are written together. */
    private static final int MILLISECONDS_UNFLUSHED = 1;

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // A timer that fails fails its task.
    public SinkWriter<Block> createWriter(WriterInitContext task) {
        Listener listener = Objects.requireNonNull(LISTENERS.get(name), "the caller has left");
        ProcessingTimeService clock = task.getProcessingTimeService();
        return new SinkWriter<>() {
            private boolean isFlushDue;

            @Override
            public void write(Block block, Context context) throws IOException {
                listener.accept(block);
                if (!isFlushDue) {
                    isFlushDue = true;
                    clock.registerTimer(clock.getCurrentProcessingTime() + MILLISECONDS_UNFLUSHED, now -> flush(false));
                }
            }

            @Override
            public void flush(boolean endOfInput) throws IOException {
                isFlushDue = false;
                listener.flush();
            }

            @Override
            public void close() {}
        };
    }
}
