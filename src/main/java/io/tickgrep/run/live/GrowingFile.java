package io.tickgrep.run.live;

import io.tickgrep.fault.Refusal;
import io.tickgrep.fault.SafeText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** The bytes of a file from a bookmark on. At its end a read waits for more. */
final class GrowingFile extends InputStream {
    private static final int MILLISECONDS_BETWEEN_LOOKS = 10;

    private final String name;
    private final Path path;
    private final FileChannel channel;
    private final @Nullable Object identity;
    private Bookmark place;

    GrowingFile(String name, Path path, Bookmark from) throws IOException {
        this.name = SafeText.escape(name);
        this.path = path;
        identity = Files.readAttributes(path, BasicFileAttributes.class).fileKey();
        place = from;
        channel = FileChannel.open(path).position(from.bytes());
        byte[] top = bytesAt(0, (int) Math.min(from.bytes(), Bookmark.CHECKED_BYTES));
        if (channel.size() < from.bytes()
                || Bookmark.START.after(top, 0, top.length).checksum() != from.checksum()
                || isOverwritten()) {
            channel.close();
            throw new Refusal(
                    this.name
                            + " is not the file that the checkpoint was made on. Give that one, or start afresh with another --checkpoint folder.");
        }
    }

    private boolean isOverwritten() throws IOException {
        return !Arrays.equals(place.end(), bytesAt(place.bytes() - place.end().length, place.end().length));
    }

    /** Zeros stand for what the file lacks. */
    private byte[] bytesAt(long position, int length) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(length);
        int count = 0;
        while (bytes.hasRemaining() && count >= 0) {
            count = channel.read(bytes, position + bytes.position());
        }
        return bytes.array();
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        read(one, 0, 1);
        return one[0] & 0xff;
    }

    @Override
    public int read(byte[] bytes, int start, int wanted) throws IOException {
        while (true) {
            // Looked at first, so that what was written just before a rotation is still read.
            boolean isReplaced = isReplaced();
            int count = channel.read(ByteBuffer.wrap(bytes, start, wanted));
            // Looked at afterwards, so that nothing is taken from a file that was overwritten in the meantime.
            boolean isOverwritten = isOverwritten();
            if (count >= 0 && !isOverwritten) {
                place = place.after(bytes, start, count);
                return count;
            }
            if (isReplaced || isOverwritten) {
                throw new Refusal(name + " was cut short, moved or replaced. To follow a file that is rotated, use:"
                        + " tail -n +1 -F FILE | tickgrep --follow -");
            }
            // An interrupt ends the pause, and then the next read.
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(MILLISECONDS_BETWEEN_LOOKS));
        }
    }

    private boolean isReplaced() throws IOException {
        try {
            BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class);
            return file.size() < channel.position() || !Objects.equals(file.fileKey(), identity);
        } catch (NoSuchFileException removed) {
            return true;
        }
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
