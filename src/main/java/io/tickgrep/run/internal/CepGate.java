package io.tickgrep.run.internal;

import io.tickgrep.find.series.Signal;
import org.apache.flink.metrics.groups.OperatorMetricGroup;
import org.apache.flink.runtime.checkpoint.CheckpointOptions;
import org.apache.flink.runtime.jobgraph.OperatorID;
import org.apache.flink.runtime.state.CheckpointStreamFactory;
import org.apache.flink.streaming.api.operators.KeyContextHandler;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.api.operators.OperatorSnapshotFutures;
import org.apache.flink.streaming.api.operators.Output;
import org.apache.flink.streaming.api.operators.StreamTaskStateInitializer;
import org.apache.flink.streaming.api.watermark.Watermark;
import org.apache.flink.streaming.runtime.streamrecord.LatencyMarker;
import org.apache.flink.streaming.runtime.streamrecord.RecordAttributes;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.apache.flink.streaming.runtime.watermarkstatus.WatermarkStatus;

/**
 * Stands before Flink's CEP operator: gives it one pattern's events, and lets every other signal by in its turn. CEP
 * passes on nothing but matches, while a breakout, a return and a chart need the ticks too. A second path for those
 * would cost a shuffle of every tick, and lose their order among the matches.
 */
@SuppressWarnings("serial") // It is made in the task, and never sent.
final class CepGate implements OneInputStreamOperator<Signal, Signal>, KeyContextHandler {
    private final OneInputStreamOperator<Object, Signal> cep;
    private final int pattern;
    private final Output<StreamRecord<Signal>> output;

    CepGate(OneInputStreamOperator<Object, Signal> cep, int pattern, Output<StreamRecord<Signal>> output) {
        this.cep = cep;
        this.pattern = pattern;
        this.output = output;
    }

    @Override
    public void processElement(StreamRecord<Signal> element) throws Exception {
        if (element.getValue() instanceof Signal.Event event && event.pattern() == pattern) {
            cep.setCurrentKey(event.symbol());
            cep.processElement(element.<Object>replace(event.event()));
        } else {
            output.collect(element);
        }
    }

    /** The key is set only for the pattern's own events. */
    @Override
    public boolean hasKeyContext() {
        return false;
    }

    @Override
    public void setKeyContextElement1(StreamRecord<?> element) {}

    @Override
    public void setKeyContextElement2(StreamRecord<?> element) {}

    @Override
    public void open() throws Exception {
        cep.open();
        CepCaches.replace(cep);
    }

    @Override
    public void initializeState(StreamTaskStateInitializer initializer) throws Exception {
        cep.initializeState(initializer);
    }

    @Override
    public void processWatermark(Watermark mark) throws Exception {
        cep.processWatermark(mark);
    }

    @Override
    public void processWatermarkStatus(WatermarkStatus status) throws Exception {
        cep.processWatermarkStatus(status);
    }

    @Override
    public void processRecordAttributes(RecordAttributes attributes) {
        output.emitRecordAttributes(attributes);
    }

    @Override
    public void processLatencyMarker(LatencyMarker marker) throws Exception {
        cep.processLatencyMarker(marker);
    }

    @Override
    public void prepareSnapshotPreBarrier(long checkpoint) throws Exception {
        cep.prepareSnapshotPreBarrier(checkpoint);
    }

    @Override
    public OperatorSnapshotFutures snapshotState(
            long checkpoint, long time, CheckpointOptions options, CheckpointStreamFactory storage) throws Exception {
        return cep.snapshotState(checkpoint, time, options, storage);
    }

    @Override
    public void notifyCheckpointComplete(long checkpoint) throws Exception {
        cep.notifyCheckpointComplete(checkpoint);
    }

    @Override
    public void notifyCheckpointAborted(long checkpoint) throws Exception {
        cep.notifyCheckpointAborted(checkpoint);
    }

    @Override
    public void finish() throws Exception {
        cep.finish();
    }

    @Override
    public void close() throws Exception {
        cep.close();
    }

    @Override
    public void setCurrentKey(Object key) {
        cep.setCurrentKey(key);
    }

    @Override
    public Object getCurrentKey() {
        return cep.getCurrentKey();
    }

    @Override
    public OperatorMetricGroup getMetricGroup() {
        return cep.getMetricGroup();
    }

    @Override
    public OperatorID getOperatorID() {
        return cep.getOperatorID();
    }
}
