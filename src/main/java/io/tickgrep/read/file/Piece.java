package io.tickgrep.read.file;

import io.tickgrep.fault.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;

/** A range of a source's stored bytes that holds whole records. */
public record Piece(InputFile source, RecordFormat format, long start, long end) implements Serializable {

    public static Piece whole(InputFile source, RecordFormat format) {
        return new Piece(source, format, 0, source.size());
    }

    public long size() {
        return end - start;
    }

    /** All that follows this piece. */
    public Piece rest() {
        return new Piece(source, format, end, source.size());
    }

    /** A refusal at a line that is counted from the start of this piece. */
    public Refusal refusal(long line, String problem) {
        return source.refusal(linesBefore() + line, problem);
    }

    /** Reads the source up to here, so it is only for messages. */
    public long linesBefore() {
        if (start == 0 || !format.hasLines()) {
            return 0;
        }
        long lines = 0;
        byte previous = 0;
        byte[] block = new byte[1 << 16];
        try (InputStream bytes = new StoredBytes(source, 0, start)) {
            for (int count = bytes.read(block); count >= 0; count = bytes.read(block)) {
                for (int index = 0; index < count; index++) {
                    if (block[index] == '\r' || (block[index] == '\n' && previous != '\r')) {
                        lines++;
                    }
                    previous = block[index];
                }
            }
        } catch (IOException failure) {
            throw InputFile.unreadable(source.shown(), failure);
        }
        return lines;
    }
}
