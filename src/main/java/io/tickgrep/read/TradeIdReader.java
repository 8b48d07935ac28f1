package io.tickgrep.read;

import io.tickgrep.data.table.Row;
import io.tickgrep.read.file.Cells;
import io.tickgrep.read.value.Missing;

/** Reads a {@link io.tickgrep.clean.TickCell#TRADE_ID}. Hashing spares a table the text of millions of ids. */
record TradeIdReader(int place) implements CellReader {
    private static final int MOST_DIGITS = 19;
    private static final byte HASH = 1;
    private static final long ODD_MULTIPLIER = 0x9e3779b97f4a7c15L;

    @Override
    public boolean read(Cells cells, Row row, int slot) {
        char[] text = cells.characters(place);
        int start = cells.start(place);
        int end = cells.end(place);
        // pandas writes 7.0 in a column that has gaps.
        if (end - start > 2 && text[end - 2] == '.' && text[end - 1] == '0') {
            end -= 2;
        }
        long number = 0;
        long hash = 0;
        boolean isNumber = end - start <= MOST_DIGITS;
        for (int index = start; index < end; index++) {
            isNumber &= text[index] >= '0' && text[index] <= '9';
            number = number * 10 + (text[index] - '0');
            hash = Long.rotateLeft((hash + text[index]) * ODD_MULTIPLIER, 29);
        }
        if (Missing.matches(text, start, end)) {
            row.setNull(slot);
        } else if (isNumber && number >= 0) {
            row.setInteger(slot, number);
        } else {
            row.set(slot, HASH, hash);
        }
        return true;
    }
}
