package io.tickgrep.read;

import io.tickgrep.data.table.Decimals;
import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Tag;
import io.tickgrep.read.file.Cells;
import io.tickgrep.read.file.ParsedCells;
import io.tickgrep.read.file.RecordBatch;
import io.tickgrep.read.value.DecimalMark;
import io.tickgrep.read.value.Fractions;
import io.tickgrep.read.value.Missing;
import io.tickgrep.read.value.Notation;
import io.tickgrep.read.value.NumberParser;
import java.math.BigDecimal;

/** Reads prices and other numbers. */
final class DecimalReader implements CellReader {
    private static final String MULTIPLES = "KMB";

    private final CellPlan.Decimal plan;
    private final NumberParser parser;
    private final Notation notation;
    /** The places that a number without any is meant to have. */
    private final byte wholeScale;

    DecimalReader(CellPlan.Decimal plan) {
        this.plan = plan;
        parser = new NumberParser(plan.mark());
        notation = plan.notation();
        wholeScale = switch (notation) {
            case BILLIONTHS -> 9;
            case TEN_THOUSANDTHS -> 4;
            default -> 0;
        };
    }

    @Override
    public void readAll(RecordBatch records, RowBatch rows, int slot) {
        ParsedCells column = records.column(plan.place());
        boolean isUsual = plan.mark() != DecimalMark.COMMA && notation != Notation.FRACTIONS;
        for (int index = 0; index < rows.size(); index++) {
            if (isUsual && Tag.isDecimal(column.tag(index)) && Decimals.fit(column.value(index))) {
                set(rows.row(index), slot, column.value(index), column.tag(index));
            } else {
                rows.readAlone(records, index, slot);
            }
        }
    }

    @Override
    public boolean read(Cells cells, Row row, int slot) {
        byte tag = cells.tag(plan.place());
        if (Tag.isDecimal(tag) && Decimals.fit(cells.value(plan.place()))) {
            set(row, slot, cells.value(plan.place()), tag);
            return true;
        }
        char[] text = cells.characters(plan.place());
        int start = cells.start(plan.place());
        int end = cells.end(plan.place());
        if (notation == Notation.FRACTIONS && readFraction(cells, row, slot)) {
            return true;
        }
        if (parser.parse(text, start, end) && (plan.isStrict() || !isCode(text, start, end))) {
            set(row, slot, parser.digits(), parser.scale());
        } else if (notation == Notation.ABBREVIATED && isAbbreviated(text, start, end)) {
            int zeros = 3 + 3 * MULTIPLES.indexOf(text[end - 1]);
            row.setDecimal(slot, BigDecimal.valueOf(parser.digits(), parser.scale() - zeros));
        } else if (Missing.matches(text, start, end)
                || (notation != Notation.PLAIN && Missing.isLargest(text, start, end))) {
            row.setNull(slot);
        } else if (plan.isStrict()) {
            return false;
        } else {
            row.setText(slot, cells.text(plan.place()));
        }
        return true;
    }

    private void set(Row row, int slot, long digits, byte scale) {
        row.set(slot, scale == 0 ? wholeScale : scale, notation == Notation.UNSIGNED ? Math.abs(digits) : digits);
    }

    private boolean readFraction(Cells cells, Row row, int slot) {
        BigDecimal price = Fractions.parse(cells.text(plan.place()));
        if (price != null) {
            row.setDecimal(slot, price);
        }
        return price != null;
    }

    private boolean isAbbreviated(char[] text, int start, int end) {
        return end - start > 1 && MULTIPLES.indexOf(text[end - 1]) >= 0 && parser.parse(text, start, end - 1);
    }

    private boolean isCode(char[] text, int start, int end) {
        return text[start] == '0' && end - start > 1 && parser.scale() == 0 && Character.isDigit(text[start + 1]);
    }

    @Override
    public String explain(Cells cells) {
        String value = cells.text(plan.place());
        String expected = "a number";
        if (value.chars().filter(Character::isDigit).count() > Decimals.MAX_DIGITS) {
            expected += " of at most " + Decimals.MAX_DIGITS + " digits";
        } else if (value.contains(",") || (value.contains(".") && plan.mark() == DecimalMark.COMMA)) {
            expected += " with a decimal " + (plan.mark() == DecimalMark.COMMA ? "comma" : "point")
                    + " (--decimal-mark says which the file uses)";
        }
        return CellReader.mismatch(plan.name(), value, expected);
    }
}
