package io.tickgrep.run.live;

import io.tickgrep.fault.Refusal;
import io.tickgrep.run.internal.Retries;
import java.util.UUID;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.apache.flink.streaming.runtime.tasks.ProcessingTimeService;

/** An operator that tells its counts whenever they may have changed, since a feed has no end to tell them at. */
abstract class Reporting<I, O> extends AbstractStreamOperator<O> implements OneInputStreamOperator<I, O> {
    private static final long serialVersionUID = 1;
    private static final int MILLISECONDS_BETWEEN_COUNTS = 100;

    private transient UUID run;
    private transient boolean isCountDue;

    abstract void process(I element) throws Exception;

    abstract Bulletin.Figures count(UUID task);

    @Override
    public void open() throws Exception {
        super.open();
        run = UUID.randomUUID();
    }

    @Override
    public final void processElement(StreamRecord<I> element) throws Exception {
        try {
            process(element.getValue());
        } catch (Refusal refusal) {
            throw Retries.failureFor(refusal);
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A timer that fails fails its task.
    final void countSoon() {
        if (!isCountDue) {
            isCountDue = true;
            ProcessingTimeService clock = getProcessingTimeService();
            clock.registerTimer(clock.getCurrentProcessingTime() + MILLISECONDS_BETWEEN_COUNTS, now -> tellCount());
        }
    }

    private void tellCount() {
        isCountDue = false;
        count(run).sendTo(output);
    }

    @Override
    public void finish() throws Exception {
        tellCount();
        super.finish();
    }
}
