package io.tickgrep.run.host;

import io.tickgrep.wire.Block;
import io.tickgrep.write.format.Destination;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.flink.api.connector.sink2.Sink;
import org.apache.flink.api.connector.sink2.SinkWriter;
import org.apache.flink.api.connector.sink2.WriterInitContext;
import org.slf4j.LoggerFactory;

/** Delivers from inside the job, for a run with no client attached. The summary goes to the TaskManager's log. */
record DeliverySink(Request request) implements Sink<Block> {
    @Override
    public SinkWriter<Block> createWriter(WriterInitContext context) throws IOException {
        request.files().forEach(Destination::removeDrafts);
        Delivery delivery = new Delivery(request, OutputStream.nullOutputStream());
        return new SinkWriter<>() {
            @Override
            public void write(Block block, Context context) throws IOException {
                delivery.accept(block);
            }

            @Override
            public void flush(boolean endOfInput) throws IOException {
                if (endOfInput) {
                    delivery.finish().forEach(LoggerFactory.getLogger(DeliverySink.class)::info);
                }
            }

            @Override
            public void close() throws IOException {
                delivery.close();
            }
        };
    }
}
