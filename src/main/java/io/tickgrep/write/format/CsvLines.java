package io.tickgrep.write.format;

import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Tag;
import io.tickgrep.fault.SafeText;
import java.util.List;
import java.util.stream.Collectors;

/** CSV with a header, in which no text is a spreadsheet formula or a terminal escape. */
final class CsvLines implements Lines {
    /** With the full-width forms, which some spreadsheets take too. */
    private static final String FORMULA_STARTS = "=+-@＝＋－＠";

    private final EscapedTexts texts;

    CsvLines(List<String> columns) {
        texts = new EscapedTexts(columns.size(), CsvLines::escape);
    }

    static String header(List<String> columns) {
        return columns.isEmpty()
                ? ""
                : columns.stream().map(CsvLines::escape).collect(Collectors.joining(",", "", "\n"));
    }

    @Override
    public void add(Row row, ByteOutput out) {
        for (int column = 0; column < row.width(); column++) {
            if (column > 0) {
                out.add(',');
            }
            if (row.tag(column) == Tag.TEXT) {
                out.add(texts.of(column, row.text(column)));
            } else {
                out.addValue(row, column);
            }
        }
        out.add('\n');
    }

    private static String escape(String text) {
        String cell = SafeText.escape(text);
        if (!cell.isBlank() && FORMULA_STARTS.indexOf(cell.strip().charAt(0)) >= 0) {
            cell = "'" + cell;
        }
        // Where lists are separated by semicolons, a spreadsheet would start a new cell at one.
        boolean needsQuotes = cell.contains(",") || cell.contains("\"") || cell.contains(";");
        return needsQuotes ? '"' + cell.replace("\"", "\"\"") + '"' : cell;
    }
}
