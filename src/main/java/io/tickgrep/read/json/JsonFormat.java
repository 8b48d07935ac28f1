package io.tickgrep.read.json;

import com.fasterxml.jackson.core.JsonParser;
import io.tickgrep.read.file.InputFile;
import io.tickgrep.read.file.LineFormat;
import io.tickgrep.read.file.Piece;
import io.tickgrep.read.file.Records;
import io.tickgrep.read.file.TextLines;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How a source of JSON makes records.
 *
 * @param envelopes null for lines; for a document, see {@link JsonDocument#envelopes}
 * @param choice null where no key is known as a price, which makes every object a row
 */
public record JsonFormat(
        String charset,
        @Nullable Map<Long, Part.Values> envelopes,
        JsonOptions options,
        @Nullable PriceChoice choice,
        List<Column> columns)
        implements LineFormat {

    /** Whether the line is one or more objects or arrays. */
    public static boolean isWhole(String line) {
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

    /** For a run that looks at these columns. One that looks at a label chooses among the kinds by itself. */
    public JsonFormat seenBy(Collection<Integer> used) {
        boolean isByLabel = used.stream()
                .filter(column -> column < columns.size())
                .map(column -> columns.get(column).key())
                .anyMatch(key -> options.vocabulary().isLabel(key.substring(key.lastIndexOf('.') + 1)));
        return choice == null || !isByLabel
                ? this
                : new JsonFormat(
                        charset, envelopes, options, new PriceChoice(choice.shape(), choice.isNamed(), true), columns);
    }

    @Override
    public int headLines() {
        return 0;
    }

    @Override
    public Records open(Piece piece) {
        Messages messages = envelopes == null
                ? new JsonLines(new TextLines(piece, charset), new PartReader(options))
                : new JsonDocument(piece, charset, options, envelopes);
        return new JsonRecords(this, new Judge(options), messages);
    }

    @Override
    public Opener inParts(Piece piece) {
        PartReader reader = new PartReader(options);
        Judge judge = new Judge(options);
        return (lines, linesBefore) ->
                new JsonRecords(this, judge, new JsonLines(new TextLines(piece, charset, lines, linesBefore), reader));
    }

    @Override
    public boolean isSplittable() {
        return envelopes == null && charset.equals("UTF-8");
    }

    @Override
    public Piece around(InputFile source, long from, long to) {
        return new Piece(source, this, TextLines.after(source, from), TextLines.after(source, to));
    }

    @Override
    public List<Map.Entry<String, String>> describe() {
        List<Map.Entry<String, String>> facts = new ArrayList<>();
        facts.add(Map.entry("format", envelopes == null ? "JSON Lines" : "JSON"));
        facts.add(Map.entry("encoding", charset));
        if (choice != null) {
            facts.add(Map.entry("rows", choice.shape().describe()));
        }
        return facts;
    }
}
