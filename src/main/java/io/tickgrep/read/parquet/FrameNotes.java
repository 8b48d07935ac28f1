package io.tickgrep.read.parquet;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.arrow.flatbuf.Field;
import org.apache.arrow.flatbuf.Message;
import org.apache.arrow.flatbuf.Schema;
import org.apache.arrow.flatbuf.Timestamp;
import org.apache.arrow.flatbuf.Type;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.KeyValue;
import org.jspecify.annotations.Nullable;

/** What writers note in a footer because Parquet has no word for it: a frame's index, and its columns' time zones. */
final class FrameNotes {
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .build();

    private final List<String> index = new ArrayList<>();
    private final Map<String, String> zones = new HashMap<>();
    private final Map<String, String> types = new HashMap<>();
    private final boolean holdsResults;
    private boolean isFromSpark;

    FrameNotes(FileMetaData metadata) throws IOException {
        holdsResults = "tickgrep".equals(metadata.getCreated_by());
        for (KeyValue note : Objects.requireNonNullElse(metadata.getKey_value_metadata(), List.<KeyValue>of())) {
            switch (note.isSetValue() ? note.getKey() : "") {
                case "pandas" -> readPandas(note.getValue());
                case "ARROW:schema" -> readArrow(Base64.getDecoder().decode(note.getValue()));
                case "org.apache.spark.version" -> isFromSpark = true;
                default -> {}
            }
        }
    }

    /** An index that has no name has none in a CSV file either. */
    static String shown(String column) {
        return column.startsWith("__index_level_") ? "" : column;
    }

    /** Lower for the columns that come first. */
    int rank(String column) {
        return index.contains(column) ? index.indexOf(column) : index.size();
    }

    /** INT96 does not say whether its times have a zone. */
    boolean holdsInstants(String column) {
        return isFromSpark || zones.containsKey(column);
    }

    ZoneId zone(String column) {
        try {
            return ZoneId.of(zones.getOrDefault(column, "Z"));
        } catch (DateTimeException unknown) {
            return ZoneOffset.UTC;
        }
    }

    /** Null unless the column holds periods. */
    @Nullable
    Periods periods(String column) {
        return Periods.of(types.getOrDefault(column, ""));
    }

    boolean holdsResults() {
        return holdsResults;
    }

    private void readPandas(String json) throws IOException {
        try (JsonParser parser = JSON.createParser(json)) {
            String column = "";
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                String path = token == JsonToken.VALUE_STRING
                        ? parser.getParsingContext().pathAsPointer().toString()
                        : "";
                if (path.startsWith("/index_columns/")
                        && parser.getParsingContext().inArray()) {
                    index.add(parser.getText());
                } else if (path.startsWith("/columns/") && path.endsWith("/field_name")) {
                    column = parser.getText();
                } else if (path.startsWith("/columns/") && path.endsWith("/metadata/timezone")) {
                    zones.putIfAbsent(column, parser.getText());
                } else if (path.startsWith("/columns/") && path.endsWith("/numpy_type")) {
                    types.put(column, parser.getText());
                }
            }
        }
    }

    private void readArrow(byte[] message) {
        // A message starts with its length, and since Arrow 0.15 with a mark before that.
        int start = ByteBuffer.wrap(message).getInt() == -1 ? 2 * Integer.BYTES : Integer.BYTES;
        Schema schema = new Schema();
        Message.getRootAsMessage(ByteBuffer.wrap(message).position(start)).header(schema);
        for (int place = 0; place < schema.fieldsLength(); place++) {
            Field field = schema.fields(place);
            String zone =
                    field.typeType() == Type.Timestamp ? ((Timestamp) field.type(new Timestamp())).timezone() : null;
            if (zone != null && !zone.isEmpty()) {
                zones.put(field.name(), zone);
            }
        }
    }
}
