package io.tickgrep.sql.plan;

import io.tickgrep.data.table.Field;
import io.tickgrep.sql.grammar.SqlParser.CallContext;
import io.tickgrep.sql.grammar.SqlParser.ColumnContext;
import io.tickgrep.sql.grammar.SqlParser.ExpressionContext;
import io.tickgrep.sql.grammar.SqlParser.NameContext;
import io.tickgrep.sql.grammar.SqlParser.RecognitionContext;
import io.tickgrep.sql.grammar.SqlParser.SelectContext;
import io.tickgrep.sql.syntax.Names;
import io.tickgrep.sql.syntax.QueryText;
import io.tickgrep.sql.syntax.SelectChain;
import java.io.Serializable;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.antlr.v4.runtime.ParserRuleContext;
import org.jspecify.annotations.Nullable;

/** Which columns of the input a query reads for each variable of its pattern, so that a chart can show those. */
public final class VariableReads implements Serializable {
    private static final long serialVersionUID = 1;

    /** Names are held as their {@link Names#key}. */
    private final HashSet<Read> reads = new HashSet<>();

    /** Which row is read, and by what. */
    private enum Way {
        TESTED,
        TESTED_BEFORE,
        MEASURED
    }

    private record Read(String variable, Way way, String column) implements Serializable {}

    /** The query must be one that has been checked. */
    public VariableReads(String query) {
        List<SelectContext> selects = SelectChain.of(QueryText.of(query, "")).stream()
                .map(SelectChain.Link::select)
                .toList();
        int matchAt = 0;
        while (selects.get(matchAt).recognition() == null) {
            matchAt++;
        }
        RecognitionContext clause = selects.get(matchAt).recognition();
        List<SelectContext> before = selects.subList(0, matchAt);
        clause.definition().forEach(each -> add(each.expression(), each.name(), clause, before));
        clause.measure().forEach(each -> add(each.expression(), null, clause, before));
    }

    /** Whether the column is read for some variable. */
    public boolean includes(Field field) {
        return reads.stream().anyMatch(read -> names(field).anyMatch(read.column::equals));
    }

    /**
     * Of some fields, those read at the last row of a variable's run: by the conditions that name the variable; failing
     * that, by PREV in those of the next one; failing that, by the measures.
     *
     * @param next the variable of the row after; empty at the end of the match
     */
    public List<Field> of(String variable, String next, List<Field> fields) {
        for (Way way : Way.values()) {
            String reader = Names.key(way == Way.TESTED_BEFORE ? next : variable);
            List<Field> found = fields.stream()
                    .filter(field -> names(field).anyMatch(name -> reads.contains(new Read(reader, way, name))))
                    .toList();
            if (!found.isEmpty()) {
                return found;
            }
        }
        return List.of();
    }

    private void add(
            ExpressionContext expression,
            @Nullable NameContext defined,
            RecognitionContext clause,
            List<SelectContext> before) {
        Trees.descendants(expression, ColumnContext.class).forEach(column -> {
            NameContext variable = column.qualifier == null ? defined : column.qualifier;
            Way way = wayOf(column, defined != null);
            if (variable != null && way != null) {
                for (String member : members(Names.key(variable), clause)) {
                    origins(Names.key(column.field), before).forEach(name -> reads.add(new Read(member, way, name)));
                }
            }
        });
    }

    /** Null where the row that is read is neither the variable's own nor the one before. */
    private static @Nullable Way wayOf(ColumnContext column, boolean isTested) {
        Way way = isTested ? Way.TESTED : Way.MEASURED;
        for (ParserRuleContext outer = column; outer != null; outer = outer.getParent()) {
            PatternFunction function = PatternFunction.calledBy(outer);
            if (function == PatternFunction.PREV || function == PatternFunction.LAG) {
                ExpressionContext offset = ((CallContext) outer).expression(1);
                if (way != Way.TESTED || (offset != null && !offset.getText().equals("1"))) {
                    return null;
                }
                way = Way.TESTED_BEFORE;
            } else if (function == PatternFunction.NEXT
                    || function == PatternFunction.LEAD
                    || (function != null && column.qualifier == null)) {
                return null;
            }
        }
        return way;
    }

    private static List<String> members(String variable, RecognitionContext clause) {
        return clause.subset().stream()
                .filter(subset -> Names.key(subset.union).equals(variable))
                .findFirst()
                .map(subset -> subset.members.stream().map(Names::key).toList())
                .orElse(List.of(variable));
    }

    /** The input's columns that the SELECTs before the match make a column from. */
    private static Set<String> origins(String column, List<SelectContext> before) {
        Set<String> names = Set.of(column);
        for (int index = before.size() - 1; index >= 0; index--) {
            SelectContext select = before.get(index);
            names = names.stream().flatMap(name -> madeFrom(name, select)).collect(Collectors.toSet());
        }
        return names;
    }

    private static Stream<String> madeFrom(String name, SelectContext select) {
        return select.selectItem().stream()
                .filter(item -> item.alias() != null
                        && Names.key(Names.of(item.alias())).equals(name))
                .findFirst()
                .map(item -> Trees.descendants(item.expression(), ColumnContext.class)
                        .map(column -> Names.key(column.field)))
                .orElseGet(() -> Stream.of(name));
    }

    private static Stream<String> names(Field field) {
        return Stream.concat(Stream.of(field.name()), field.aliases().stream()).map(Names::key);
    }
}
