package io.tickgrep.read.file;

import io.tickgrep.fault.SafeText;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/**
 * How a CSV file's text divides into records.
 *
 * @param paddedQuotes whether spaces stand between separators and quotes
 * @param headLines the lines above the first row of data
 */
public record Dialect(String charset, char separator, boolean paddedQuotes, int headLines) implements LineFormat {
    @Override
    public Records open(Piece piece) {
        return CsvRecords.open(piece, this);
    }

    @Override
    public Opener inParts(Piece piece) {
        return (lines, linesBefore) -> new CsvRecords(piece, this, lines, linesBefore);
    }

    @Override
    public Piece around(InputFile source, long from, long to) {
        try {
            RecordStarts starts = new RecordStarts(source, this);
            return new Piece(source, this, starts.after(from), starts.after(to));
        } catch (IOException failure) {
            throw InputFile.unreadable(source.shown(), failure);
        }
    }

    @Override
    public List<Map.Entry<String, String>> describe() {
        return List.of(
                Map.entry("encoding", charset),
                Map.entry("separator", separator == '\t' ? "tab" : SafeText.quote(String.valueOf(separator))));
    }

    /** Whether quotes, separators and line ends can be told from the bytes alone, wherever one starts to look. */
    @Override
    public boolean isSplittable() {
        boolean likeAscii = charset.equals("UTF-8")
                || charset.startsWith("ISO-8859")
                || charset.startsWith("windows-125")
                || (charset.startsWith("GB") && separator < '@');
        return likeAscii && separator < 0x80 && !paddedQuotes;
    }
}
