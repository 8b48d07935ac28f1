package io.tickgrep.read;

import io.tickgrep.read.file.TextCells;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The lines in some bytes of a feed. No value of a feed has a line break in it, so one bad line spoils no other. */
public final class FeedLines {
    /** A line of fewer bytes is not too long, and has not too many cells. */
    private static final int SAFE_BYTES = 20_000;

    private FeedLines() {}

    static boolean areAllShort(byte[] lines) {
        int length = 0;
        for (int index = 0; index < lines.length && length < SAFE_BYTES; index++) {
            length = lines[index] == '\n' ? 0 : length + 1;
        }
        return length < SAFE_BYTES;
    }

    /** Without their line feeds. */
    static List<byte[]> split(byte[] bytes) {
        List<byte[]> lines = new ArrayList<>();
        for (int start = 0; start < bytes.length; ) {
            int feed = ArrayUtils.indexOf(bytes, (byte) '\n', start);
            int end = feed < 0 ? bytes.length : feed;
            lines.add(Arrays.copyOfRange(bytes, start, end));
            start = end + 1;
        }
        return lines;
    }

    static @Nullable String decode(byte[] bytes, CharsetDecoder decoder) {
        try {
            return decoder.decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException undecodable) {
            return null;
        }
    }

    /**
     * The first lines of a feed, with the few that might not be readable left blank, so that the layout is learnt from
     * the rest. Where most are so, that is the feed's own fault, and they stay for the message to name it.
     */
    public static byte[] withoutOddLines(byte[] head, String encoding) {
        CharsetDecoder decoder = Charset.forName(encoding).newDecoder();
        List<byte[]> lines = split(head);
        ByteArrayOutputStream kept = new ByteArrayOutputStream();
        int odd = 0;
        for (byte[] line : lines) {
            String text = line.length > TextCells.MAX_CHARACTERS ? null : decode(line, decoder);
            if (text == null
                    || text.indexOf(0) >= 0
                    || StringUtils.countMatches(text, '"') % 2 == 1
                    || hasTooManyCells(text)) {
                odd++;
            } else {
                kept.writeBytes(line);
            }
            kept.write('\n');
        }
        return odd > 0 && 2 * odd < lines.size() ? kept.toByteArray() : head;
    }

    private static boolean hasTooManyCells(String line) {
        return !line.matches("(?s)[{\\[].*")
                && line.chars()
                                .filter(character -> ",;|\t".indexOf(character) >= 0)
                                .count()
                        >= SAFE_BYTES;
    }
}
