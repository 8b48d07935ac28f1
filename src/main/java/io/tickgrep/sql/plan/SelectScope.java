package io.tickgrep.sql.plan;

import io.tickgrep.data.table.Field;
import io.tickgrep.fault.SafeText;
import io.tickgrep.sql.grammar.SqlParser.CallContext;
import io.tickgrep.sql.grammar.SqlParser.ColumnContext;
import io.tickgrep.sql.grammar.SqlParser.ExpressionContext;
import io.tickgrep.sql.grammar.SqlParser.NameContext;
import io.tickgrep.sql.grammar.SqlParser.OverContext;
import io.tickgrep.sql.syntax.Names;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.antlr.v4.runtime.ParserRuleContext;
import org.jspecify.annotations.Nullable;

/** An expression outside MATCH_RECOGNIZE, which sees one row of a relation. */
final class SelectScope implements Scope {
    /** Each use of an alias compiles it again, so a long chain of them would be exponential. */
    private static final int MOST_ALIAS_USES = 20;

    private final Compilation query;
    private final Relation input;
    private final @Nullable String tableName;
    private final Map<String, ExpressionContext> aliases = new HashMap<>();
    private final Map<String, Attribute> knownExpressions = new HashMap<>();
    private @Nullable Windows windows;
    private String windowAdvice = "";
    private int aliasDepth;
    private int aliasUses;

    /** With no table name, any will do before a column. */
    SelectScope(Compilation query, Relation input, @Nullable String tableName) {
        this.query = query;
        this.input = input;
        this.tableName = tableName;
    }

    Relation input() {
        return input;
    }

    void allowWindows(Windows allowed) {
        windows = allowed;
    }

    void refuseWindows(String advice) {
        windows = null;
        windowAdvice = advice;
    }

    /** Lets later expressions use a name from the select list, as Snowflake and DuckDB do. A column comes first. */
    void addAlias(String name, ExpressionContext expression) {
        aliases.put(Names.key(name), expression);
    }

    /** Lets an expression of PARTITION BY be repeated, though the columns that it was worked out from are gone. */
    void addKnown(ParserRuleContext expression, Attribute attribute) {
        knownExpressions.put(Trees.spelling(expression), attribute);
    }

    @Override
    public @Nullable Typed known(ParserRuleContext expression) {
        Attribute attribute = knownExpressions.isEmpty() ? null : knownExpressions.get(Trees.spelling(expression));
        return attribute == null ? null : input.read(expression, attribute);
    }

    @Override
    public Typed column(ColumnContext column) {
        ExpressionContext aliased = aliasedBy(column);
        if (aliased == null) {
            return input.read(column, find(column));
        }
        aliasUses = aliasDepth == 0 ? 1 : aliasUses + 1;
        if (aliasUses > MOST_ALIAS_USES) {
            throw query.mistake(
                    column,
                    "this name is built from more than " + MOST_ALIAS_USES
                            + " others of the same SELECT; compute some of them in an earlier WITH");
        }
        aliasDepth++;
        Typed value = query.compile(aliased, this);
        aliasDepth--;
        return value.through(column, value.expression());
    }

    @Nullable
    ExpressionContext aliasedBy(ColumnContext column) {
        return column.qualifier == null && input.find(column.field) == null
                ? aliases.get(Names.key(column.field))
                : null;
    }

    /** A column that is worked out from those of the input. */
    Attribute computed(String name, ExpressionContext expression, Typed value) {
        return Attribute.of(name, value).risingWith(clockOf(expression, value.type()));
    }

    /** The field of times that a time is made from alone, as a day is. Null if there is none. */
    private @Nullable Field clockOf(ExpressionContext expression, SqlType type) {
        if (type != SqlType.TIME
                || Trees.descendants(expression, OverContext.class).findAny().isPresent()) {
            return null;
        }
        // A unit such as DAY reads like a column, too.
        List<ColumnContext> columns = Trees.descendants(expression, ColumnContext.class)
                .filter(column -> input.find(column.field) != null || aliasedBy(column) != null)
                .toList();
        if (columns.size() != 1) {
            return null;
        }
        ExpressionContext aliased = aliasedBy(columns.get(0));
        return aliased == null ? find(columns.get(0)).clock : clockOf(aliased, type);
    }

    Attribute find(ColumnContext column) {
        checkQualifier(column.qualifier);
        return input.require(column.field);
    }

    @Override
    public Typed call(PatternFunction function, CallContext call) {
        throw query.mistake(
                call,
                Names.key(call.name()) + " looks at other rows, so here it "
                        + (windows == null
                                ? "is not supported; " + windowAdvice
                                : "needs a window, such as OVER (PARTITION BY symbol ORDER BY ts)"));
    }

    @Override
    public Typed indicator(CallContext call) {
        throw query.mistake(
                call,
                Names.key(call.name())
                        + " is an indicator, which goes in --if or --show, or in a query's DEFINE or MEASURES");
    }

    @Override
    public Typed window(CallContext call) {
        if (windows == null) {
            throw query.mistake(call.over(), "a window function is not supported here; " + windowAdvice);
        }
        return windows.compile(call, windows.shape(call.over()), this);
    }

    void checkQualifier(@Nullable NameContext qualifier) {
        if (qualifier != null && tableName != null && !Names.key(qualifier).equals(Names.key(tableName))) {
            throw query.mistake(
                    qualifier,
                    "unknown table " + SafeText.quote(Names.of(qualifier))
                            + (tableName.isEmpty()
                                    ? "; the rows here have no name"
                                    : "; the rows here are called " + SafeText.quote(tableName))
                            + ", and pattern variables are seen only inside MATCH_RECOGNIZE");
        }
    }
}
