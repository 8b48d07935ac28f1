package io.tickgrep.read.file;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds the part of a CSV file that may hold some words by its bytes, which is far quicker than to parse its records. */
public final class Mentions {
    private static final int CHUNK_BYTES = 1 << 20;

    /** A cell holds such a word byte for byte, unless it has a space of no width, which a reader drops. */
    private static final Pattern PLAIN_WORD = Pattern.compile("[A-Za-z0-9.^=:/_-]{1,100}");

    /** The first byte of that space. */
    private static final char NO_WIDTH = 0xe2;

    private static final int OVERLAP_BYTES = 100;

    /** A range of bytes, as {@link RecordFormat#around} takes it. It is empty where it does not end after its start. */
    public record Part(long from, long to) {}

    private Mentions() {}

    /** No record of the given part that has one of the words is outside the result. */
    public static Part narrow(Piece whole, Part part, Set<String> words) {
        if (!(whole.format() instanceof Dialect dialect
                        && dialect.isSplittable()
                        && dialect.charset().equals("UTF-8"))
                || whole.source().packing() != InputFile.Packing.PLAIN
                || !words.stream().allMatch(PLAIN_WORD.asMatchPredicate())) {
            return part;
        }
        // A record that starts in the part may end after it.
        long first = part.from;
        long end = Math.min(whole.size(), part.to + RecordStarts.LONGEST_RECORD_BYTES);
        byte[] chunk = new byte[CHUNK_BYTES + OVERLAP_BYTES];
        while (first < end && !mentions(whole.source(), first, chunk, words)) {
            first += CHUNK_BYTES;
        }
        if (first >= end) {
            return new Part(0, 0);
        }
        while (end - CHUNK_BYTES > first && !mentions(whole.source(), end - CHUNK_BYTES, chunk, words)) {
            end -= CHUNK_BYTES;
        }
        return new Part(Math.max(part.from, first - RecordStarts.LONGEST_RECORD_BYTES - 1), Math.min(part.to, end));
    }

    private static boolean mentions(InputFile source, long from, byte[] chunk, Set<String> words) {
        try (InputStream bytes = source.stored(from, Math.min(source.size(), from + chunk.length))) {
            String text = new String(chunk, 0, bytes.readNBytes(chunk, 0, chunk.length), StandardCharsets.ISO_8859_1);
            return words.stream().anyMatch(text::contains) || text.indexOf(NO_WIDTH) >= 0;
        } catch (IOException failure) {
            throw InputFile.unreadable(source.shown(), failure);
        }
    }
}
