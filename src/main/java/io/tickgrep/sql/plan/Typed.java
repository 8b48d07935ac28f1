package io.tickgrep.sql.plan;

import io.tickgrep.data.table.Field;
import io.tickgrep.sql.value.Expression;
import org.antlr.v4.runtime.ParserRuleContext;
import org.jspecify.annotations.Nullable;

/**
 * A compiled expression, with its type and its place in the query.
 *
 * @param origin the field whose cells it passes on untouched, if any; those need not be of the field's type until
 *     something computes with them
 * @param isClassifier whether it passes on the name of a variable
 */
record Typed(
        ParserRuleContext where,
        SqlType type,
        Expression expression,
        @Nullable Field origin,
        boolean isClassifier) {
    Typed(ParserRuleContext where, SqlType type, Expression expression) {
        this(where, type, expression, null, false);
    }

    /** The same values, fetched another way. */
    Typed through(ParserRuleContext outer, Expression fetch) {
        return new Typed(outer, type, fetch, origin, isClassifier);
    }
}
