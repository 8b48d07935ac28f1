package io.tickgrep.read.json;

import com.fasterxml.jackson.core.JsonParser;
import io.tickgrep.read.file.TextLines;
import java.io.IOException;
import java.io.Reader;
import java.nio.CharBuffer;
import java.util.List;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** A message on each line. */
final class JsonLines implements Messages {
    private final TextLines lines;
    private final PartReader reader;
    private final OneLine text = new OneLine();

    /** It serves line after line while each ends with its message, as making one takes a fifth of a line's time. */
    private @Nullable JsonParser parser;

    /** Ends where the line does, so that a message that is cut off does not run on into the next. */
    private static final class OneLine extends Reader {
        CharBuffer rest = CharBuffer.allocate(0);

        /** The characters of all the lines that the parser has been given. */
        long given;

        @Override
        public int read(char[] target, int offset, int wanted) {
            int count = Math.min(wanted, rest.remaining());
            rest.get(target, offset, count);
            return count == 0 ? -1 : count;
        }

        @Override
        public void close() {}
    }

    JsonLines(TextLines lines, PartReader reader) {
        this.lines = lines;
        this.reader = reader;
    }

    @Override
    public Read next(List<Part> parts) {
        parts.clear();
        CharBuffer line = lines.next();
        if (line == null) {
            dropParser();
            return Read.END;
        }
        // Joined files have a byte order mark where each began.
        if (!line.isEmpty() && line.charAt(0) == '\ufeff') {
            line.get();
        }
        while (!line.isEmpty() && Character.isWhitespace(line.get(line.limit() - 1))) {
            line.limit(line.limit() - 1);
        }
        try {
            read(line, parts);
            return Read.MESSAGE;
        } catch (IOException malformed) {
            dropParser();
            parts.clear();
            return Read.BAD_LINE;
        }
    }

    private void read(CharBuffer line, List<Part> parts) throws IOException {
        reader.startLine(lines.number());
        text.rest = line;
        text.given += line.remaining();
        if (parser == null) {
            parser = PartReader.JSON.createParser(text);
        }
        while (parser.currentLocation().getCharOffset() < text.given) {
            if (!reader.read(parser, parts, Integer.MAX_VALUE)) {
                dropParser();
                return;
            }
        }
    }

    private void dropParser() {
        IOUtils.closeQuietly(parser);
        parser = null;
        text.given = 0;
    }

    @Override
    public long line() {
        return lines.number();
    }

    @Override
    public long bytesRead() {
        return lines.bytesRead();
    }

    @Override
    public void close() {
        dropParser();
        lines.close();
    }
}
