package io.tickgrep.run.internal;

import org.apache.flink.client.deployment.executors.LocalExecutor;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.DeploymentOptions;
import org.apache.flink.configuration.TaskManagerOptions;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;

/** Tells an operator how many slots share its heap, so that it can leave other jobs their part. */
public final class Slots {
    private Slots() {}

    /** Into how many parts the heap is divided: one for each slot, but one in all where Flink runs for this job alone. */
    public static int heapParts(AbstractStreamOperator<?> operator) {
        Configuration taskManager = operator.getContainingTask()
                .getEnvironment()
                .getTaskManagerInfo()
                .getConfiguration();
        return LocalExecutor.NAME.equals(taskManager.get(DeploymentOptions.TARGET))
                ? 1
                : Math.max(1, taskManager.get(TaskManagerOptions.NUM_TASK_SLOTS));
    }
}
