package io.tickgrep.sql.plan;

import io.tickgrep.sql.grammar.SqlParser.CallContext;
import io.tickgrep.sql.grammar.SqlParser.ColumnContext;
import org.antlr.v4.runtime.ParserRuleContext;
import org.jspecify.annotations.Nullable;

/** What columns, and functions that look at other rows, mean in one part of a query. */
interface Scope {
    Typed column(ColumnContext column);

    Typed call(PatternFunction function, CallContext call);

    /** A call of an indicator, such as SMA. */
    Typed indicator(CallContext call);

    /** A call with OVER. */
    Typed window(CallContext call);

    /** The value of an expression that was worked out in an earlier step, if this is one. */
    default @Nullable Typed known(ParserRuleContext expression) {
        return null;
    }
}
