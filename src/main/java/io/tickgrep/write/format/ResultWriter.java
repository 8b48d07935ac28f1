package io.tickgrep.write.format;

import io.tickgrep.wire.Block;
import java.io.IOException;
import java.util.List;

/** Prints blocks of result rows as they come. Nothing is printed before the first block or {@link #finish}. */
public interface ResultWriter {
    void write(Block rows) throws IOException;

    /** Prints what is still held, and leaves the stream open. A feed writes more after that. */
    void finish() throws IOException;

    /** The summary's lines on how the rows so far were spelled. */
    default List<String> describe() {
        return List.of();
    }
}
