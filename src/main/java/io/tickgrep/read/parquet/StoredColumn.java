package io.tickgrep.read.parquet;

import java.time.ZoneId;
import org.apache.parquet.format.SchemaElement;

/**
 * A column of single values, or of lists of them.
 *
 * @param chunk its place among the column chunks of a row group
 * @param zone the clock that its instants were written by
 * @param definition the level that marks a value as present; a lower one is a NULL or an empty list
 */
record StoredColumn(
        String name, int chunk, SchemaElement element, ValueType type, ZoneId zone, int definition, boolean isList) {
    boolean isBinary() {
        return type.kind() == ValueType.Kind.TEXT && !element.isSetLogicalType() && !element.isSetConverted_type();
    }
}
