package io.tickgrep.read.file;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/**
 * The first lines of a source.
 *
 * @param charset the one that a byte order mark names, or else the one asked for
 * @param isWhole whether the source ends with them
 * @param isParquet whether it is a Parquet file, which has no lines
 */
public record Head(InputFile source, String charset, String text, boolean isWhole, boolean isParquet) {
    private static final int BLOCK = 4096;
    private static final int MOST_ODD_LINES = 5;
    /** A document of JSON may be one line of any length. */
    private static final Pattern JSON = Pattern.compile("\\s*+(\\{\\s*+\"|\\[\\s*+[\\[{])");

    private static final char NO_QUOTE = '\uffff';

    public static Head read(InputFile source, String encoding, int lines) {
        String charset = encoding;
        try (InputStream stored = source.stored(0, source.size());
                BOMInputStream marked = withoutMark(source.unpack(stored))) {
            charset = marked.hasBOM() ? marked.getBOMCharsetName() : encoding;
            InputStream bytes = new BufferedInputStream(marked);
            bytes.mark(BLOCK);
            byte[] start = bytes.readNBytes(BLOCK);
            bytes.reset();
            if (Signature.of(start) == Signature.PARQUET) {
                return new Head(source, charset, "", false, true);
            }
            refuseBinary(source, start, charset);
            return read(
                    source,
                    charset,
                    new InputStreamReader(bytes, Charset.forName(charset).newDecoder()),
                    lines);
        } catch (IOException failure) {
            throw CsvRecords.explain(source, charset, failure);
        }
    }

    private static Head read(InputFile source, String charset, Reader reader, int lines) throws IOException {
        StringBuilder text = new StringBuilder();
        char[] block = new char[BLOCK];
        int line = 1;
        int lineStart = 0;
        char previous = 0;
        for (int count = reader.read(block); count >= 0; count = reader.read(block)) {
            for (int index = 0; index < count; index++) {
                char character = block[index];
                if (character == '\r' || character == '\n') {
                    lineStart = text.length() + index + 1;
                    line += character == '\n' && previous == '\r' ? 0 : 1;
                    if (line > lines || lineStart > 4 * TextCells.MAX_CHARACTERS) {
                        return new Head(
                                source,
                                charset,
                                text.append(block, 0, index + 1).toString(),
                                false,
                                false);
                    }
                }
                previous = character;
            }
            if (text.append(block, 0, count).length() - lineStart > TextCells.MAX_CHARACTERS) {
                if (JSON.matcher(text).lookingAt()) {
                    return new Head(source, charset, text.toString(), false, false);
                }
                throw source.refusal(line, TextCells.TOO_LONG);
            }
        }
        return new Head(source, charset, text.toString(), true, false);
    }

    /** Whether the text goes on as an object of JSON does, or an array of objects or arrays. */
    public boolean isLikeJsonFrom(int start) {
        return JSON.matcher(text).region(start, text.length()).lookingAt();
    }

    static BOMInputStream withoutMark(InputStream bytes) throws IOException {
        return BOMInputStream.builder()
                .setInputStream(bytes)
                .setByteOrderMarks(
                        ByteOrderMark.UTF_8,
                        ByteOrderMark.UTF_16LE,
                        ByteOrderMark.UTF_16BE,
                        ByteOrderMark.UTF_32LE,
                        ByteOrderMark.UTF_32BE)
                .get();
    }

    private static void refuseBinary(InputFile source, byte[] start, String charset) {
        Signature format = Signature.of(start);
        if (format != Signature.TEXT) {
            throw source.refusal(format.advice());
        }
        String text = new String(start, StandardCharsets.ISO_8859_1);
        if (text.startsWith("ustar", 257)) {
            throw source.refusal(Signature.OTHER_ARCHIVE.advice());
        }
        if (text.indexOf(0) >= 0 && !charset.contains("UTF-16") && !charset.contains("UTF-32")) {
            throw source.refusal("it is a binary file, not CSV text. If it is UTF-16 text, pass --encoding UTF-16LE.");
        }
    }

    /**
     * Its records under a separator that may be the wrong one. A line whose quotes make no sense, as a title's may not,
     * is split as if they were letters.
     */
    public List<Cells> records(char separator, boolean paddedQuotes) {
        List<Cells> records = new ArrayList<>();
        long line = collect(CsvRecords.parser(separator, paddedQuotes), 1, Long.MAX_VALUE, records);
        for (int odd = 1; line > 0; odd++) {
            boolean givesUp = odd == MOST_ODD_LINES;
            collect(
                    CsvRecords.parser(separator, false).quoteCharacter(NO_QUOTE),
                    line,
                    givesUp ? Long.MAX_VALUE : line,
                    records);
            line = givesUp ? 0 : collect(CsvRecords.parser(separator, paddedQuotes), line + 1, Long.MAX_VALUE, records);
        }
        return records;
    }

    /** Adds the records that start in a range of lines. Returns the line of a malformed one, or 0. */
    private long collect(CsvReader.CsvReaderBuilder parser, long firstLine, long lastLine, List<Cells> records) {
        if (firstLine > 1 && firstLine > text.lines().count()) {
            return 0;
        }
        CellCollector collector = new CellCollector(0);
        try {
            CsvReader<TextCells> reader = parser.build(collector, text);
            reader.skipLines((int) firstLine - 1);
            for (Cells cells : reader) {
                if (cells.line() > lastLine) {
                    break;
                }
                if (!cells.isBlank()) {
                    records.add(cells.copy());
                }
            }
            return 0;
        } catch (CsvParseException malformed) {
            if (malformed.getCause() instanceof TextCells.TooLarge) {
                throw source.refusal(collector.line(), CsvRecords.explain(malformed));
            }
            return collector.line();
        }
    }
}
