package io.tickgrep.data.table;

import java.io.Serializable;
import java.util.List;

/**
 * A column of the input as a query sees it.
 *
 * @param name its name in the file, such as {@code <CLOSE>}
 * @param aliases other names for it, such as {@code CLOSE} and {@code price}; no other field has one of them
 * @param inFile false for one that is derived: a joined date and time, a position, or a symbol from the file's name
 */
public record Field(String name, List<String> aliases, FieldType type, boolean inFile) implements Serializable {}
