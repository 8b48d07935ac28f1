package io.tickgrep.run.alert;

import io.tickgrep.data.stored.StateReader;
import io.tickgrep.data.stored.StateWriter;
import io.tickgrep.data.stored.Stored;
import io.tickgrep.fault.Counts;
import io.tickgrep.fault.Refusal;
import io.tickgrep.run.internal.Retries;
import io.tickgrep.run.live.Bulletin;
import io.tickgrep.system.Shutdown;
import io.tickgrep.wire.Block;
import io.tickgrep.write.alert.AlertIds;
import io.tickgrep.write.alert.Alerts;
import io.tickgrep.write.alert.Courier;
import io.tickgrep.write.format.JsonRows;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.apache.flink.api.common.state.ListState;
import org.apache.flink.api.common.state.ListStateDescriptor;
import org.apache.flink.api.common.typeutils.base.array.BytePrimitiveArraySerializer;
import org.apache.flink.runtime.state.StateInitializationContext;
import org.apache.flink.runtime.state.StateSnapshotContext;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.runtime.streamrecord.RecordAttributes;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.apache.flink.util.IOUtils;

/** Takes a feed's results, and gives only notices. A checkpoint holds every alert that the webhook has not taken. */
@SuppressWarnings({"serial", "NullAway.Init"}) // The list is the JDK's own, and Flink initializes state first.
final class AlertOperator extends AbstractStreamOperator<Block> implements OneInputStreamOperator<Block, Block> {
    private static final long serialVersionUID = 1;
    private static final int MILLISECONDS_BETWEEN_LOOKS = 50;

    private final Alerts alerts;
    private final List<String> columns;

    private transient ListState<byte[]> stored;
    private transient JsonRows json;
    private transient Queue<String> notices;
    private transient Courier courier;
    private transient Burst burst;
    private transient AlertIds ids;
    private transient Outbox outbox;

    AlertOperator(Alerts alerts, List<String> columns) {
        this.alerts = alerts;
        this.columns = List.copyOf(columns);
    }

    @Override
    public void initializeState(StateInitializationContext context) throws Exception {
        stored = context.getOperatorStateStore()
                .getListState(new ListStateDescriptor<>("alerts to send", BytePrimitiveArraySerializer.INSTANCE));
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // A timer that fails fails its task.
    public void open() throws Exception {
        super.open();
        json = new JsonRows(columns);
        notices = new ConcurrentLinkedQueue<>();
        courier = new Courier(alerts, notices::add);
        burst = new Burst(alerts.most(), System.nanoTime());
        ids = new AlertIds();
        outbox = new Outbox(courier);
        for (byte[] bytes : stored.get()) {
            StateReader in = new StateReader("", bytes);
            Stored.refuseLater(in.count());
            parts().forEach((name, part) -> in.part(name, part::read));
        }
        // What was sent after the last checkpoint of Ctrl-C would be sent again.
        getProcessingTimeService()
                .scheduleWithFixedDelay(
                        now -> look(burst.isOver(System.nanoTime()) && !Shutdown.hasBegun()),
                        0,
                        MILLISECONDS_BETWEEN_LOOKS);
    }

    private Map<String, Stored> parts() {
        return Map.of("burst", burst, "ids", ids, "outbox", outbox);
    }

    @Override
    public void processElement(StreamRecord<Block> element) {
        if (element.getValue().rows() == 0) {
            return;
        }
        for (String line : json.of(element.getValue())) {
            if (burst.add(line, System.nanoTime())) {
                notices.add("Over " + Counts.of(alerts.most(), "result")
                        + " have come together, so their alerts wait until the flood ends.");
            }
        }
    }

    @Override
    public void processRecordAttributes(RecordAttributes attributes) {
        burst.setBehind(attributes.isBacklog(), System.nanoTime());
    }

    /** Returns whether the webhook has taken all that it was to be sent. */
    private boolean look(boolean endsBurst) {
        try {
            if (endsBurst) {
                outbox.addAll(burst.take(notices::add).stream().map(ids::alert).toList());
            }
            boolean isDone = outbox.isDone();
            for (String notice = notices.poll(); notice != null; notice = notices.poll()) {
                tell(notice);
            }
            return isDone;
        } catch (Refusal refusal) {
            throw Retries.failureFor(refusal);
        }
    }

    private void tell(String notice) {
        output.collect(new StreamRecord<>(new Bulletin.Notice(false, notice).toBlock()));
    }

    @Override
    public void snapshotState(StateSnapshotContext context) throws Exception {
        stored.update(List.of(StateWriter.bytesOf(out -> {
            out.number(Stored.FORMAT);
            parts().forEach((name, part) -> out.part(name, part::write));
        })));
    }

    @Override
    public void finish() throws InterruptedException {
        courier.endRun();
        for (boolean isDone = look(true); !isDone; isDone = look(false)) {
            Thread.sleep(MILLISECONDS_BETWEEN_LOOKS);
        }
        tell("Sent " + Counts.of(outbox.sent(), "alert") + ".");
    }

    @Override
    public void close() throws Exception {
        IOUtils.closeAll(outbox, super::close);
    }
}
