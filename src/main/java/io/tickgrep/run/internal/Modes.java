package io.tickgrep.run.internal;

import org.apache.flink.runtime.jobgraph.JobType;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;

/** Tells an operator whether its job runs in BATCH mode. Under AUTOMATIC that is not known when the job is built. */
public final class Modes {
    private Modes() {}

    public static boolean isBatch(AbstractStreamOperator<?> operator) {
        return operator.getContainingTask().getEnvironment().getJobType() == JobType.BATCH;
    }
}
