package io.tickgrep.write.format;

import java.util.Arrays;
import java.util.function.UnaryOperator;

/** Escapes and encodes text cells. The last of each column is remembered, as a symbol repeats for many rows. */
final class EscapedTexts {
    private final UnaryOperator<String> escape;
    private final String[] texts;
    private final byte[][] encoded;

    EscapedTexts(int width, UnaryOperator<String> escape) {
        this.escape = escape;
        texts = new String[width];
        encoded = new byte[width][];
        Arrays.fill(texts, "");
        Arrays.fill(encoded, ByteOutput.encode(escape.apply("")));
    }

    byte[] of(int column, String text) {
        if (!text.equals(texts[column])) {
            texts[column] = text;
            encoded[column] = ByteOutput.encode(escape.apply(text));
        }
        return encoded[column];
    }
}
