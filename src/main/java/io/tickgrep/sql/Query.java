package io.tickgrep.sql;

import io.tickgrep.data.table.Field;
import io.tickgrep.sql.plan.Planner;
import io.tickgrep.sql.syntax.Parsing;
import io.tickgrep.sql.syntax.QueryText;
import java.time.ZoneId;
import java.util.List;

/**
 * A MATCH_RECOGNIZE query whose syntax is right. Any mistake in a query is a {@link io.tickgrep.fault.BadUsage} with
 * its line, its column and a caret.
 */
public final class Query {
    public static final int MAX_CHARACTERS = Parsing.MAX_CHARACTERS;

    private final QueryText source;

    private Query(QueryText source) {
        this.source = source;
    }

    /** Checks all that can be checked without the input: the syntax and the limits. */
    public static Query parse(String text, String sourceName) {
        QueryText source = QueryText.of(text, sourceName);
        Planner.check(source);
        return new Query(source);
    }

    /** Checks the names and types against the input's fields. The zone is that of times which have none. */
    public QueryPlan plan(List<Field> fields, ZoneId zone) {
        return new QueryPlan(source, fields, zone, false);
    }

    /** The same, for the rows of one series at a time, which the matcher must itself divide and order. */
    public QueryPlan planSeries(List<Field> fields, ZoneId zone) {
        return new QueryPlan(source, fields, zone, true);
    }
}
