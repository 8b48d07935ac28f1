package io.tickgrep.write.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.io.CharacterEscapes;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Spelling;
import io.tickgrep.data.table.Tag;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.stream.IntStream;
import org.apache.commons.io.function.IORunnable;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Writes JSON that is safe inside a script element: plain ASCII, and never a {@code <}. */
final class Json {
    /** Names and cells are cut to this many characters. */
    private static final int LONGEST_NAME = 200;

    private static final JsonFactory FACTORY = new JsonFactoryBuilder()
            .characterEscapes(new ScriptEscapes())
            .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
            .disable(JsonWriteFeature.WRITE_HEX_UPPER_CASE)
            .disable(StreamWriteFeature.AUTO_CLOSE_CONTENT)
            .build();

    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final JsonGenerator out = Uncheck.get(() -> FACTORY.createGenerator(bytes));

    private static final class ScriptEscapes extends CharacterEscapes {
        private static final long serialVersionUID = 1;
        private static final int[] CODES = IntStream.range(0, 128)
                .map(code -> code < ' ' || code > '~' || "\"\\<".indexOf(code) >= 0 ? ESCAPE_STANDARD : ESCAPE_NONE)
                .toArray();

        @Override
        public int[] getEscapeCodesForAscii() {
            return CODES;
        }

        @Override
        public @Nullable SerializableString getEscapeSequence(int character) {
            return null;
        }
    }

    /** Starts an object or an array with its bracket. */
    Json open(char bracket) {
        return write(bracket == '{' ? out::writeStartObject : out::writeStartArray);
    }

    Json close(char bracket) {
        return write(bracket == '}' ? out::writeEndObject : out::writeEndArray);
    }

    Json field(String name) {
        return write(() -> out.writeFieldName(name));
    }

    Json number(long number) {
        return write(() -> out.writeNumber(number));
    }

    /** Null if it is not finite. */
    Json fraction(double number) {
        return write(Double.isFinite(number) ? () -> out.writeNumber(number) : out::writeNull);
    }

    Json flag(boolean value) {
        return number(value ? 1 : 0);
    }

    /** A value that is JSON already. */
    void raw(byte[] value) {
        write(() -> out.writeRawValue(new String(value, StandardCharsets.US_ASCII)));
    }

    Json text(String text) {
        return text(text, LONGEST_NAME);
    }

    /** A longer text is cut, and ends in an ellipsis. */
    Json text(String text, int longest) {
        String shown = text.length() <= longest
                ? text
                : text.substring(0, Character.isLowSurrogate(text.charAt(longest)) ? longest - 1 : longest) + '…';
        return write(() -> out.writeString(shown));
    }

    /** An array of strings, spelled as in the results. The key points are left out, as the chart shows them. */
    Json cells(Row row, int most) {
        open('[');
        for (int column = 0; column < Math.min(most, row.width()); column++) {
            byte tag = row.tag(column);
            text(tag == Tag.JSON ? "" : Tag.hasText(tag) ? row.text(column) : Spelling.of(tag, row.value(column)));
        }
        return close(']');
    }

    /** Nothing can be written after this. */
    byte[] toBytes() {
        write(out::close);
        return bytes.toByteArray();
    }

    private Json write(IORunnable step) {
        Uncheck.run(step);
        return this;
    }
}
