package io.tickgrep.cli;

import io.tickgrep.fault.Refusal;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.util.Objects;
import org.apache.commons.io.output.ProxyOutputStream;

/** Tells a reader that has seen enough, such as {@code head}, from a failure to write, such as a full disk. */
final class StandardOutput extends ProxyOutputStream {
    /** The reader has gone, and the run should end quietly. */
    static final class Closed extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    StandardOutput(OutputStream out) {
        super(out);
    }

    /** Drops what the reader leaves unread, for a run that has more to deliver. */
    static OutputStream outlastingReader(OutputStream results) {
        return new FilterOutputStream(results) {
            @Override
            public void write(int value) throws IOException {
                write(new byte[] {(byte) value});
            }

            @Override
            public void write(byte[] bytes, int start, int length) throws IOException {
                try {
                    out.write(bytes, start, length);
                } catch (Closed readerLeft) {
                    out = OutputStream.nullOutputStream();
                }
            }
        };
    }

    @Override
    protected void handleIOException(IOException failure) {
        if (isBrokenPipe(failure)) {
            throw new Closed();
        }
        throw new Refusal("cannot write to standard output: " + failure.getMessage() + ".", failure);
    }

    /** Flink's client prints here after the job. */
    @Override
    public void close() {}

    /** Java gives only the system's message, in the user's language, so a pipe is broken to learn the wording. */
    private static boolean isBrokenPipe(IOException failure) {
        try {
            Pipe pipe = Pipe.open();
            pipe.source().close();
            try (Pipe.SinkChannel sink = pipe.sink()) {
                sink.write(ByteBuffer.allocate(1));
            }
        } catch (IOException broken) {
            if (Objects.equals(broken.getMessage(), failure.getMessage())) {
                return true;
            }
        }
        // On Windows Java's pipes are sockets, which break in other words.
        return String.valueOf(failure.getMessage()).contains("pipe");
    }
}
