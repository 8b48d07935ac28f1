package io.tickgrep.sql.plan;

import io.tickgrep.sql.grammar.SqlParser.BetweenContext;
import io.tickgrep.sql.grammar.SqlParser.CallContext;
import io.tickgrep.sql.grammar.SqlParser.ColumnContext;
import io.tickgrep.sql.grammar.SqlParser.ComparisonContext;
import io.tickgrep.sql.grammar.SqlParser.ConjunctionContext;
import io.tickgrep.sql.grammar.SqlParser.ConstantContext;
import io.tickgrep.sql.grammar.SqlParser.ExpressionContext;
import io.tickgrep.sql.grammar.SqlParser.NameContext;
import io.tickgrep.sql.grammar.SqlParser.NegationContext;
import io.tickgrep.sql.grammar.SqlParser.ProductContext;
import io.tickgrep.sql.grammar.SqlParser.SignedContext;
import io.tickgrep.sql.grammar.SqlParser.StarContext;
import io.tickgrep.sql.grammar.SqlParser.SumContext;
import io.tickgrep.sql.match.Levels;
import io.tickgrep.sql.match.StretchTest;
import io.tickgrep.sql.plan.TypeRules.Alike;
import io.tickgrep.sql.value.Logic;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.antlr.v4.runtime.ParserRuleContext;
import org.jspecify.annotations.Nullable;

/** Finds the parts of one condition that compare a column of the tested row with a level that earlier rows fixed. */
final class LevelFinder {
    private final Compilation query;
    private final MatchScope scope;
    private final BitSet variables = new BitSet();
    private boolean readsMatch;

    private LevelFinder(MatchScope scope) {
        this.scope = scope;
        query = scope.query();
    }

    static Levels of(ExpressionContext condition, MatchScope scope) {
        LevelFinder finder = new LevelFinder(scope);
        StretchTest always = finder.everywhere(true, condition);
        StretchTest never = finder.everywhere(false, condition);
        return new Levels(always, never, finder.variables, finder.readsMatch);
    }

    /** A test of whether the condition is true at every row of a stretch, or at none; null if there is no such test. */
    private @Nullable StretchTest everywhere(boolean truth, ParserRuleContext condition) {
        ParserRuleContext core = Trees.core(condition);
        if (core instanceof ConstantContext constant) {
            return (constant.TRUE() != null) == truth ? (level, stretch) -> true : null;
        } else if (core instanceof ExpressionContext or) {
            return join(
                    !truth,
                    or.conjunction().stream()
                            .<@Nullable StretchTest>map(part -> everywhere(truth, part))
                            .toList());
        } else if (core instanceof ConjunctionContext and) {
            return join(
                    truth,
                    and.negation().stream()
                            .<@Nullable StretchTest>map(part -> everywhere(truth, part))
                            .toList());
        }
        if (!(core instanceof NegationContext negation)) {
            return null;
        }
        if (negation.test() instanceof BetweenContext between && between.NOT() == null) {
            return join(
                    truth,
                    Arrays.<@Nullable StretchTest>asList(
                            compare(truth, negation.sum(), ">=", between.sum(0)),
                            compare(truth, negation.sum(), "<=", between.sum(1))));
        }
        return negation.test() instanceof ComparisonContext comparison
                ? compare(truth, negation.sum(), comparison.operator.getText(), comparison.sum())
                : null;
    }

    private static @Nullable StretchTest join(boolean needsAll, List<@Nullable StretchTest> parts) {
        List<StretchTest> known = new ArrayList<>();
        for (StretchTest part : parts) {
            if (part != null) {
                known.add(part);
            }
        }
        if (needsAll) {
            return known.size() == parts.size() ? StretchTest.all(known) : null;
        }
        return known.isEmpty() ? null : StretchTest.any(known);
    }

    private @Nullable StretchTest compare(boolean truth, SumContext left, String operator, SumContext right) {
        Attribute column = List.of("<", "<=", ">", ">=").contains(operator) ? mover(List.of(left, right)) : null;
        if (column == null) {
            return null;
        }
        for (SumContext side : List.of(left, right)) {
            Trees.descendants(side, ColumnContext.class).filter(this::isFixed).forEach(fixed -> note(fixed.qualifier));
            Trees.descendants(side, StarContext.class).forEach(star -> note(star.name()));
        }
        CostTally.Mark before = query.tally().mark();
        Alike sides = query.types().compared(List.of(query.compile(left, scope), query.compile(right, scope)));
        readsMatch |= query.tally().readsMatchSince(before);
        return query.bindings()
                .extremesOf(scope.arrangement().rows().slotOf(column))
                .isEverywhere(truth, Logic.compare(sides.get(0), operator, sides.get(1)));
    }

    private void note(@Nullable NameContext variable) {
        if (variable != null) {
            variables.or(query.variables().members(variable));
        }
    }

    /** The column that the parts move with, in one direction, if just one of them moves. */
    private @Nullable Attribute mover(List<? extends ParserRuleContext> parts) {
        List<? extends ParserRuleContext> moving =
                parts.stream().filter(part -> !isFixed(part)).toList();
        ParserRuleContext core = moving.size() == 1 ? Trees.core(moving.get(0)) : null;
        if (core instanceof SumContext sum) {
            return sum.operators.stream().anyMatch(sign -> sign.getText().equals("||")) ? null : mover(sum.product());
        } else if (core instanceof ProductContext product) {
            boolean steady = IntStream.range(0, product.operators.size()).allMatch(index -> {
                String sign = product.operators.get(index).getText();
                return sign.equals("*") || (sign.equals("/") && isFixed(product.converted(index + 1)));
            });
            return steady ? mover(product.converted()) : null;
        } else if (core instanceof SignedContext signed) {
            return mover(List.of(signed.factor()));
        }
        Arrangement arrangement = scope.arrangement();
        Attribute found =
                core instanceof ColumnContext column ? arrangement.rows().find(column.field) : null;
        return found != null
                        && (found.type == SqlType.NUMBER || found.type == SqlType.TIME)
                        && arrangement.partition().stream()
                                .noneMatch(key -> key.attribute().equals(found))
                ? found
                : null;
    }

    /** Whether it is the same whichever row is tested, as long as its variables get no more rows. */
    private boolean isFixed(ParserRuleContext part) {
        if (part instanceof ColumnContext column) {
            return isOther(column.qualifier);
        } else if (part instanceof StarContext star) {
            return isOther(star.name());
        }
        PatternFunction function = PatternFunction.calledBy(part);
        if (part instanceof CallContext call && (function != null || IndicatorCalls.calledBy(call) != null)) {
            if (function == PatternFunction.FIRST
                    && call.expression().size() == 1
                    && Trees.core(call.expression(0)) instanceof ColumnContext column
                    && column.qualifier == null) {
                return true;
            }
            if (call.over() != null
                    || (call.star() == null
                            && Trees.descendants(call, ColumnContext.class)
                                    .findAny()
                                    .isEmpty())) {
                return false;
            }
        }
        return part.getRuleContexts(ParserRuleContext.class).stream().allMatch(this::isFixed);
    }

    private boolean isOther(@Nullable NameContext variable) {
        return variable != null && !query.variables().members(variable).get(scope.defined());
    }
}
