package io.tickgrep.read.file;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import org.apache.commons.io.IOUtils;

/** The text of a piece, unpacked and decoded. */
record PieceText(Piece piece, StoredBytes stored, Reader reader) implements Closeable {
    private static final int BUFFER_BYTES = 1 << 16;

    static PieceText open(Piece piece, String charset) {
        StoredBytes stored = null;
        try {
            stored = piece.source().stored(piece.start(), piece.end());
            InputStream bytes = new BufferedInputStream(piece.source().unpack(stored), BUFFER_BYTES);
            InputStream unmarked = piece.start() == 0 ? Head.withoutMark(bytes) : bytes;
            return new PieceText(
                    piece,
                    stored,
                    new InputStreamReader(unmarked, Charset.forName(charset).newDecoder()));
        } catch (IOException failure) {
            IOUtils.closeQuietly(stored);
            throw CsvRecords.explain(piece.source(), charset, failure);
        }
    }

    long bytesRead() {
        return Math.min(stored.count(), piece.size());
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }
}
