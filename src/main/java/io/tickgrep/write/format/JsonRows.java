package io.tickgrep.write.format;

import io.tickgrep.wire.Block;
import io.tickgrep.wire.RowDecoder;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.apache.commons.io.function.Uncheck;

/** Rows as the lines of {@link Format#JSONL}, each by itself. An instance serves one thread. */
public final class JsonRows {
    private static final int USUAL_BYTES = 512;

    private final JsonLines lines;
    private final int width;

    public JsonRows(List<String> columns) {
        lines = new JsonLines(columns);
        width = columns.size();
    }

    /** With no line feeds. */
    public List<String> of(Block results) {
        ByteOutput text = new ByteOutput(USUAL_BYTES);
        RowDecoder.forEachRow(results, width, row -> lines.add(row, text));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Uncheck.run(() -> text.writeTo(bytes));
        return bytes.toString(StandardCharsets.UTF_8).lines().toList();
    }
}
