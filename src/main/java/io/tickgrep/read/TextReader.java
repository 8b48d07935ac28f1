package io.tickgrep.read;

import io.tickgrep.data.table.Row;
import io.tickgrep.read.file.Cells;
import io.tickgrep.read.file.ParsedCells;
import io.tickgrep.read.file.RecordBatch;
import io.tickgrep.read.file.SharedText;
import io.tickgrep.read.value.TextCache;
import java.util.Set;

/** Reads symbols and other text. */
final class TextReader implements CellReader {
    /** What exchanges put in a qualifier of an ordinary share or a future. */
    private static final Set<String> NO_QUALIFIER = Set.of("", "-", "EQ", "XX", "0", "0.0", "0.00");

    private final CellPlan.Text plan;
    private final boolean isQualified;
    private final TextCache cache = new TextCache();

    TextReader(CellPlan.Text plan) {
        this.plan = plan;
        isQualified = !plan.qualifiers().isEmpty();
    }

    @Override
    public void readAll(RecordBatch records, RowBatch rows, int slot) {
        ParsedCells column = records.column(plan.place());
        for (int index = 0; index < rows.size(); index++) {
            String known = isQualified ? null : column.knownText(index, cache);
            if (known != null) {
                rows.row(index).setText(slot, known);
            } else {
                rows.readAlone(records, index, slot);
            }
        }
    }

    @Override
    public boolean read(Cells cells, Row row, int slot) {
        SharedText shared = isQualified ? null : cells.shared(plan.place());
        if (shared != null && shared.reading != null) {
            row.setText(slot, shared.reading);
            return true;
        }
        char[] text = cells.characters(plan.place());
        int start = cells.start(plan.place());
        int end = cells.end(plan.place());
        if (start == end) {
            row.setNull(slot);
            return true;
        }
        // An apostrophe before a code is a spreadsheet's mark for text. One of a pair is part of the text.
        if (text[start] == '\'' && text[end - 1] != '\'') {
            start++;
        }
        String value = cache.get(text, start, end);
        if (shared != null) {
            shared.reading = value;
        }
        row.setText(slot, isQualified ? qualify(value, cells) : value);
        return true;
    }

    private String qualify(String symbol, Cells cells) {
        StringBuilder qualified = new StringBuilder(symbol);
        for (int place : plan.qualifiers()) {
            String qualifier = cells.text(place);
            if (!NO_QUALIFIER.contains(qualifier)) {
                qualified.append(' ').append(qualifier);
            }
        }
        return cache.get(qualified.toString().toCharArray(), 0, qualified.length());
    }

    @Override
    public String explain(Cells cells) {
        return CellReader.mismatch(
                plan.name(), cells.text(plan.place()), "a symbol (--symbol NAME gives a whole file one)");
    }
}
