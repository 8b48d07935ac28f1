package io.tickgrep.run.host;

import io.tickgrep.run.internal.Retries;
import io.tickgrep.wire.Block;
import io.tickgrep.write.format.Destination;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.apache.flink.api.connector.sink2.Sink;
import org.apache.flink.api.connector.sink2.SinkWriter;
import org.apache.flink.api.connector.sink2.WriterInitContext;
import org.slf4j.Logger;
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
                    Logger log = LoggerFactory.getLogger(DeliverySink.class);
                    List<String> summary = delivery.finish();
                    // A restart would send the alerts again.
                    Retries.refusingOnce(
                            () -> delivery.sendAlerts(summary, log::warn).forEach(log::info));
                }
            }

            @Override
            public void close() throws IOException {
                delivery.close();
            }
        };
    }
}
