package io.tickgrep.sql.syntax;

import io.tickgrep.fault.BadUsage;
import io.tickgrep.fault.SafeText;
import io.tickgrep.sql.grammar.SqlLexer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.antlr.v4.runtime.BaseErrorListener;
import org.antlr.v4.runtime.BufferedTokenStream;
import org.antlr.v4.runtime.NoViableAltException;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Recognizer;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.misc.IntervalSet;
import org.jspecify.annotations.Nullable;

/** Stops the parser at its first error, and says what is wrong in the user's terms. */
final class SyntaxErrors extends BaseErrorListener {
    private static final int MOST_EXPECTED = 8;
    private static final String QUOTE_NAME = "a name with spaces or signs goes in double quotes";

    /** How far the parser can get into a clause that it took for a name. */
    private static final int LOOK_BACK = 8;

    private static final Set<String> CLAUSES =
            Set.of("FROM", "ORDER", "MEASURES", "ONE", "ALL", "AFTER", "PATTERN", "DEFINE", ")");

    private final QueryText source;

    SyntaxErrors(QueryText source) {
        this.source = source;
    }

    @Override
    public void syntaxError(
            Recognizer<?, ?> recognizer,
            Object offending,
            int line,
            int column,
            String message,
            @Nullable RecognitionException cause) {
        Parser parser = (Parser) recognizer;
        Token found = (Token) offending;
        BufferedTokenStream stream = (BufferedTokenStream) parser.getTokenStream();
        stream.fill();
        List<Token> earlier = stream.getTokens().subList(0, found.getTokenIndex());
        Token before = earlier.isEmpty() ? found : earlier.get(earlier.size() - 1);
        if (found.getType() == SqlLexer.STRAY || found.getType() == SqlLexer.OPEN_COMMENT) {
            throw source.mistake(found, stray(found.getText()));
        }
        if (found.getType() == SqlLexer.MATCH_RECOGNIZE
                && earlier.stream().anyMatch(token -> token.getType() == SqlLexer.WHERE)) {
            throw source.mistake(
                    found, "to filter rows first, write FROM (SELECT * FROM ticks WHERE ...) MATCH_RECOGNIZE");
        }
        refuseUnsupported(found, before, earlier);
        refuseAngledName(found.getTokenIndex(), stream.getTokens());
        refusePunctuation(found.getTokenIndex(), stream.getTokens());
        // After looking ahead, the parser knows only what it expected several tokens back.
        boolean lookedAhead = cause instanceof NoViableAltException dead && !found.equals(dead.getStartToken());
        IntervalSet expected = cause == null ? parser.getExpectedTokens() : cause.getExpectedTokens();
        throw unexpected(found, before, lookedAhead ? new IntervalSet() : expected);
    }

    private static String stray(String text) {
        return switch (text) {
            case "'", "\"", "`" -> "this quote is never closed";
            case "/*" -> "this comment is never closed";
            case "‘", "’", "“", "”" -> "this is a curly quote; write 'text' and \"names\" with straight ones";
            case "[" -> "unexpected \"[\"; " + QUOTE_NAME;
            default -> "unexpected character " + SafeText.quote(text);
        };
    }

    private void refuseUnsupported(Token found, Token before, List<Token> earlier) {
        // The word before may have passed for an alias.
        refuse(before, Unsupported.byWord(before));
        refuse(found, Unsupported.byWord(found));
        refuse(found, Unsupported.byPlace(found, earlier));
    }

    private void refuse(Token where, @Nullable String feature) {
        if (feature != null) {
            throw source.mistake(where, Unsupported.message(feature));
        }
    }

    /** Some vendors call their columns {@code <CLOSE>} and the like. */
    private void refuseAngledName(int found, List<Token> tokens) {
        String written =
                tokens.stream().skip(found).limit(3).map(Token::getText).collect(Collectors.joining());
        if (written.matches("<\\w+>=?") && !written.endsWith("<EOF>")) {
            throw source.mistake(tokens.get(found), QUOTE_NAME + ": " + SafeText.quote(written.replace("=", "")));
        }
    }

    /** Most keywords can be names, so a wrong comma or bracket shows only a few tokens later. */
    private void refusePunctuation(int found, List<Token> tokens) {
        for (int index = found; index > Math.max(0, found - LOOK_BACK); index--) {
            Token token = tokens.get(index);
            if (tokens.get(index - 1).getText().equals(",") && CLAUSES.contains(Names.key(token.getText()))) {
                throw source.mistake(token, "there is a comma too many before " + describe(token));
            }
        }
        if (tokens.get(found).getType() == SqlLexer.AS
                && tokens.get(Math.max(0, found - 2)).getType() == SqlLexer.DEFINE) {
            throw source.mistake(tokens.get(found - 2), "a \")\" is missing before DEFINE");
        }
        if (tokens.get(found).getType() == SqlLexer.WORD
                && tokens.get(found + 1).getType() == SqlLexer.AS) {
            throw source.mistake(tokens.get(found), "a comma is missing before " + describe(tokens.get(found)));
        }
    }

    private BadUsage unexpected(Token found, Token before, IntervalSet expected) {
        for (Token token : List.of(found, before)) {
            Optional<String> keyword = misspeltKeyword(token, token.equals(found) ? expected : new IntervalSet());
            if (keyword.isPresent()) {
                return source.mistake(token, "unexpected " + describe(token) + "; did you mean " + keyword.get() + "?");
            }
        }
        String message = "unexpected " + describe(found);
        List<String> choices = choices(expected);
        if (!choices.isEmpty() && choices.size() <= MOST_EXPECTED) {
            message += "; expected " + String.join(" or ", choices);
        }
        if (expected.contains(SqlLexer.QUOTED) && isKeyword(found.getType())) {
            message += " (to use a keyword as a name, put it in double quotes)";
        } else if (found.getType() == SqlLexer.WORD && before.getType() == SqlLexer.WORD) {
            message += " (" + QUOTE_NAME + ")";
        }
        return source.mistake(found, message);
    }

    /** A short word is near too many keywords to guess at, unless the keyword is expected there. */
    private static Optional<String> misspeltKeyword(Token token, IntervalSet expected) {
        List<String> keywords = new ArrayList<>();
        for (int type = SqlLexer.AFTER; isKeyword(type); type++) {
            boolean onlyAsKeyword = expected.contains(type) && !expected.contains(SqlLexer.WORD);
            if (onlyAsKeyword || (token.getText().length() > 4 && spell(type).length() > 5)) {
                keywords.add(spell(type));
            }
        }
        return token.getType() == SqlLexer.WORD ? Names.nearest(token.getText(), keywords) : Optional.empty();
    }

    private static List<String> choices(IntervalSet expected) {
        if (expected.contains(SqlLexer.CASE)) {
            return List.of("an expression");
        }
        boolean takesName = expected.contains(SqlLexer.QUOTED);
        return expected.toList().stream()
                .filter(type -> !takesName || !isKeyword(type) || type == SqlLexer.MATCH_RECOGNIZE)
                .map(SyntaxErrors::spell)
                .distinct()
                .toList();
    }

    /** The grammar lists the keywords together, in alphabetical order. */
    private static boolean isKeyword(int type) {
        return type >= SqlLexer.AFTER && type <= SqlLexer.WITHIN;
    }

    private static String describe(Token token) {
        return token.getType() == Token.EOF ? "end of the query" : SafeText.quote(token.getText());
    }

    private static String spell(int type) {
        return switch (type) {
            case Token.EOF -> "the end of the query";
            case SqlLexer.WORD, SqlLexer.QUOTED -> "a name";
            case SqlLexer.NUMBER -> "a number";
            case SqlLexer.STRING -> "a 'text'";
            default -> SqlLexer.VOCABULARY.getDisplayName(type).replace("'", isKeyword(type) ? "" : "\"");
        };
    }
}
