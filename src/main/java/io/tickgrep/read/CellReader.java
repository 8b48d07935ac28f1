package io.tickgrep.read;

import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Tag;
import io.tickgrep.fault.SafeText;
import io.tickgrep.read.file.Cells;
import io.tickgrep.read.file.RecordBatch;
import java.util.Map;

/** Carries out a {@link CellPlan}, record after record. */
interface CellReader {

    /** Sets one cell of the row, to NULL if the value is missing. False means that the record is a bad row. */
    boolean read(Cells cells, Row row, int slot);

    /** Sets one cell of each row. A reader of many cells has a loop of its own, which is compiled for it alone. */
    default void readAll(RecordBatch records, RowBatch rows, int slot) {
        for (int index = 0; index < rows.size(); index++) {
            rows.readAlone(records, index, slot);
        }
    }

    /** The column, its value and what was expected, for a cell that is bad or must not be missing. */
    default String explain(Cells cells) {
        throw new IllegalStateException("this cell is never bad");
    }

    static String mismatch(String column, String value, String expected) {
        String found = value.isEmpty() ? " is empty" : " has " + SafeText.quote(value);
        return "column " + SafeText.quote(column) + found + "; expected " + expected + ".";
    }

    /** See {@link CellPlan.Constant}. */
    record Constant(String text) implements CellReader {
        @Override
        public boolean read(Cells cells, Row row, int slot) {
            row.setText(slot, text);
            return true;
        }
    }

    /** See {@link CellPlan.Security}. */
    record Security(CellReader tickers, CellReader ids, Map<String, String> namesById) implements CellReader {
        @Override
        public boolean read(Cells cells, Row row, int slot) {
            String name =
                    ids.read(cells, row, slot) && row.tag(slot) == Tag.TEXT ? namesById.get(row.text(slot)) : null;
            if (name == null) {
                return tickers.read(cells, row, slot);
            }
            row.setText(slot, name);
            return true;
        }

        @Override
        public String explain(Cells cells) {
            return tickers.explain(cells);
        }
    }

    /** See {@link CellPlan.Position}. */
    record Position() implements CellReader {
        @Override
        public boolean read(Cells cells, Row row, int slot) {
            row.set(slot, Tag.POSITION, 0);
            return true;
        }
    }
}
