package io.tickgrep.read;

import io.tickgrep.fault.Refusal;
import io.tickgrep.read.file.Cells;
import io.tickgrep.read.file.Dialect;
import io.tickgrep.read.file.LineFormat;
import io.tickgrep.read.file.Piece;
import io.tickgrep.read.file.Records;
import io.tickgrep.read.file.TextCells;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.util.Collections;
import java.util.Iterator;
import java.util.Objects;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;

/** The records in some lines of a feed. A line that cannot be taken apart is a bad row, and the next is read. */
final class FeedRecords implements Records {
    private final Piece piece;
    private final LineFormat format;
    private final LineFormat.Opener opener;
    private final CharsetDecoder decoder;
    private final BadLines badLines;
    private Iterator<byte[]> lines = Collections.emptyIterator();
    private long number;
    private Records open;

    /** Whether the open records are those of one line, so that no other is lost with them. */
    private boolean isOneLine;

    interface BadLines {
        void add(long line, String problem);
    }

    FeedRecords(Piece piece, BadLines badLines) {
        this.piece = piece;
        this.badLines = badLines;
        format = (LineFormat) piece.format();
        opener = format.inParts(piece);
        decoder = Charset.forName(format.charset()).newDecoder();
        open = opener.open("", 0);
    }

    /** Lines that can do no harm are opened all at once, which is far quicker. */
    void start(byte[] bytes, long linesBefore, int headLines) {
        String text = headLines == 0 && FeedLines.areAllShort(bytes) ? FeedLines.decode(bytes, decoder) : null;
        isOneLine = text == null || (format instanceof Dialect && text.indexOf('"') >= 0);
        lines = isOneLine ? FeedLines.split(bytes).stream().skip(headLines).iterator() : Collections.emptyIterator();
        number = linesBefore + headLines;
        open = opener.open(isOneLine ? "" : Objects.requireNonNull(text), linesBefore);
    }

    @Override
    public @Nullable Cells next() {
        while (true) {
            try {
                Cells cells = open.next();
                if (cells != null) {
                    return cells;
                }
            } catch (Refusal unreadable) {
                if (!isOneLine) {
                    throw unreadable;
                }
                badLines.add(
                        number,
                        Strings.CS.removeStart(
                                unreadable.getMessage(),
                                piece.refusal(number, "").getMessage()));
                open = opener.open("", number);
            }
            if (!lines.hasNext()) {
                return null;
            }
            openLine(lines.next());
        }
    }

    private void openLine(byte[] line) {
        String text = FeedLines.decode(line, decoder);
        open = opener.open(text == null || text.length() > TextCells.MAX_CHARACTERS ? "" : text, number++);
        if (text == null ? line.length > TextCells.MAX_CHARACTERS : text.length() > TextCells.MAX_CHARACTERS) {
            badLines.add(number, "the line is longer than the limit of 1,000,000 characters.");
        } else if (text == null) {
            badLines.add(
                    number,
                    "the line has bytes that are not " + format.charset()
                            + " text. If all do, name the encoding with --encoding, such as GBK or windows-1252.");
        }
    }

    @Override
    public @Nullable String problem() {
        return open.problem();
    }

    @Override
    public Nature nature() {
        return open.nature();
    }

    @Override
    public boolean hasMoreInMessage() {
        return open.hasMoreInMessage();
    }

    @Override
    public long bytesRead() {
        return 0;
    }

    @Override
    public void close() {}
}
