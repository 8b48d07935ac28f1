package io.tickgrep.input.json;

import com.fasterxml.jackson.core.JsonParser;
import io.tickgrep.input.file.TextLines;
import java.io.IOException;
import java.nio.CharBuffer;
import java.util.List;

/** A message on each line. */
record JsonLines(TextLines lines, PartReader reader) implements Messages {
    static boolean isWhole(String line) {
        try (JsonParser parser = PartReader.JSON.createParser(line)) {
            boolean opens = parser.nextToken() != null && parser.currentToken().isStructStart();
            while (parser.currentToken() != null) {
                parser.skipChildren().nextToken();
            }
            return opens;
        } catch (IOException malformed) {
            return false;
        }
    }

    @Override
    public Read next(List<Part> parts) {
        parts.clear();
        CharBuffer line = lines.next();
        if (line == null) {
            return Read.END;
        }
        reader.startLine(lines.number());
        // Joined files have a byte order mark where each began.
        int start = line.position() + (!line.isEmpty() && line.charAt(0) == '\ufeff' ? 1 : 0);
        try (JsonParser parser = PartReader.JSON.createParser(line.array(), start, line.limit() - start)) {
            boolean mayHaveMore = true;
            while (mayHaveMore) {
                mayHaveMore = reader.read(parser, parts, Integer.MAX_VALUE);
            }
            return Read.MESSAGE;
        } catch (IOException malformed) {
            parts.clear();
            return Read.BAD_LINE;
        }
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
        lines.close();
    }
}
