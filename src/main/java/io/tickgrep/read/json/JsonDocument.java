package io.tickgrep.read.json;

import com.fasterxml.jackson.core.JsonParser;
import io.tickgrep.read.file.Piece;
import io.tickgrep.read.file.TextLines;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.io.function.Uncheck;

/**
 * One or more values of any size, with line breaks anywhere. A large one is read in batches. An object may give its
 * symbol after its rows, so the values of the objects round a batch are found by a pass of their own.
 */
final class JsonDocument implements Messages {
    private static final int BATCH = 5000;

    private final Piece piece;
    private final String charset;
    private final JsonOptions options;
    private final TextLines text;
    private final JsonParser parser;
    private final PartReader reader;
    private Map<Long, Part.Values> envelopes;

    /** The last argument is {@link #envelopes} of an earlier reading, or empty. */
    JsonDocument(Piece piece, String charset, JsonOptions options, Map<Long, Part.Values> envelopes) {
        this.piece = piece;
        this.charset = charset;
        this.options = options;
        this.envelopes = envelopes;
        reader = new PartReader(options);
        text = new TextLines(piece, charset);
        parser = Uncheck.get(() -> PartReader.JSON.createParser(text.asReader()));
    }

    /** The values of the objects that span batches, by their numbers; none until one has been met. */
    Map<Long, Part.Values> envelopes() {
        return envelopes;
    }

    @Override
    public Read next(List<Part> parts) {
        boolean wasInMessage = reader.isInMessage();
        if (!read(parts)) {
            return Read.END;
        }
        for (Part open : reader.openObjects()) {
            if (envelopes.isEmpty()) {
                envelopes = findEnvelopes();
            }
            open.complete(Objects.requireNonNull(envelopes.get(open.number)));
        }
        return wasInMessage || reader.isInMessage() ? Read.BATCH : Read.MESSAGE;
    }

    private Map<Long, Part.Values> findEnvelopes() {
        Map<Long, Part> open = new HashMap<>();
        try (JsonDocument ahead = new JsonDocument(piece, charset, options, Map.of())) {
            List<Part> parts = new ArrayList<>();
            while (ahead.read(parts)) {
                ahead.reader.openObjects().forEach(part -> open.put(part.number, part));
            }
        }
        Map<Long, Part.Values> found = new HashMap<>();
        open.forEach((number, part) -> found.put(number, part.values()));
        return Map.copyOf(found);
    }

    private boolean read(List<Part> parts) {
        parts.clear();
        try {
            return reader.read(parser, parts, BATCH);
        } catch (IOException malformed) {
            throw piece.refusal(
                    line(),
                    "the JSON is cut off or not valid here, near character "
                            + parser.currentLocation().getColumnNr() + " of the line.");
        }
    }

    @Override
    public long line() {
        return parser.currentLocation().getLineNr();
    }

    @Override
    public long bytesRead() {
        return text.bytesRead();
    }

    @Override
    public void close() {
        text.close();
    }
}
