package io.tickgrep.run.host;

import io.tickgrep.wire.Block;
import java.io.IOException;

/** Takes the results of a job that does not end. */
public interface Listener {
    void accept(Block block) throws IOException;

    /** Called soon after {@link #accept}, and before a checkpoint counts the block as delivered. */
    void flush() throws IOException;
}
