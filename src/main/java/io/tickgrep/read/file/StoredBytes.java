package io.tickgrep.read.file;

import io.tickgrep.fault.Cancellation;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;

/** A range of a file. Its failures are refusals, so that a decompressor above it is not blamed for them. */
final class StoredBytes extends InputStream {
    private final InputFile source;
    private final SeekableByteChannel channel;
    private final long from;
    private final long length;
    private long count;

    StoredBytes(InputFile source, long from, long length) {
        this(source, open(source), from, length);
    }

    /** Others may move the channel between two reads. */
    StoredBytes(InputFile source, SeekableByteChannel channel, long from, long length) {
        this.source = source;
        this.channel = channel;
        this.from = from;
        this.length = length;
    }

    static SeekableByteChannel open(InputFile source) {
        try {
            return Storage.of(source.location()).open(source.location());
        } catch (IOException failure) {
            throw InputFile.unreadable(source.shown(), failure);
        }
    }

    long count() {
        return count;
    }

    @Override
    public int read() {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public int read(byte[] bytes, int start, int wanted) {
        if (count == length) {
            return -1;
        }
        Cancellation.check();
        try {
            if (channel.position() != from + count) {
                channel.position(from + count);
            }
            int read = channel.read(ByteBuffer.wrap(bytes, start, (int) Math.min(wanted, length - count)));
            if (read < 0) {
                throw source.refusal("the file shrank while it was being read. Run again once it is complete.");
            }
            count += read;
            return read;
        } catch (IOException failure) {
            throw InputFile.unreadable(source.shown(), failure);
        }
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
