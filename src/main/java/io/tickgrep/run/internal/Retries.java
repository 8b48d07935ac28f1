package io.tickgrep.run.internal;

import io.tickgrep.fault.Outage;
import io.tickgrep.fault.Refusal;
import org.apache.flink.runtime.execution.SuppressRestartsException;

/** Makes a task fail for good on bad data. A cluster would otherwise restart it, and read the same data again. */
public final class Retries {
    private Retries() {}

    /** What a task throws for a refusal. Only an {@link Outage} is left to the restart strategy. */
    public static RuntimeException failureFor(Refusal refusal) {
        return refusal instanceof Outage ? refusal : new SuppressRestartsException(refusal);
    }

    public static void refusingOnce(Runnable work) {
        try {
            work.run();
        } catch (Refusal refusal) {
            throw failureFor(refusal);
        }
    }
}
