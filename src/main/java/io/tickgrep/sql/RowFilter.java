package io.tickgrep.sql;

import io.tickgrep.data.table.Field;
import io.tickgrep.data.table.FieldUse;
import io.tickgrep.data.table.Row;
import io.tickgrep.sql.plan.FilterPlan;
import io.tickgrep.sql.plan.MeasuredNames;
import io.tickgrep.sql.syntax.Names;
import io.tickgrep.sql.syntax.QueryText;
import java.io.Serializable;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A condition on single rows of the input, in SQL's expression language. It travels as its text. */
public final class RowFilter implements Serializable {
    private static final long serialVersionUID = 1;

    private final QueryText source;
    private final Field[] fields;
    private final ZoneId zone;
    private final FieldUse[] uses;

    private RowFilter(QueryText source, List<Field> fields, ZoneId zone) {
        this.source = source;
        this.fields = fields.toArray(new Field[0]);
        this.zone = zone;
        uses = new FilterPlan(source, fields, zone).fields().toArray(new FieldUse[0]);
    }

    /**
     * Checks the condition against the input's fields.
     *
     * @param sourceName what messages call the text, such as {@code --where}
     * @param zone the zone of times that have none; null for UTC
     * @throws io.tickgrep.fault.BadUsage with a caret under the mistake
     */
    public static RowFilter of(String text, String sourceName, List<Field> fields, @Nullable ZoneId zone) {
        return new RowFilter(QueryText.of(text, sourceName), fields, zone == null ? ZoneOffset.UTC : zone);
    }

    /** The cells that a tested row begins with. There may be none. */
    public List<FieldUse> fields() {
        return List.of(uses);
    }

    /** Those of the {@link #fields} of which it asks more than how they compare with zero, or whether they are NULL. */
    public List<FieldUse> measuredFields() {
        Set<String> measured = MeasuredNames.in(source);
        return Stream.of(uses)
                .filter(use -> Stream.concat(Stream.of(use.field().name()), use.field().aliases().stream())
                        .anyMatch(name -> measured.contains(Names.key(name))))
                .toList();
    }

    /** For one thread. It is false where the condition is NULL, and refuses a row on which the condition fails. */
    public Predicate<Row> newPredicate() {
        return new FilterPlan(source, List.of(fields), zone);
    }
}
