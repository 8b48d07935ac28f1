package io.tickgrep.study.query;

import io.tickgrep.data.table.Field;
import io.tickgrep.data.table.FieldType;
import io.tickgrep.data.table.FieldUse;
import io.tickgrep.fault.BadUsage;
import io.tickgrep.find.choose.Chooser;
import io.tickgrep.sql.indicator.IndicatorFunction;
import io.tickgrep.study.Study;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;

/** Finds the times, prices and volumes among the fields of a query's input, and gives them columns in its table. */
public final class PriceFields {
    /** The index of a column that is not there. */
    static final int NONE = -1;

    static final List<String> BAR = List.of("open", "high", "low", "close");

    private PriceFields() {}

    /** Refuses an input that lacks what the study needs. */
    static void require(List<Field> fields, Study study) {
        Optional<Field> price = named("price", fields);
        if (!study.isEmpty() && price.isEmpty()) {
            throw new BadUsage(study.option() + " needs prices. Name their column with --price-column.");
        }
        if (study.choice().readsTicks() && price.isEmpty()) {
            throw new BadUsage(
                    "--if and --show need prices. Name their column with --price-column, or choose in the query's WHERE.");
        }
        if (study.needsTimes() && timeType(fields) != FieldType.TIME) {
            throw new BadUsage(study.option() + " with a time needs times, and the input has none.");
        }
    }

    /** The bars, or else the prices, that a choice reads. It adds them to the table's fields, and refuses what is missing. */
    public static TickSource judged(List<Field> fields, List<FieldUse> table, Chooser chooser) {
        boolean hasBars = hasBars(fields);
        Optional<Field> volume = volume(fields);
        for (String part : List.of("open", "high", "low", "close", "volume")) {
            boolean isThere = part.equals("volume")
                    ? volume.isPresent()
                    : hasBars || (part.equals("close") && named("price", fields).isPresent());
            if (chooser.needs(part) && !isThere) {
                throw new BadUsage("an expression reads the " + part
                        + ", and the input has no such column. Add --bars to make bars, or name it with --columns.");
            }
        }
        ToIntFunction<String> ofBar = name -> hasBars ? include(named(name, fields), table) : NONE;
        return new TickSource(
                include(named("ts", fields), table),
                ofBar.applyAsInt("open"),
                ofBar.applyAsInt("high"),
                ofBar.applyAsInt("low"),
                include(named(hasBars ? "close" : "price", fields), table),
                include(volume, table));
    }

    /** Whether the rows are bars, and their price is the close. */
    public static boolean areBars(List<Field> fields) {
        return hasBars(fields) && named("close", fields).equals(named("price", fields));
    }

    private static boolean hasBars(List<Field> fields) {
        return BAR.stream().allMatch(name -> named(name, fields).isPresent());
    }

    public static FieldType timeType(List<Field> fields) {
        boolean hasTimes = named("ts", fields).stream().anyMatch(field -> field.type() == FieldType.TIME);
        return hasTimes ? FieldType.TIME : FieldType.NUMBER;
    }

    static Optional<Field> volume(List<Field> fields) {
        return IndicatorFunction.VOLUME_NAMES.stream()
                .flatMap(name -> named(name, fields).stream())
                .findFirst();
    }

    static Optional<Field> named(String name, List<Field> fields) {
        return fields.stream()
                .filter(field -> field.name().equalsIgnoreCase(name)
                        || field.aliases().stream().anyMatch(name::equalsIgnoreCase))
                .findFirst();
    }

    static int include(Optional<Field> field, List<FieldUse> table) {
        if (field.isEmpty()) {
            return NONE;
        }
        int column = table.stream().map(FieldUse::field).toList().indexOf(field.get());
        if (column < 0) {
            table.add(new FieldUse(field.get(), false));
        }
        return column < 0 ? table.size() - 1 : column;
    }
}
