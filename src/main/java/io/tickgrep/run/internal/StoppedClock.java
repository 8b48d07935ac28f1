package io.tickgrep.run.internal;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ScheduledFuture;
import org.apache.flink.streaming.runtime.tasks.ProcessingTimeService;
import org.apache.flink.util.clock.Clock;

/**
 * Processing time that stands still. CEP orders events by that time and then by arrival, so a wall clock that is set
 * back in mid-run would reorder them. With this one, only arrival counts.
 */
record StoppedClock(ProcessingTimeService running) implements ProcessingTimeService {
    @Override
    public long getCurrentProcessingTime() {
        return 0;
    }

    @Override
    public Clock getClock() {
        return running.getClock();
    }

    @Override
    public ScheduledFuture<?> registerTimer(long timestamp, ProcessingTimeCallback callback) {
        return running.registerTimer(timestamp, callback);
    }

    @Override
    public ScheduledFuture<?> scheduleAtFixedRate(ProcessingTimeCallback callback, long delay, long period) {
        return running.scheduleAtFixedRate(callback, delay, period);
    }

    @Override
    public ScheduledFuture<?> scheduleWithFixedDelay(ProcessingTimeCallback callback, long delay, long period) {
        return running.scheduleWithFixedDelay(callback, delay, period);
    }

    @Override
    public CompletableFuture<Void> quiesce() {
        return running.quiesce();
    }
}
