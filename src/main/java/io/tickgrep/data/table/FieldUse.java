package io.tickgrep.data.table;

import java.io.Serializable;

/**
 * A field that a query needs.
 *
 * @param strict whether the query computes with it or orders by it, so that a cell of another type is a bad row;
 *     otherwise such a cell passes as text
 */
public record FieldUse(Field field, boolean strict) implements Serializable {}
