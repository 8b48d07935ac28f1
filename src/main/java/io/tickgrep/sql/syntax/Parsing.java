package io.tickgrep.sql.syntax;

import io.tickgrep.fault.BadUsage;
import io.tickgrep.fault.Counts;
import io.tickgrep.fault.SafeText;
import io.tickgrep.sql.grammar.SqlLexer;
import io.tickgrep.sql.grammar.SqlParser;
import io.tickgrep.sql.grammar.SqlParser.ExpressionContext;
import io.tickgrep.sql.grammar.SqlParser.QueryContext;
import io.tickgrep.sql.grammar.SqlParser.SelectItemContext;
import java.util.List;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ParserRuleContext;

/** Parses a query whose size and depth are within the limits, so that later stages can recurse freely. */
public final class Parsing {
    public static final int MAX_CHARACTERS = 100_000;
    public static final int MAX_NESTING = 50;

    private Parsing() {}

    static QueryContext parse(QueryText source) {
        return parser(source).query();
    }

    public static ExpressionContext parseCondition(QueryText source) {
        return parser(source).filter().expression();
    }

    public static List<SelectItemContext> parseColumns(QueryText source) {
        return parser(source).shown().selectItem();
    }

    private static SqlParser parser(QueryText source) {
        if (source.text().length() > MAX_CHARACTERS) {
            throw new BadUsage(SafeText.escape(source.name()) + ": the query is longer than the limit of "
                    + Counts.of(MAX_CHARACTERS, "character"));
        }
        SqlParser parser = new ShallowParser(source);
        parser.removeErrorListeners();
        parser.addErrorListener(new SyntaxErrors(source));
        return parser;
    }

    private static final class ShallowParser extends SqlParser {
        private final QueryText source;

        ShallowParser(QueryText source) {
            super(new CommonTokenStream(new SqlLexer(CharStreams.fromString(source.text()))));
            this.source = source;
        }

        @Override
        public void enterRule(ParserRuleContext context, int state, int rule) {
            super.enterRule(context, state, rule);
            // Every cycle in the grammar passes through one of these rules.
            boolean nests =
                    rule == RULE_factor || rule == RULE_negation || rule == RULE_element || rule == RULE_statement;
            if (nests && enclosing(context, rule) > MAX_NESTING) {
                throw source.mistake(
                        context, "the query is nested deeper than the limit of " + MAX_NESTING + " levels");
            }
        }

        private static int enclosing(ParserRuleContext context, int rule) {
            int count = 0;
            for (ParserRuleContext outer = context.getParent(); outer != null; outer = outer.getParent()) {
                count += outer.getRuleIndex() == rule ? 1 : 0;
            }
            return count;
        }
    }
}
