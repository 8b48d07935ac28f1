package io.tickgrep.read.file;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import io.tickgrep.fault.Refusal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.util.Collections;
import java.util.Iterator;
import java.util.Objects;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** The records of a piece of a CSV file, below its head. */
final class CsvRecords implements Records {
    private final Piece piece;
    private final Dialect dialect;
    private final @Nullable PieceText text;
    private int linesToSkip;

    /** Null once FastCSV has taken over. */
    private @Nullable PlainLines plain;

    private CellCollector collector = new CellCollector(0);
    private Iterator<TextCells> records = Collections.emptyIterator();

    private CsvRecords(Piece piece, Dialect dialect) {
        this.piece = piece;
        this.dialect = dialect;
        text = PieceText.open(piece, dialect.charset());
        linesToSkip = piece.start() == 0 ? dialect.headLines() : 0;
        plain = new PlainLines(text.reader(), dialect.separator());
    }

    /** Lines that are in hand already. */
    CsvRecords(Piece piece, Dialect dialect, String lines, long linesBefore) {
        this.piece = piece;
        this.dialect = dialect;
        text = null;
        collector = new CellCollector(linesBefore);
        records = parser(dialect.separator(), dialect.paddedQuotes())
                .build(collector, lines)
                .iterator();
    }

    static CsvRecords open(Piece piece, Dialect dialect) {
        return new CsvRecords(piece, dialect);
    }

    static CsvReader.CsvReaderBuilder parser(char separator, boolean paddedQuotes) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .trimWhitespacesAroundQuotes(paddedQuotes)
                .allowUnclosedQuote(false)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .maxBufferSize(2 * TextCells.MAX_CHARACTERS);
    }

    @Override
    public @Nullable Cells next() {
        try {
            if (plain != null) {
                for (; plain.advance(); linesToSkip--) {
                    if (linesToSkip == 0) {
                        return plain;
                    }
                }
                takeOverFrom(plain);
            }
            return records.hasNext() ? records.next() : null;
        } catch (IOException failure) {
            throw explain(piece.source(), dialect.charset(), failure);
        } catch (UncheckedIOException failure) {
            throw explain(piece.source(), dialect.charset(), Objects.requireNonNull(failure.getCause()));
        } catch (CsvParseException malformed) {
            if (malformed.getCause() instanceof IOException failure) {
                throw explain(piece.source(), dialect.charset(), failure);
            }
            if (malformed.getCause() instanceof Refusal refusal && !(refusal instanceof TextCells.TooLarge)) {
                throw refusal;
            }
            throw piece.refusal(collector.line(), explain(malformed));
        }
    }

    @Override
    public @Nullable RecordBatch batch() {
        try {
            return plain != null && linesToSkip == 0 && plain.hasNext() ? plain : null;
        } catch (IOException failure) {
            throw explain(piece.source(), dialect.charset(), failure);
        }
    }

    private void takeOverFrom(PlainLines lines) {
        plain = null;
        collector = new CellCollector(lines.line());
        CsvReader<TextCells> reader =
                parser(dialect.separator(), dialect.paddedQuotes()).build(collector, lines.rest());
        reader.skipLines(linesToSkip);
        records = reader.iterator();
    }

    @Override
    public long bytesRead() {
        return text == null ? 0 : text.bytesRead();
    }

    @Override
    public void close() {
        IOUtils.closeQuietly(text);
    }

    static String explain(CsvParseException malformed) {
        if (malformed.getCause() instanceof TextCells.TooLarge tooLarge) {
            return String.valueOf(tooLarge.getMessage());
        }
        if (String.valueOf(malformed.getMessage()).contains("buffer size")) {
            return TextCells.TOO_LONG;
        }
        return "a quote opens in this row and is not closed at the end of its cell. Close it or remove it; "
                + "a quote inside a quoted cell is written twice.";
    }

    static Refusal explain(InputFile source, String charset, IOException failure) {
        if (failure instanceof CharacterCodingException) {
            return source.refusal("it has bytes that are not " + charset
                    + " text. Name its encoding with --encoding, such as GBK or windows-1252.");
        }
        return source.packing() == InputFile.Packing.PLAIN
                ? InputFile.unreadable(source.shown(), failure)
                : source.damaged(failure);
    }
}
