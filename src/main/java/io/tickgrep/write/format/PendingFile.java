package io.tickgrep.write.format;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;

/** A file being written under another name. Closing it without {@link #publish} leaves no trace. */
public interface PendingFile extends Closeable {
    OutputStream stream();

    /** Closes the stream and puts the file in its place. */
    void publish() throws IOException;
}
