package io.tickgrep.write.report;

import io.tickgrep.Tick;
import io.tickgrep.data.table.Row;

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
