package io.tickgrep.write.format;

import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Tag;
import io.tickgrep.fault.SafeText;
import java.util.List;

/** One JSON object a line. Numbers keep their exact digits, and text is kept whole. */
final class JsonLines implements Lines {
    private static final byte[] NULL = ByteOutput.encode("null");

    private final List<byte[]> names;
    private final EscapedTexts texts;

    JsonLines(List<String> columns) {
        names = columns.stream()
                .map(name -> ByteOutput.encode(quote(name) + ':'))
                .toList();
        texts = new EscapedTexts(columns.size(), JsonLines::quote);
    }

    @Override
    public void add(Row row, ByteOutput out) {
        for (int column = 0; column < row.width(); column++) {
            out.add(column == 0 ? '{' : ',');
            out.add(names.get(column));
            byte tag = row.tag(column);
            if (tag == Tag.TEXT) {
                out.add(texts.of(column, row.text(column)));
            } else if (tag == Tag.NULL) {
                out.add(NULL);
            } else if (Tag.isTime(tag) || tag == Tag.INTERVAL) {
                out.add('"');
                out.addValue(row, column);
                out.add('"');
            } else {
                out.addValue(row, column);
            }
        }
        out.add('}');
        out.add('\n');
    }

    /** The escapes that make text safe on a terminal are JSON's own. */
    private static String quote(String text) {
        return '"' + SafeText.escape(text.replace("\\", "\\\\").replace("\"", "\\\"")) + '"';
    }
}
