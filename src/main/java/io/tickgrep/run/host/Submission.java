package io.tickgrep.run.host;

import io.tickgrep.wire.Block;
import org.apache.flink.core.execution.JobClient;
import org.jspecify.annotations.Nullable;

/** A job that is running, and the way its results come back. */
interface Submission extends AutoCloseable {
    JobClient client();

    /** Null at the end; throws where the job fails. After a task is restarted, the blocks come again from the first. */
    @Nullable
    Block next() throws InterruptedException;

    @Override
    void close();
}
