package io.tickgrep.sql.plan;

import io.tickgrep.sql.grammar.SqlParser.BracketedContext;
import io.tickgrep.sql.grammar.SqlParser.ExpressionContext;
import io.tickgrep.sql.grammar.SqlParser.FactorContext;
import io.tickgrep.sql.grammar.SqlParser.OrderByContext;
import io.tickgrep.sql.grammar.SqlParser.PartitionByContext;
import io.tickgrep.sql.grammar.SqlParser.SortItemContext;
import io.tickgrep.sql.syntax.Names;
import java.util.List;
import java.util.stream.Stream;
import org.antlr.v4.runtime.ParserRuleContext;
import org.jspecify.annotations.Nullable;

/** Looks through the layers of the grammar. */
final class Trees {
    private Trees() {}

    /** What an expression is at heart, such as a column or a call, without brackets or one-item lists round it. */
    static ParserRuleContext core(ParserRuleContext part) {
        if (part instanceof BracketedContext bracketed) {
            return core(bracketed.expression());
        }
        boolean wraps = !(part instanceof FactorContext) && part.getChildCount() == 1;
        return wraps ? core(part.getChild(ParserRuleContext.class, 0)) : part;
    }

    /** Equal for expressions that differ only in spaces, outer brackets and the case of what is not quoted. */
    static String spelling(ParserRuleContext expression) {
        String text = core(expression).getText();
        return text.contains("'") ? text : Names.key(text);
    }

    static List<ExpressionContext> partitionKeys(@Nullable PartitionByContext partition) {
        return partition == null ? List.of() : partition.expression();
    }

    static List<SortItemContext> sortItems(@Nullable OrderByContext order) {
        return order == null ? List.of() : order.sortItem();
    }

    static <T extends ParserRuleContext> Stream<T> descendants(ParserRuleContext part, Class<T> kind) {
        return Stream.concat(
                Stream.of(part).filter(kind::isInstance).map(kind::cast),
                part.getRuleContexts(ParserRuleContext.class).stream().flatMap(child -> descendants(child, kind)));
    }
}
