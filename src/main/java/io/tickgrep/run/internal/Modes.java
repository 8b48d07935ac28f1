package io.tickgrep.run.internal;

import org.apache.flink.runtime.jobgraph.JobType;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;

/** Tells an operator in which mode its job runs. That buys one graph for both, as AUTOMATIC decides only later. */
public final class Modes {
    private Modes() {}

    public static boolean isBatch(AbstractStreamOperator<?> operator) {
        return operator.getContainingTask().getEnvironment().getJobType() == JobType.BATCH;
    }
}
