package io.tickgrep.read.json;

import java.util.List;

/** The messages of a source, one after another. Whatever stops them is a refusal. */
interface Messages extends AutoCloseable {
    /** What a call has read. */
    enum Read {
        MESSAGE,
        /** Some of a message that is too large to hold. */
        BATCH,
        /** A line that is not JSON. */
        BAD_LINE,
        END
    }

    /** Puts the next parts in the list, in place of those that it has. */
    Read next(List<Part> parts);

    /** That of a bad line. */
    long line();

    long bytesRead();

    @Override
    void close();
}
