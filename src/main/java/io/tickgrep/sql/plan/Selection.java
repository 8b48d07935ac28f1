package io.tickgrep.sql.plan;

import io.tickgrep.data.table.Field;
import io.tickgrep.data.table.Ranking;
import io.tickgrep.data.table.SortKey;
import io.tickgrep.fault.Counts;
import io.tickgrep.fault.SafeText;
import io.tickgrep.sql.grammar.SqlParser.ColumnContext;
import io.tickgrep.sql.grammar.SqlParser.ColumnNamesContext;
import io.tickgrep.sql.grammar.SqlParser.ExpressionContext;
import io.tickgrep.sql.grammar.SqlParser.LimitContext;
import io.tickgrep.sql.grammar.SqlParser.NameContext;
import io.tickgrep.sql.grammar.SqlParser.NumberContext;
import io.tickgrep.sql.grammar.SqlParser.SelectContext;
import io.tickgrep.sql.grammar.SqlParser.SelectItemContext;
import io.tickgrep.sql.grammar.SqlParser.SortItemContext;
import io.tickgrep.sql.indicator.Indicators;
import io.tickgrep.sql.prepare.Stage;
import io.tickgrep.sql.syntax.Names;
import io.tickgrep.sql.syntax.SelectChain;
import io.tickgrep.sql.value.Cursor;
import io.tickgrep.sql.value.Expression;
import io.tickgrep.sql.value.Logic;
import io.tickgrep.sql.value.Reads;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;

/** The select list and the filters of one SELECT. */
final class Selection {
    private final Compilation query;
    private final SelectContext select;
    private final SelectScope scope;
    private final Windows windows;
    private final Map<String, Attribute> columns = new LinkedHashMap<>();
    private final Expression where;
    private final Expression qualify;

    Selection(Compilation query, SelectChain.Link link, SelectScope scope, boolean beforeMatch) {
        this.query = query;
        this.scope = scope;
        select = link.select();
        windows = new Windows(query, select.namedWindow());
        if (beforeMatch) {
            scope.allowWindows(windows);
        } else {
            scope.refuseWindows(
                    "for a value of each match, use MEASURES; across matches, write them with --output found.csv and query them in DuckDB");
        }
        select.selectItem().forEach(this::add);
        qualify = query.condition(select.qualify, scope);
        if (beforeMatch) {
            scope.refuseWindows("WHERE comes before windows, so filter by one with QUALIFY or in the next SELECT");
        }
        where = query.condition(select.where, scope);
        if (link.columnNames() != null) {
            rename(link.columnNames());
        }
    }

    Windows windows() {
        return windows;
    }

    List<Attribute> columns() {
        return List.copyOf(columns.values());
    }

    List<Attribute> shownColumns() {
        return columns.values().stream().filter(column -> column.isShown).toList();
    }

    Stage stage(Cursor cursor, List<Expression> used) {
        return new Stage(cursor, where, windows.columns(), qualify, null, new Indicators(), used);
    }

    /** Both filters, for a SELECT that has no windows between them. */
    Expression filter() {
        return select.qualify == null ? where : Logic.junction(false, List.of(where, qualify), new Reads());
    }

    /** The ORDER BY and the limit, over the given result columns. Keys that are not among those are added to them. */
    Ranking ranking(List<Attribute> results) {
        List<Attribute> selected = List.copyOf(results);
        List<SortKey> keys = new ArrayList<>();
        for (SortItemContext item : Trees.sortItems(select.orderBy())) {
            int place = placeOf(Trees.core(item.expression()), selected);
            if (place < 0) {
                place = results.size();
                results.add(Attribute.of("", query.compile(item.expression(), scope)));
            }
            Field origin = results.get(place).origin;
            if (origin != null) {
                query.fields().order(origin, List.of());
            }
            keys.add(new SortKey(place, item.DESC() != null, item.FIRST() != null));
        }
        if (select.offset().size() > 1) {
            throw query.mistake(select.offset(1), "there is an OFFSET already");
        }
        LimitContext limit = select.limit();
        return new Ranking(
                List.copyOf(keys),
                select.offset().isEmpty() ? 0 : count(select.offset(0).NUMBER().getSymbol()),
                limit == null || limit.ALL() != null
                        ? Ranking.NO_LIMIT
                        : limit.NUMBER() == null ? 1 : count(limit.NUMBER().getSymbol()),
                IntStream.range(selected.size(), results.size()).boxed().toList());
    }

    private int count(Token number) {
        return query.literals().count(number, number.getText(), "a number of rows", 999_999_999);
    }

    /** The result column that a key means by its number or its name; -1 if it is some other expression. */
    private int placeOf(ParserRuleContext key, List<Attribute> selected) {
        for (int index = 0; index < selected.size(); index++) {
            if (key instanceof NumberContext
                    ? key.getText().equals(Integer.toString(index + 1))
                    : key instanceof ColumnContext column
                            && column.qualifier == null
                            && isCalled(selected.get(index), column.field)) {
                return index;
            }
        }
        if (key instanceof NumberContext) {
            throw query.mistake(key, "the result has " + Counts.of(selected.size(), "column") + ", numbered from 1");
        }
        return -1;
    }

    private boolean isCalled(Attribute column, NameContext name) {
        return columns.containsKey(Names.of(name))
                ? column.name.equals(Names.of(name))
                : Names.key(column.name).equals(Names.key(name));
    }

    private void add(SelectItemContext item) {
        Relation input = scope.input();
        if (item.star() != null) {
            scope.checkQualifier(item.star().name());
            if (input.attributes().isEmpty()) {
                throw query.mistake(item, "there are no columns to select; add MEASURES, or use ALL ROWS PER MATCH");
            }
            input.attributes().forEach(column -> add(item, column.passedOn(input)));
            return;
        }
        ExpressionContext expression = item.expression();
        ColumnContext column = Trees.core(expression) instanceof ColumnContext plain ? plain : null;
        String ownName = column == null ? query.source().excerpt(expression) : Names.of(column.field);
        String name = item.alias() == null ? ownName : Names.of(item.alias());
        add(
                item,
                column == null || scope.aliasedBy(column) != null
                        ? scope.computed(name, expression, query.compile(expression, scope))
                        : scope.find(column).passedOn(input).renamed(name, List.of()));
        if (item.alias() != null) {
            scope.addAlias(name, expression);
        }
    }

    /** A column that is shown takes the place of one that is not. */
    private void add(ParserRuleContext item, Attribute column) {
        Attribute other = columns.get(column.name);
        if (other != null && other.isShown && column.isShown) {
            throw query.mistake(
                    item, "two result columns are called " + SafeText.quote(column.name) + "; rename one with AS");
        }
        if (other == null || column.isShown) {
            columns.remove(column.name);
            columns.put(column.name, column);
        }
    }

    private void rename(ColumnNamesContext names) {
        List<Attribute> shown = shownColumns();
        if (names.name().size() != shown.size()) {
            throw query.mistake(
                    names,
                    "these are " + Counts.of(names.name().size(), "name") + " for "
                            + Counts.of(shown.size(), "column"));
        }
        columns.clear();
        for (int index = 0; index < shown.size(); index++) {
            add(names.name(index), shown.get(index).renamed(Names.of(names.name(index)), List.of()));
        }
    }
}
