package io.tickgrep.read.file;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.CharBuffer;
import java.util.Arrays;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** The lines of a piece, for a format in which every line feed ends a record. */
public final class TextLines implements AutoCloseable {
    private static final int BUFFER = 1 << 16;

    private final Piece piece;
    private final String charset;
    private @Nullable PieceText unread;

    private char[] buffer;
    private int start;
    private int end;
    private long number;

    public TextLines(Piece piece, String charset) {
        this.piece = piece;
        this.charset = charset;
        buffer = new char[BUFFER];
        unread = PieceText.open(piece, charset);
    }

    /** Lines that are in hand already. */
    public TextLines(Piece piece, String charset, String lines, long linesBefore) {
        this.piece = piece;
        this.charset = charset;
        buffer = lines.toCharArray();
        end = buffer.length;
        number = linesBefore;
    }

    /** The start of the line after the one that holds this byte. The two ends of the file stay where they are. */
    public static long after(InputFile source, long offset) {
        if (offset == 0) {
            return 0;
        }
        try (InputStream bytes = new BufferedInputStream(source.stored(offset, source.size()))) {
            long place = offset;
            for (int next = bytes.read(); next >= 0 && next != '\n'; next = bytes.read()) {
                place++;
            }
            return Math.min(place + 1, source.size());
        } catch (IOException failure) {
            throw InputFile.unreadable(source.shown(), failure);
        }
    }

    /** The next line, which is good until the call after; null at the end. */
    public @Nullable CharBuffer next() {
        int length = lengthInHand(0);
        while (start + length == end && length <= TextCells.MAX_CHARACTERS && fill()) {
            length = lengthInHand(length);
        }
        if (length > TextCells.MAX_CHARACTERS) {
            throw piece.refusal(number + 1, "the line is longer than the limit of 1,000,000 characters.");
        }
        if (start == end) {
            return null;
        }
        CharBuffer line = CharBuffer.wrap(buffer, start, length);
        start = Math.min(end, start + length + 1);
        number++;
        return line;
    }

    /** How much of the next line is in the buffer, given that so much is. */
    private int lengthInHand(int known) {
        int place = start + known;
        while (place < end && buffer[place] != '\n') {
            place++;
        }
        return place - start;
    }

    /** All the rest, whatever its lines. Closing it closes nothing. */
    public Reader asReader() {
        return new Reader() {
            @Override
            public int read(char[] target, int offset, int wanted) {
                if (start == end && !fill()) {
                    return -1;
                }
                int count = Math.min(wanted, end - start);
                System.arraycopy(buffer, start, target, offset, count);
                start += count;
                return count;
            }

            @Override
            public void close() {}
        };
    }

    /** That of the last line. */
    public long number() {
        return number;
    }

    public long bytesRead() {
        return unread == null ? 0 : unread.bytesRead();
    }

    private boolean fill() {
        if (unread == null) {
            return false;
        }
        System.arraycopy(buffer, start, buffer, 0, end - start);
        end -= start;
        start = 0;
        if (2 * end > buffer.length) {
            buffer = Arrays.copyOf(buffer, 2 * buffer.length);
        }
        try {
            int count = unread.reader().read(buffer, end, buffer.length - end);
            end += Math.max(0, count);
            return count > 0;
        } catch (IOException failure) {
            throw CsvRecords.explain(piece.source(), charset, failure);
        }
    }

    @Override
    public void close() {
        IOUtils.closeQuietly(unread);
    }
}
