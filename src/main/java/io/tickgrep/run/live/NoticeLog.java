package io.tickgrep.run.live;

import io.tickgrep.fault.SafeText;
import io.tickgrep.wire.Block;
import org.apache.flink.api.connector.sink2.Sink;
import org.apache.flink.api.connector.sink2.SinkWriter;
import org.apache.flink.api.connector.sink2.WriterInitContext;
import org.slf4j.LoggerFactory;

/** Writes notices to the TaskManager's log, for a run with no client attached. */
public record NoticeLog() implements Sink<Block> {
    @Override
    public SinkWriter<Block> createWriter(WriterInitContext task) {
        return new SinkWriter<>() {
            @Override
            public void write(Block block, Context context) {
                if (Bulletin.in(block).orElse(null) instanceof Bulletin.Notice notice) {
                    LoggerFactory.getLogger(NoticeLog.class).warn(SafeText.escape(notice.text()));
                }
            }

            @Override
            public void flush(boolean endOfInput) {}

            @Override
            public void close() {}
        };
    }
}
