package io.tickgrep.sql.plan;

import io.tickgrep.data.table.Field;
import io.tickgrep.sql.value.Expression;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A column that some part of a query can name. Two are never equal, even with one name. */
final class Attribute {
    final String name;
    private final List<String> aliases;
    final SqlType type;

    /** Whether the results of {@code SELECT *} have it. One that is not shown can still be named. */
    final boolean isShown;

    /** See {@link Typed}. */
    final @Nullable Field origin;

    final boolean isClassifier;

    /** The field of times with which it rises, if it is one or is made from one alone. */
    @Nullable
    Field clock;

    /** Compiles its value from the step before. That waits for a use, so that unused columns are never parsed. */
    final Supplier<Expression> producer;

    private Attribute(
            String name,
            List<String> aliases,
            SqlType type,
            boolean isShown,
            @Nullable Field origin,
            boolean isClassifier,
            Supplier<Expression> producer) {
        this.name = name;
        this.aliases = aliases;
        this.type = type;
        this.isShown = isShown;
        this.origin = origin;
        this.isClassifier = isClassifier;
        this.producer = producer;
    }

    static Attribute of(Field field) {
        return new Attribute(
                        field.name(), field.aliases(), SqlType.of(field.type()), field.inFile(), field, false, () -> {
                            throw new IllegalStateException("a field is read, not computed");
                        })
                .risingWith(field);
    }

    static Attribute of(String name, Typed value) {
        return new Attribute(
                name, List.of(), value.type(), true, value.origin(), value.isClassifier(), value::expression);
    }

    static Attribute of(String name, SqlType type, Supplier<Expression> producer) {
        return new Attribute(name, List.of(), type, true, null, false, producer);
    }

    /** This attribute of a relation, as the next step passes it on. */
    Attribute passedOn(Relation from) {
        return new Attribute(name, aliases, type, isShown, origin, isClassifier, () -> from.read(this))
                .risingWith(clock);
    }

    Attribute renamed(String newName, List<String> newAliases) {
        return new Attribute(newName, newAliases, type, true, origin, isClassifier, producer).risingWith(clock);
    }

    /** For one that has just been made. */
    Attribute risingWith(@Nullable Field time) {
        clock = time;
        return this;
    }

    List<String> names() {
        return Stream.concat(Stream.of(name), aliases.stream()).toList();
    }
}
