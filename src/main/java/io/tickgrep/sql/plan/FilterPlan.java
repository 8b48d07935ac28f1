package io.tickgrep.sql.plan;

import io.tickgrep.data.table.Field;
import io.tickgrep.data.table.FieldUse;
import io.tickgrep.data.table.Row;
import io.tickgrep.fault.Refusal;
import io.tickgrep.fault.SafeText;
import io.tickgrep.sql.syntax.Parsing;
import io.tickgrep.sql.syntax.QueryText;
import io.tickgrep.sql.value.Expression;
import io.tickgrep.sql.value.RowFault;
import io.tickgrep.sql.value.Value;
import io.tickgrep.sql.value.WallClock;
import java.time.ZoneId;
import java.util.List;
import java.util.function.Predicate;

/** A compiled condition on single rows, for one thread. */
public final class FilterPlan implements Predicate<Row> {
    private final QueryText source;
    private final List<FieldUse> uses;
    private final Expression condition;
    private Row tested = new Row(0);

    public FilterPlan(QueryText source, List<Field> fields, ZoneId zone) {
        this.source = source;
        Compilation query = Compilation.of(source, new WallClock(zone));
        Relation input = Relation.ofInput(source, fields, slot -> {
            Value cell = new Value();
            return row -> cell.set(tested, slot);
        });
        SelectScope scope = new SelectScope(query, input, null);
        scope.refuseWindows("this condition sees one row at a time");
        condition = query.condition(Parsing.parseCondition(source), scope);
        uses = query.fields().uses(input.fields());
    }

    public List<FieldUse> fields() {
        return uses;
    }

    @Override
    public boolean test(Row row) {
        tested = row;
        try {
            return condition.evaluate(0).isTrue();
        } catch (RowFault fault) {
            throw new Refusal(
                    source.name() + ", on a row with " + SafeText.quote(String.join(", ", row.spell())) + ": "
                            + fault.getMessage(),
                    fault);
        }
    }
}
