package io.tickgrep.sql.plan;

import io.tickgrep.data.table.FieldType;
import io.tickgrep.sql.grammar.SqlParser.CallContext;
import io.tickgrep.sql.grammar.SqlParser.CastContext;
import io.tickgrep.sql.grammar.SqlParser.ColumnContext;
import io.tickgrep.sql.grammar.SqlParser.ConjunctionContext;
import io.tickgrep.sql.grammar.SqlParser.ConversionContext;
import io.tickgrep.sql.grammar.SqlParser.ConvertedContext;
import io.tickgrep.sql.grammar.SqlParser.ExpressionContext;
import io.tickgrep.sql.grammar.SqlParser.ExtractContext;
import io.tickgrep.sql.grammar.SqlParser.FactorContext;
import io.tickgrep.sql.grammar.SqlParser.NegationContext;
import io.tickgrep.sql.grammar.SqlParser.ProductContext;
import io.tickgrep.sql.grammar.SqlParser.SumContext;
import io.tickgrep.sql.syntax.Names;
import io.tickgrep.sql.syntax.Parsing;
import io.tickgrep.sql.syntax.QueryText;
import io.tickgrep.sql.value.Expression;
import io.tickgrep.sql.value.RowFault;
import io.tickgrep.sql.value.Value;
import io.tickgrep.sql.value.WallClock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.antlr.v4.runtime.ParserRuleContext;

/**
 * The parts of --by that read nothing but the date, such as {@code year(ts)}, compiled for one thread. Unlike the whole
 * expression they have a value at every tick, as any of a match's times stands for the tick's. What comes round again,
 * such as the hour, is left out: that can be traded on, so it is a condition like any other.
 */
public final class TimeParts {
    private static final List<Class<? extends ParserRuleContext>> VALUES = List.of(
            ExpressionContext.class,
            ConjunctionContext.class,
            NegationContext.class,
            SumContext.class,
            ProductContext.class,
            ConvertedContext.class,
            FactorContext.class);

    private final Value time = new Value();
    private final SqlType timeType;
    private final WallClock clock;
    private final Set<String> timeNames = new HashSet<>(Set.of(Names.key("ts")));
    private final QueryText shownSource;
    private final Map<String, ExpressionContext> shown = new HashMap<>();
    private final List<Expression> parts = new ArrayList<>();

    /** The texts are known to compile. */
    public TimeParts(ChoiceTexts texts, FieldType timeType, WallClock clock) {
        this.timeType = SqlType.of(timeType);
        this.clock = clock;
        shownSource = QueryText.of(Objects.requireNonNullElse(texts.shown(), ""), "--show");
        if (texts.group() == null) {
            return;
        }
        for (ResultColumn column : texts.results()) {
            if (column.type() == SqlType.TIME && timeType == FieldType.TIME) {
                timeNames.add(Names.key(column.name()));
            } else if (column.type() != this.timeType) {
                timeNames.remove(Names.key(column.name()));
            }
        }
        if (texts.shown() != null) {
            Parsing.parseColumns(shownSource).stream()
                    .filter(item -> item.alias() != null)
                    .forEach(item -> shown.put(Names.key(Names.of(item.alias())), item.expression()));
        }
        QueryText source = QueryText.of(texts.group(), "--by");
        collect(source, Parsing.parseCondition(source));
    }

    public int count() {
        return parts.size();
    }

    /** Good until the next call. */
    public Value evaluate(int part, byte timeTag, long nanoseconds) {
        time.set(timeTag, nanoseconds);
        try {
            return parts.get(part).evaluate(0);
        } catch (RowFault guardedElsewhere) {
            return Value.NULL;
        }
    }

    private void collect(QueryText source, ParserRuleContext part) {
        if (part instanceof ColumnContext column) {
            // A bare time is compared with something else, and sets no period apart.
            ExpressionContext named = shown.remove(Names.key(column.field));
            if (named != null) {
                collect(shownSource, named);
            }
        } else if (readsOneTime(part)) {
            parts.add(Compilation.of(source, clock).compile(part, new AnyTime()).expression());
        } else if (!looksBack(part) && !recurs(part)) {
            part.getRuleContexts(ParserRuleContext.class).forEach(child -> collect(source, child));
        }
    }

    private boolean readsOneTime(ParserRuleContext part) {
        List<String> names = Trees.descendants(part, ColumnContext.class)
                .filter(column -> !isUnit(column))
                .map(column -> Names.key(column.field))
                .distinct()
                .toList();
        return VALUES.stream().anyMatch(kind -> kind.isInstance(part))
                && names.size() == 1
                && timeNames.containsAll(names)
                && readsDate(part)
                && !(Trees.core(part) instanceof ColumnContext)
                && Trees.descendants(part, CallContext.class).noneMatch(TimeParts::looksBack);
    }

    private static boolean readsDate(ParserRuleContext part) {
        return part instanceof ColumnContext column
                ? !isUnit(column)
                : !recurs(part)
                        && part.getRuleContexts(ParserRuleContext.class).stream()
                                .anyMatch(TimeParts::readsDate);
    }

    /** Whether it takes from a time only its place in the year, the week or the day. */
    private static boolean recurs(ParserRuleContext part) {
        String taken = "";
        if (part instanceof CallContext call) {
            taken = Names.key(call.name()).equals("DATE_PART")
                    ? Literals.word(call.expression(0))
                    : Names.of(call.name());
        } else if (part instanceof ExtractContext extract) {
            taken = Names.of(extract.name());
        } else if (part instanceof CastContext cast) {
            taken = cast.WORD(cast.CAST() == null ? 1 : 0).getText();
        } else if (part instanceof ConvertedContext converted
                && !converted.conversion().isEmpty()) {
            ConversionContext last = converted.conversion(converted.conversion().size() - 1);
            taken = last.AT() == null ? last.WORD(0).getText() : "";
        }
        String key = Names.key(taken);
        return key.matches("(TO_)?TIME") || (Conversions.TIME_FIELDS.containsKey(key) && !key.equals("YEAR"));
    }

    /** The bare word in DATE_TRUNC(month, ts) is parsed as a column. */
    private static boolean isUnit(ColumnContext column) {
        ParserRuleContext outer = column.getParent();
        while (outer != null && outer.getChildCount() == 1) {
            outer = outer.getParent();
        }
        return outer instanceof CallContext call
                && TimeFunctions.BY_NAME.containsKey(Names.key(call.name()))
                && call.expression().size() > 1
                && call.expression(0).getStart().equals(column.getStart());
    }

    private static boolean looksBack(ParserRuleContext part) {
        return part instanceof CallContext call && IndicatorCalls.names().contains(Names.key(call.name()));
    }

    /** The parts hold no call that looks at other rows. */
    private final class AnyTime implements Scope {
        @Override
        public Typed column(ColumnContext column) {
            return new Typed(column, timeType, row -> time);
        }

        @Override
        public Typed call(PatternFunction function, CallContext call) {
            return window(call);
        }

        @Override
        public Typed indicator(CallContext call) {
            return window(call);
        }

        @Override
        public Typed window(CallContext call) {
            throw new IllegalStateException("more than a time is read by " + call.getText());
        }
    }
}
