package io.tickgrep.write.format;

import io.tickgrep.data.table.Row;

/** A format in which each row is a line that depends on no other. An instance serves one thread. */
interface Lines {
    void add(Row row, ByteOutput out);
}
