package io.tickgrep.sql.plan;

import io.tickgrep.data.table.Field;
import io.tickgrep.data.table.Ranking;
import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.SortKey;
import io.tickgrep.sql.grammar.SqlParser.AliasContext;
import io.tickgrep.sql.grammar.SqlParser.RecognitionContext;
import io.tickgrep.sql.grammar.SqlParser.SelectContext;
import io.tickgrep.sql.match.Automaton;
import io.tickgrep.sql.match.Cell;
import io.tickgrep.sql.match.Projection;
import io.tickgrep.sql.prepare.Stage;
import io.tickgrep.sql.syntax.Names;
import io.tickgrep.sql.syntax.QueryText;
import io.tickgrep.sql.syntax.SelectChain;
import io.tickgrep.sql.value.Cursor;
import io.tickgrep.sql.value.Expression;
import io.tickgrep.sql.value.Value;
import io.tickgrep.sql.value.WallClock;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Compiles a statement. Names are resolved from the input outwards. The steps are then built from the result inwards,
 * so that each computes only the columns that the next one reads.
 */
public final class Planner {
    /** A SELECT before the match, the table that it reads, and what it gives. */
    private record Before(Selection selection, Cursor input, Relation output) {}

    private final List<SelectChain.Link> links;
    private final int matchAt;
    private final RecognitionContext clause;
    private final Automaton automaton;
    private final Compilation query;

    private Planner(QueryText source, ZoneId zone) {
        links = SelectChain.of(source);
        matchAt = IntStream.range(0, links.size())
                .filter(index -> links.get(index).select().recognition() != null)
                .findFirst()
                .orElseThrow();
        clause = links.get(matchAt).select().recognition();
        Variables variables = new Variables(source);
        automaton = new PatternCompiler(source, clause, variables).compile();
        clause.subset().forEach(variables::declare);
        query = Compilation.of(source, variables, new WallClock(zone));
    }

    /** Unarranged tables come as they are, and not divided and ordered as the plan asks. */
    public static CompiledQuery plan(QueryText source, List<Field> fields, ZoneId zone, boolean unarranged) {
        return new Planner(source, zone).plan(fields, unarranged);
    }

    /** Refuses what is wrong whatever the input: the syntax, the chain of SELECTs, and a pattern past a limit. */
    public static void check(QueryText source) {
        new Planner(source, ZoneOffset.UTC);
    }

    private CompiledQuery plan(List<Field> fields, boolean unarranged) {
        fields.stream()
                .filter(field -> field.name().equals("ts") && (unarranged || !field.inFile()))
                .forEach(query.streaming()::numberRowsBy);
        Cursor cursor = new Cursor();
        Relation input = Relation.ofInput(query.source(), fields, cellsAt(cursor));
        Relation latest = input;
        List<Before> before = new ArrayList<>();
        for (SelectChain.Link link : links.subList(0, matchAt)) {
            Selection selection =
                    new Selection(query, link, new SelectScope(query, latest, tableName(link.select())), true);
            Cursor next = new Cursor();
            latest = new Relation(query.source(), selection.columns(), cellsAt(next));
            before.add(new Before(selection, cursor, latest));
            cursor = next;
        }
        Arrangement arrangement = new Arrangement(query, clause, latest);
        ClauseCompiler match = new ClauseCompiler(query, clause, automaton, arrangement);
        Outcome outcome =
                after(matchAt, match.result().scope(tableName(links.get(matchAt).select())));

        boolean direct = !unarranged && before.isEmpty() && arrangement.isPlain();
        List<Stage> stages = new ArrayList<>();
        if (!direct) {
            stages.add(arrangement.stage(cursor));
            for (int index = before.size() - 1; index >= 0; index--) {
                Before step = before.get(index);
                stages.add(0, step.selection().stage(step.input(), step.output().producers()));
            }
        }
        List<SortKey> order = direct ? arrangement.sortKeys() : inputOrder(input, arrangement);
        List<Field> rowFields = (direct ? arrangement.rows() : input).fields();
        FieldNeeds needs = query.fields();
        List<Field> key = inputKey(arrangement, before);
        boolean keepsResultOrder = arrangement.partition().stream()
                .map(Arrangement.Key::attribute)
                .allMatch(each -> (each.origin != null && key.contains(each.origin))
                        || query.streaming().isPeriod(each));
        return new CompiledQuery(
                needs.uses(key),
                needs.uses(rowFields),
                List.copyOf(order),
                needs.textOrders(rowFields),
                stages,
                match.scan(outcome.projection()),
                outcome.columns(),
                outcome.ranking(),
                clause.partitionBy() != null,
                clause.rowsPerMatch() == null || clause.rowsPerMatch().ONE() != null,
                query.streaming()
                        .finish(
                                query.source(),
                                clause,
                                links.get(links.size() - 1).select(),
                                keepsResultOrder));
    }

    private static IntFunction<Expression> cellsAt(Cursor cursor) {
        return slot -> new Cell(cursor, slot, 0);
    }

    /** The fields that the match and every window partition by, so that no step needs rows which differ in them. */
    private static List<Field> inputKey(Arrangement arrangement, List<Before> before) {
        return arrangement.partition().stream()
                .map(key -> key.attribute().origin)
                .filter(Objects::nonNull)
                .filter(field -> arrangement.windows().keepApart(field)
                        && before.stream()
                                .allMatch(step -> step.selection().windows().keepApart(field)))
                .toList();
    }

    /** The order that spares the stages a sort: the match's own if that is by fields, or else by time. */
    private static List<SortKey> inputOrder(Relation input, Arrangement arrangement) {
        List<SortKey> order = new ArrayList<>();
        for (int index = 0; index < arrangement.order().size(); index++) {
            Field origin = arrangement.order().get(index).attribute().origin;
            SortKey key = arrangement.sortKeys().get(index);
            Optional<Attribute> column = input.attributes().stream()
                    .filter(each -> origin == null ? each.names().contains("ts") : origin.equals(each.origin))
                    .findFirst();
            column.ifPresent(found -> order.add(
                    origin == null
                            ? SortKey.ascending(input.slotOf(found))
                            : new SortKey(input.slotOf(found), key.descending(), key.nullsFirst())));
        }
        return order;
    }

    private record Outcome(Projection projection, List<ResultColumn> columns, Ranking ranking) {}

    /** The SELECT of the match, and those round it. */
    private Outcome after(int index, SelectScope scope) {
        Selection selection = new Selection(query, links.get(index), scope, false);
        if (index == links.size() - 1) {
            List<Attribute> results = new ArrayList<>(selection.shownColumns());
            Ranking ranking = selection.ranking(results);
            List<Expression> values =
                    results.stream().map(column -> column.producer.get()).toList();
            return new Outcome(
                    new Projection(selection.filter(), values, new Row(values.size()), null),
                    results.stream()
                            .map(column -> new ResultColumn(column.name, column.type))
                            .toList(),
                    ranking);
        }
        Row handed = new Row(selection.columns().size());
        Relation output = new Relation(query.source(), selection.columns(), slot -> {
            Value cell = new Value();
            return row -> cell.set(handed, slot);
        });
        Outcome rest = after(
                index + 1,
                new SelectScope(query, output, tableName(links.get(index + 1).select())));
        return new Outcome(
                new Projection(selection.filter(), output.producers(), handed, rest.projection()),
                rest.columns(),
                rest.ranking());
    }

    /** What a SELECT calls the rows that its list reads; empty if nothing. */
    private static String tableName(SelectContext select) {
        AliasContext alias = select.resultAlias == null ? select.inputAlias : select.resultAlias;
        if (alias != null) {
            return Names.of(alias);
        }
        return select.table() == null ? "" : Names.unquoted(select.table().getStop());
    }
}
