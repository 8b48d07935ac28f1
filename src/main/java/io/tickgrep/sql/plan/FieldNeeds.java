package io.tickgrep.sql.plan;

import io.tickgrep.data.table.Field;
import io.tickgrep.data.table.FieldType;
import io.tickgrep.data.table.FieldUse;
import io.tickgrep.sql.prepare.TextOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What a query needs of the input's fields, beyond their being there. */
final class FieldNeeds {
    private final Set<Field> strict = new HashSet<>();
    private final Map<Field, List<String>> orderedTexts = new HashMap<>();

    void computeWith(Field field) {
        strict.add(field);
    }

    /** Notes that the field is put in order, or compared for order with the literals. Symbols are meant as text. */
    void order(Field field, List<String> literals) {
        boolean isSymbol =
                field.name().equalsIgnoreCase("symbol") || field.aliases().contains("symbol");
        if (field.type() == FieldType.TEXT && !isSymbol) {
            orderedTexts.computeIfAbsent(field, unseen -> new ArrayList<>()).addAll(literals);
        }
    }

    List<FieldUse> uses(List<Field> fields) {
        return fields.stream()
                .map(field -> new FieldUse(field, strict.contains(field)))
                .toList();
    }

    /** The guards for a table of these fields. */
    List<TextOrder> textOrders(List<Field> fields) {
        List<TextOrder> guards = new ArrayList<>();
        for (int column = 0; column < fields.size(); column++) {
            List<String> literals = orderedTexts.get(fields.get(column));
            if (literals != null) {
                guards.add(new TextOrder(fields.get(column).name(), column, literals));
            }
        }
        return guards;
    }
}
