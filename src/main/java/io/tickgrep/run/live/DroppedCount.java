package io.tickgrep.run.live;

import io.tickgrep.find.series.Rejections;
import org.apache.flink.streaming.api.operators.Output;
import org.apache.flink.streaming.runtime.tasks.ProcessingTimeService;

/** Tells a feed's summary how many matches a task has dropped for want of history. */
public final class DroppedCount {
    private static final int MILLISECONDS_GATHERED = 200;

    private final Rejections rejections;
    private final ProcessingTimeService time;
    private final Output<?> output;
    private long told;
    private boolean isDue;

    public DroppedCount(Rejections rejections, ProcessingTimeService time, Output<?> output) {
        this.rejections = rejections;
        this.time = time;
        this.output = output;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A timer that fails fails its task.
    public void tellSoon() {
        if (!isDue && rejections.count(Rejections.TOO_EARLY) > told) {
            isDue = true;
            time.registerTimer(time.getCurrentProcessingTime() + MILLISECONDS_GATHERED, now -> tell());
        }
    }

    public void tell() {
        long count = rejections.count(Rejections.TOO_EARLY);
        if (count > told) {
            new Bulletin.Dropped(count - told).sendTo(output);
        }
        told = count;
        isDue = false;
    }
}
