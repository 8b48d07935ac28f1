package io.tickgrep.sql.plan;

import io.tickgrep.sql.grammar.SqlParser.ColumnContext;
import io.tickgrep.sql.grammar.SqlParser.ComparisonContext;
import io.tickgrep.sql.grammar.SqlParser.ExpressionContext;
import io.tickgrep.sql.grammar.SqlParser.IsContext;
import io.tickgrep.sql.grammar.SqlParser.NegationContext;
import io.tickgrep.sql.syntax.Names;
import io.tickgrep.sql.syntax.Parsing;
import io.tickgrep.sql.syntax.QueryText;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.antlr.v4.runtime.ParserRuleContext;

/** Finds the columns of which a condition asks more than how they compare with zero, or whether they are NULL. */
public final class MeasuredNames {
    private MeasuredNames() {}

    /** Each as its {@link Names#key}. */
    public static Set<String> in(QueryText source) {
        ExpressionContext condition = Parsing.parseCondition(source);
        Set<ParserRuleContext> exempt = Trees.descendants(condition, NegationContext.class)
                .flatMap(MeasuredNames::testedForZero)
                .map(Trees::core)
                .collect(Collectors.toSet());
        return Trees.descendants(condition, ColumnContext.class)
                .filter(column -> !exempt.contains(column))
                .map(column -> Names.key(column.field))
                .collect(Collectors.toSet());
    }

    private static Stream<ParserRuleContext> testedForZero(NegationContext test) {
        if (test.test() instanceof ComparisonContext comparison && (isZero(test.sum()) || isZero(comparison.sum()))) {
            return Stream.of(test.sum(), comparison.sum());
        }
        return test.test() instanceof IsContext ? Stream.of(test.sum()) : Stream.empty();
    }

    private static boolean isZero(ParserRuleContext value) {
        return Trees.spelling(value).matches("[0.]+");
    }
}
