package io.tickgrep.sql.plan;

import io.tickgrep.sql.grammar.SqlBaseVisitor;
import io.tickgrep.sql.grammar.SqlParser;
import io.tickgrep.sql.grammar.SqlParser.BetweenContext;
import io.tickgrep.sql.grammar.SqlParser.CallContext;
import io.tickgrep.sql.grammar.SqlParser.CaseContext;
import io.tickgrep.sql.grammar.SqlParser.CastContext;
import io.tickgrep.sql.grammar.SqlParser.ColumnContext;
import io.tickgrep.sql.grammar.SqlParser.ComparisonContext;
import io.tickgrep.sql.grammar.SqlParser.ConjunctionContext;
import io.tickgrep.sql.grammar.SqlParser.ConstantContext;
import io.tickgrep.sql.grammar.SqlParser.ConversionContext;
import io.tickgrep.sql.grammar.SqlParser.ConvertedContext;
import io.tickgrep.sql.grammar.SqlParser.DistinctContext;
import io.tickgrep.sql.grammar.SqlParser.DurationContext;
import io.tickgrep.sql.grammar.SqlParser.ExpressionContext;
import io.tickgrep.sql.grammar.SqlParser.ExtractContext;
import io.tickgrep.sql.grammar.SqlParser.InContext;
import io.tickgrep.sql.grammar.SqlParser.IsContext;
import io.tickgrep.sql.grammar.SqlParser.LikeContext;
import io.tickgrep.sql.grammar.SqlParser.NegationContext;
import io.tickgrep.sql.grammar.SqlParser.NumberContext;
import io.tickgrep.sql.grammar.SqlParser.ProductContext;
import io.tickgrep.sql.grammar.SqlParser.SignedContext;
import io.tickgrep.sql.grammar.SqlParser.SumContext;
import io.tickgrep.sql.grammar.SqlParser.TestContext;
import io.tickgrep.sql.grammar.SqlParser.TextContext;
import io.tickgrep.sql.grammar.SqlParser.TimeContext;
import io.tickgrep.sql.match.Cell;
import io.tickgrep.sql.plan.TypeRules.Alike;
import io.tickgrep.sql.syntax.Names;
import io.tickgrep.sql.value.Arithmetic;
import io.tickgrep.sql.value.Expression;
import io.tickgrep.sql.value.Logic;
import io.tickgrep.sql.value.Times;
import io.tickgrep.sql.value.Transform;
import io.tickgrep.sql.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.antlr.v4.runtime.ParserRuleContext;

/** Compiles the parts of an expression that mean the same everywhere, and leaves the rest to its {@link Scope}. */
final class ExpressionCompiler extends SqlBaseVisitor<Typed> {
    private static final int MOST_CONVERSIONS = 8;

    private final Compilation query;
    private final TypeRules types;
    private final Scope scope;

    ExpressionCompiler(Compilation query, Scope scope) {
        this.query = query;
        this.scope = scope;
        types = query.types();
    }

    Typed compile(ParserRuleContext expression) {
        query.tally().countOperation();
        ParserRuleContext core = Trees.core(expression);
        Typed known = scope.known(core);
        return known == null ? core.accept(this) : known;
    }

    @Override
    public Typed visitExpression(ExpressionContext or) {
        return junction(or, true, or.conjunction());
    }

    @Override
    public Typed visitConjunction(ConjunctionContext and) {
        return junction(and, false, and.negation());
    }

    @Override
    public Typed visitNegation(NegationContext negation) {
        if (negation.NOT() != null) {
            return new Typed(negation, SqlType.BOOLEAN, Logic.not(condition(negation.negation())));
        }
        Expression test = test(compile(negation.sum()), negation.test());
        boolean negated = negation.test().getToken(SqlParser.NOT, 0) != null;
        return new Typed(negation, SqlType.BOOLEAN, negated ? Logic.not(test) : test);
    }

    @Override
    public Typed visitSum(SumContext sum) {
        return Operators.chain(query, sum, compileAll(sum.product()), sum.operators);
    }

    @Override
    public Typed visitProduct(ProductContext product) {
        return Operators.chain(query, product, compileAll(product.converted()), product.operators);
    }

    @Override
    public Typed visitConverted(ConvertedContext converted) {
        if (converted.conversion().size() > MOST_CONVERSIONS) {
            throw query.mistake(converted, "a value may have at most " + MOST_CONVERSIONS + " conversions in a row");
        }
        Typed value = compile(converted.factor());
        for (ConversionContext conversion : converted.conversion()) {
            value = new Conversions(query).convert(converted, conversion, value);
        }
        return value;
    }

    @Override
    public Typed visitSigned(SignedContext signed) {
        Typed operand = compile(signed.factor());
        SqlType type = operand.type() == SqlType.INTERVAL ? SqlType.INTERVAL : SqlType.NUMBER;
        Expression value = types.require(operand, type);
        Transform negate = type == SqlType.INTERVAL ? Times::negate : Arithmetic::negate;
        return new Typed(signed, type, signed.sign.getText().equals("-") ? negate.of(value) : value);
    }

    @Override
    public Typed visitNumber(NumberContext number) {
        return query.literals().number(number);
    }

    @Override
    public Typed visitText(TextContext text) {
        return Literals.constant(text, SqlType.TEXT, new Value().setText(Names.unquoted(text.getStart())));
    }

    @Override
    public Typed visitConstant(ConstantContext constant) {
        return constant.NULL() != null
                ? Literals.constant(constant, SqlType.NULL, Value.NULL)
                : Literals.constant(constant, SqlType.BOOLEAN, Value.of(constant.TRUE() != null));
    }

    @Override
    public Typed visitDuration(DurationContext duration) {
        return Literals.constant(duration, SqlType.INTERVAL, query.literals().interval(duration.interval()));
    }

    @Override
    public Typed visitTime(TimeContext time) {
        return query.literals().time(time);
    }

    @Override
    public Typed visitCase(CaseContext choice) {
        List<Typed> whens =
                compileAll(choice.branch().stream().map(branch -> branch.when).toList());
        Alike tests;
        if (choice.subject == null) {
            whens.forEach(when -> types.require(when, SqlType.BOOLEAN));
            tests = alike(Literals.constant(choice, SqlType.BOOLEAN, Value.TRUE), whens);
        } else {
            tests = alike(compile(choice.subject), whens);
        }
        List<Typed> thens = new ArrayList<>(
                compileAll(choice.branch().stream().map(branch -> branch.then).toList()));
        thens.add(
                choice.otherwise == null
                        ? Literals.constant(choice, SqlType.NULL, Value.NULL)
                        : compile(choice.otherwise));
        Alike outcomes = types.alike(thens);
        return new Typed(choice, outcomes.type(), Logic.choose(tests.get(0), tests.rest(), outcomes.expressions()));
    }

    @Override
    public Typed visitCast(CastContext cast) {
        return new Conversions(query).cast(cast, compile(cast.expression()));
    }

    @Override
    public Typed visitExtract(ExtractContext extract) {
        return new Conversions(query).extract(extract, Names.of(extract.name()), compile(extract.expression()));
    }

    @Override
    public Typed visitCall(CallContext call) {
        PatternFunction function = PatternFunction.calledBy(call);
        if (call.over() != null) {
            return scope.window(call);
        }
        // First, so that a function that does not exist is what gets the blame.
        Typed compiled = IndicatorCalls.calledBy(call) != null
                ? scope.indicator(call)
                : function == null ? new ScalarCall(query, scope, call).compile() : scope.call(function, call);
        if ((call.RUNNING() != null || call.FINAL() != null) && (function == null || !function.takesRunningOrFinal())) {
            throw query.mistake(call, "RUNNING and FINAL go only before FIRST, LAST or an aggregate");
        }
        if (call.DISTINCT() != null && (function == null || !function.isAggregate())) {
            throw query.mistake(call, Names.key(call.name()) + " cannot take DISTINCT");
        }
        if (!call.orderBy().isEmpty() && function != PatternFunction.ARRAY_AGG && function != PatternFunction.LISTAGG) {
            throw query.mistake(call.orderBy(0), Names.key(call.name()) + " cannot take ORDER BY");
        }
        return compiled;
    }

    @Override
    public Typed visitColumn(ColumnContext column) {
        return scope.column(column);
    }

    List<Typed> compileAll(List<? extends ParserRuleContext> expressions) {
        List<Typed> compiled = new ArrayList<>();
        for (ParserRuleContext expression : expressions) {
            compiled.add(compile(expression));
        }
        return compiled;
    }

    private Expression condition(ParserRuleContext expression) {
        return types.require(compile(expression), SqlType.BOOLEAN);
    }

    /** Operands that cannot fail and see only fixed rows go first: what they settle holds for every start. */
    private Typed junction(ParserRuleContext where, boolean settledBy, List<? extends ParserRuleContext> parts) {
        List<Expression> operands = new ArrayList<>();
        int plain = 0;
        for (ParserRuleContext part : parts) {
            CostTally.Mark before = query.tally().mark();
            Expression operand = condition(part);
            boolean waits =
                    query.tally().readsMatchSince(before) || query.tally().isRiskySince(before);
            operands.add(waits ? operands.size() : plain++, operand);
        }
        return new Typed(
                where,
                SqlType.BOOLEAN,
                Logic.junction(settledBy, operands, query.probes().reads()));
    }

    /** The test without its NOT. */
    private Expression test(Typed subject, TestContext test) {
        if (test instanceof ComparisonContext comparison) {
            boolean orders = !List.of("=", "<>", "!=").contains(comparison.operator.getText());
            List<Typed> both = List.of(subject, compile(comparison.sum()));
            Alike sides = types.compared(orders ? types.noteOrdered(both) : both);
            return Cell.compare(sides.get(0), comparison.operator.getText(), sides.get(1));
        } else if (test instanceof BetweenContext between) {
            Alike parts = types.compared(
                    types.noteOrdered(List.of(subject, compile(between.sum(0)), compile(between.sum(1)))));
            return Logic.between(parts.get(0), parts.get(1), parts.get(2));
        } else if (test instanceof InContext in) {
            Alike parts = alike(subject, compileAll(in.expression()));
            return Logic.in(parts.get(0), parts.rest());
        } else if (test instanceof LikeContext like) {
            query.tally().countRisk();
            return Logic.like(types.require(subject, SqlType.TEXT), Names.unquoted(like.getStop()));
        } else if (test instanceof DistinctContext distinct) {
            Alike sides = alike(subject, List.of(compile(distinct.sum())));
            return Logic.not(Logic.same(sides.get(0), sides.get(1)));
        }
        IsContext is = (IsContext) test;
        return is.NULL() != null
                ? Logic.same(subject.expression(), row -> Value.NULL)
                : Logic.same(types.require(subject, SqlType.BOOLEAN), constant(Value.of(is.TRUE() != null)));
    }

    private static Expression constant(Value value) {
        return row -> value;
    }

    private Alike alike(Typed first, List<Typed> others) {
        return types.compared(Stream.concat(Stream.of(first), others.stream()).toList());
    }
}
