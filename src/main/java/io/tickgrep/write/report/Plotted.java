package io.tickgrep.write.report;

import io.tickgrep.data.table.Row;
import io.tickgrep.Tick;
/**
 * A tick as a chart has it.
 *
 * @param reading holds the indicators as they stood there; see {@link Chooser#lines}
 */
record Plotted(Tick tick, Row reading) {
    long position() {
        return tick.position();
    }
}
