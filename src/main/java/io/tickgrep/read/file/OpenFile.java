package io.tickgrep.read.file;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.TaggedIOException;
import org.apache.commons.io.input.TaggedInputStream;

/** A source that is read at many places at once. A failure to read it is a refusal. */
public final class OpenFile implements AutoCloseable {
    private final InputFile source;
    private final SeekableByteChannel channel;
    private final long size;

    private OpenFile(InputFile source, SeekableByteChannel channel, long size) {
        this.source = source;
        this.channel = channel;
        this.size = size;
    }

    /** One that is packed is first unpacked into a temporary file. */
    public static OpenFile of(InputFile source) {
        if (source.packing() == InputFile.Packing.PLAIN) {
            return new OpenFile(source, StoredBytes.open(source), source.size());
        }
        SeekableByteChannel copy = null;
        try (InputStream stored = source.stored(0, source.size());
                InputStream bytes = new TaggedInputStream(source.unpack(stored))) {
            copy = Files.newByteChannel(
                    Files.createTempFile("tickgrep-", null),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
            return new OpenFile(source, copy, bytes.transferTo(Channels.newOutputStream(copy)));
        } catch (IOException failure) {
            IOUtils.closeQuietly(copy);
            throw failure instanceof TaggedIOException
                    ? source.damaged(failure)
                    : source.refusal(
                            "it could not be unpacked into the temporary folder. Make room there, or unpack it first.");
        }
    }

    public InputFile source() {
        return source;
    }

    public long size() {
        return size;
    }

    /** Closing the stream closes the file. */
    public InputStream range(long from, long to) {
        return new StoredBytes(source, channel, from, to - from);
    }

    @Override
    public void close() {
        IOUtils.closeQuietly(channel);
    }
}
