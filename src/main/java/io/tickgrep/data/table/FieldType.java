package io.tickgrep.data.table;

/** What a column of the input holds, besides NULL. */
public enum FieldType {
    TEXT,
    NUMBER,
    TIME
}
