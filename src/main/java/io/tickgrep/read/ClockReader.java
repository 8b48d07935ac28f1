package io.tickgrep.read;

import io.tickgrep.data.table.Row;
import io.tickgrep.read.file.Cells;
import io.tickgrep.read.value.Clock;
import org.apache.commons.lang3.StringUtils;

/** Reads a time of day for a query, as text that sorts rightly: 93000 is 093000, and 2:00 PM is 14:00:00. */
final class ClockReader implements CellReader {
    private final CellPlan.Clock plan;
    private final Clock clock = new Clock();

    ClockReader(CellPlan.Clock plan) {
        this.plan = plan;
    }

    @Override
    public boolean read(Cells cells, Row row, int slot) {
        int place = plan.place();
        String text = cells.text(place);
        if (text.isEmpty()) {
            row.setNull(slot);
        } else if (StringUtils.isNumeric(text)) {
            row.setText(slot, StringUtils.leftPad(text, plan.width(), '0'));
        } else if ((text.endsWith("M") || text.endsWith("m"))
                && clock.parse(cells.characters(place), cells.start(place), cells.end(place), plan.width())) {
            row.setText(slot, clock.spell());
        } else {
            row.setText(slot, text.indexOf(':') == 1 ? "0" + text : text);
        }
        return true;
    }
}
