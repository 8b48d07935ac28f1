package io.tickgrep.run.source;

import io.tickgrep.fault.Cancellation;
import io.tickgrep.run.internal.Slots;
import java.util.concurrent.Semaphore;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;

/**
 * The part of this JVM's heap that tables may fill. Tasks with long symbols take turns at it. Running out instead could
 * strike one of Flink's own threads, which ends the process without a word.
 */
final class HeapShare {
    private static final long FLINKS_OWN_BYTES = 32 << 20;
    private static final int UNIT_BYTES = 1 << 10;

    private static final long BYTES = Math.min(
            (long) Integer.MAX_VALUE * UNIT_BYTES,
            Math.max(1 << 20, Runtime.getRuntime().maxMemory() / 5 * 4 - FLINKS_OWN_BYTES));

    private static final Semaphore FREE = new Semaphore((int) (BYTES / UNIT_BYTES), true);

    private HeapShare() {}

    /** The most that one table may take. On a cluster that is its slot's part, as other jobs have the other slots. */
    static long mostFor(AbstractStreamOperator<?> operator) {
        return BYTES / Slots.heapParts(operator);
    }

    /** Waits until so many bytes are free, or the task is cancelled. */
    static void use(long bytes, Runnable work) {
        int units = (int) (bytes / UNIT_BYTES);
        try {
            FREE.acquire(units);
        } catch (InterruptedException cancelled) {
            throw Cancellation.interrupted();
        }
        try {
            work.run();
        } finally {
            FREE.release(units);
        }
    }
}
