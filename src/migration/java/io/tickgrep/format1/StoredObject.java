package io.tickgrep.format1;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a stream of Java's serialization says of one object. The object itself is never made.
 *
 * @param type the name of its class
 * @param items the elements of an array or a collection; for a map, each key and then its value
 */
record StoredObject(String type, Map<String, @Nullable Object> fields, List<@Nullable Object> items) {
    boolean is(String simpleName) {
        return type.endsWith("." + simpleName);
    }

    @Nullable
    StoredObject optional(String field) {
        if (!fields.containsKey(field)) {
            throw new IllegalArgumentException(type + " has no field " + field);
        }
        return (StoredObject) fields.get(field);
    }

    StoredObject object(String field) {
        return Objects.requireNonNull(optional(field), field);
    }

    List<StoredObject> list(String field) {
        return object(field).items.stream().map(StoredObject.class::cast).toList();
    }

    List<@Nullable String> texts(String field) {
        return object(field).items.stream()
                .<@Nullable String>map(String.class::cast)
                .toList();
    }

    /** A string, or the name of an enum's constant. */
    String text(String field) {
        return (String) value(field);
    }

    long number(String field) {
        return ((Number) value(field)).longValue();
    }

    double real(String field) {
        return (Double) value(field);
    }

    boolean flag(String field) {
        return (Boolean) value(field);
    }

    private Object value(String field) {
        return Objects.requireNonNull(fields.get(field), field);
    }
}
