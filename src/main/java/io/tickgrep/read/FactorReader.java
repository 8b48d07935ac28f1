package io.tickgrep.read;

import io.tickgrep.data.table.Decimals;
import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Tag;
import io.tickgrep.read.file.Cells;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the numbers that show a split. They decide no price, so nine places are enough. */
abstract class FactorReader implements CellReader {
    private static final byte PLACES = 9;

    /** 0 or less where the row has none. */
    abstract double factor(Cells cells, Row row, int slot);

    @Override
    public final boolean read(Cells cells, Row row, int slot) {
        long digits = Math.round(factor(cells, row, slot) * Decimals.powerOfTen(PLACES));
        row.set(slot, digits > 0 ? PLACES : Tag.NULL, Math.max(0, digits));
        return true;
    }

    /** Uses the slot, and gives 0 for anything but a number. */
    static double number(CellReader reader, Cells cells, Row row, int slot) {
        boolean isNumber = reader.read(cells, row, slot) && Tag.isDecimal(row.tag(slot));
        return isNumber ? Decimals.approximate(row.value(slot), row.tag(slot)) : 0;
    }

    /** See {@link CellPlan.Split}. */
    static final class OfSplit extends FactorReader {
        private static final Pattern RATIO =
                Pattern.compile("(\\d+\\.?\\d*)(?:[:/]|[- ]for[- ])(\\d*\\.?\\d*[1-9]\\d*)");

        private final CellReader numbers;
        private final int added;

        OfSplit(CellPlan.Split plan) {
            numbers = plan.factor().reader();
            added = plan.added();
        }

        @Override
        double factor(Cells cells, Row row, int slot) {
            double factor = number(numbers, cells, row, slot) + added;
            if (row.tag(slot) == Tag.TEXT && row.text(slot).length() < 20) {
                Matcher ratio = RATIO.matcher(row.text(slot));
                factor = ratio.matches() ? Double.parseDouble(ratio.group(1)) / Double.parseDouble(ratio.group(2)) : 0;
            }
            return factor > 0 ? factor : 1;
        }
    }

    /** See {@link CellPlan.Difference}. */
    static final class OfChange extends FactorReader {
        private final CellReader closes;
        private final CellReader changes;

        OfChange(CellPlan.Difference plan) {
            closes = plan.close().reader();
            changes = plan.change().reader();
        }

        @Override
        double factor(Cells cells, Row row, int slot) {
            double change = number(changes, cells, row, slot);
            return Tag.isDecimal(row.tag(slot)) ? number(closes, cells, row, slot) - change : 0;
        }
    }

    /** See {@link CellPlan.Adjustment}. */
    static final class OfCloses extends FactorReader {
        /** Rounding moves a fraction with fewer units than this as much as a split would. */
        private static final int FEWEST_UNITS = 30;

        private final CellReader closes;
        private final CellReader adjustedCloses;

        OfCloses(CellPlan.Adjustment plan) {
            closes = plan.close().reader();
            adjustedCloses = plan.adjustedClose().reader();
        }

        @Override
        double factor(Cells cells, Row row, int slot) {
            double adjusted = number(adjustedCloses, cells, row, slot);
            boolean isRough = adjusted < 1 && row.value(slot) < FEWEST_UNITS;
            return adjusted <= 0 || isRough ? 0 : number(closes, cells, row, slot) / adjusted;
        }
    }
}
