package io.tickgrep.sql.plan;

import io.tickgrep.data.table.FieldType;

/** What an expression gives, besides NULL. */
public enum SqlType {
    NUMBER("a number"),
    TEXT("text"),
    TIME("a time"),
    TIME_OF_DAY("a time of day"),
    INTERVAL("an interval"),
    BOOLEAN("a condition"),
    /** Of the literal NULL, which fits anywhere. */
    NULL("NULL");

    private final String phrase;

    SqlType(String phrase) {
        this.phrase = phrase;
    }

    public static SqlType of(FieldType type) {
        return switch (type) {
            case NUMBER -> NUMBER;
            case TEXT -> TEXT;
            case TIME -> TIME;
        };
    }

    boolean fits(SqlType wanted) {
        return this == wanted || this == NULL;
    }

    String phrase() {
        return phrase;
    }
}
