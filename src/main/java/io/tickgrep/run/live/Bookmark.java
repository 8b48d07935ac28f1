package io.tickgrep.run.live;

import java.io.Serializable;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.flink.api.connector.source.SourceSplit;
import org.apache.flink.core.io.SimpleVersionedSerializer;

/**
 * How far a pipe or a file has been read, with a fingerprint that tells the file from another.
 *
 * @param checksum that of the first {@link #CHECKED_BYTES} of those bytes
 * @param end the last of those bytes
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Bookmark(long bytes, long lines, int checksum, byte[] end) implements SourceSplit, Serializable {
    static final Bookmark START = new Bookmark(0, 0, 1, new byte[0]);
    static final int CHECKED_BYTES = 4096;

    Bookmark after(byte[] text, int start, int length) {
        long count = 0;
        for (int index = start; index < start + length; index++) {
            count += text[index] == '\n' ? 1 : 0;
        }
        int sum = checksum;
        for (int index = 0; index < Math.min(length, CHECKED_BYTES - bytes); index++) {
            sum = 31 * sum + text[start + index];
        }
        int taken = Math.min(length, CHECKED_BYTES);
        int kept = Math.min(end.length, CHECKED_BYTES - taken);
        byte[] last = Arrays.copyOfRange(end, end.length - kept, end.length + taken);
        System.arraycopy(text, start + length - taken, last, kept, taken);
        return new Bookmark(bytes + length, lines + count, sum, last);
    }

    /** The text that comes next, less the rest of a line that was too long to be read whole. Its line feed stays. */
    byte[] withoutRestOfLine(byte[] text) {
        if (end.length == 0 || end[end.length - 1] == '\n') {
            return text;
        }
        int lineEnd = ArrayUtils.indexOf(text, (byte) '\n');
        return Arrays.copyOfRange(text, lineEnd < 0 ? text.length : lineEnd, text.length);
    }

    @Override
    public String splitId() {
        return "bookmark";
    }

    /** Its form in a checkpoint. Version 1 has no last bytes. */
    static final class Serializer implements SimpleVersionedSerializer<Bookmark> {
        private static final int FIXED_BYTES = 2 * Long.BYTES + Integer.BYTES;

        @Override
        public int getVersion() {
            return 2;
        }

        @Override
        public byte[] serialize(Bookmark bookmark) {
            return ByteBuffer.allocate(FIXED_BYTES + bookmark.end.length)
                    .putLong(bookmark.bytes)
                    .putLong(bookmark.lines)
                    .putInt(bookmark.checksum)
                    .put(bookmark.end)
                    .array();
        }

        @Override
        public Bookmark deserialize(int version, byte[] stored) {
            ByteBuffer fields = ByteBuffer.wrap(stored);
            return new Bookmark(
                    fields.getLong(),
                    fields.getLong(),
                    fields.getInt(),
                    Arrays.copyOfRange(stored, FIXED_BYTES, stored.length));
        }
    }
}
