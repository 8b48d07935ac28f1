package io.tickgrep.sql.syntax;

import io.tickgrep.sql.grammar.SqlLexer;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Recognises SQL that the grammar leaves out, from the token that the parser stopped at. */
final class Unsupported {
    private static final String USE_DUCKDB =
            "use DuckDB for that, on the input first or on the matches that --output found.csv writes";

    /** Work on whole tables, which a database does well. It is no help with what happens inside a match. */
    private static final Set<String> TABLE_WORK = Set.of(
            "JOIN",
            "a second table",
            "a subquery outside FROM",
            "GROUP BY",
            "HAVING",
            "SELECT DISTINCT",
            "UNION",
            "INTERSECT",
            "EXCEPT");

    private static final Map<String, String> SUBSTITUTES = Map.of(
            "ILIKE", "write LOWER(text) LIKE 'small letters'",
            "FILTER", "put a CASE inside the function, as in SUM(CASE WHEN ... THEN price END)",
            "a second statement", "run each on its own");

    private static final Set<String> JOINS = Set.of("JOIN", "INNER", "LEFT", "RIGHT", "FULL", "CROSS", "NATURAL");
    private static final Set<String> KEYWORDS =
            Set.of(("HAVING UNION INTERSECT EXCEPT FILTER ESCAPE ILIKE SEEK INITIAL RECURSIVE VALUES TIES PERCENT"
                            + " CREATE UPDATE DELETE DROP EXPLAIN")
                    .split(" "));
    private static final Map<String, String> PHRASES = Map.of("GROUP", "GROUP BY", "IGNORE", "IGNORE NULLS");

    private Unsupported() {}

    /** Says that a feature is not supported, and what to do in its place if anything would help. */
    static String message(String feature) {
        String advice = TABLE_WORK.contains(feature) ? USE_DUCKDB : SUBSTITUTES.get(feature);
        return feature + " is not supported" + (advice == null ? "" : "; " + advice);
    }

    /** The feature that a word introduces. */
    static @Nullable String byWord(Token token) {
        String word = Names.key(token.getText());
        if (JOINS.contains(word)) {
            return "JOIN";
        }
        return KEYWORDS.contains(word) ? word : PHRASES.get(word);
    }

    /** The feature that a token means after the ones before it. */
    static @Nullable String byPlace(Token found, List<Token> earlier) {
        if (earlier.isEmpty()) {
            return null;
        }
        Token before = earlier.get(earlier.size() - 1);
        if (before.getText().equals(";")) {
            return "a second statement";
        } else if (found.getType() == SqlLexer.SELECT && before.getText().equals("(")) {
            return "a subquery outside FROM";
        } else if (found.getType() == SqlLexer.DISTINCT && before.getType() == SqlLexer.SELECT) {
            return "SELECT DISTINCT";
        } else if (found.getText().equals(",") && follows(earlier, SqlLexer.FROM)) {
            return "a second table";
        }
        return null;
    }

    private static boolean follows(List<Token> earlier, int type) {
        return earlier.stream().skip(Math.max(0, earlier.size() - 3)).anyMatch(token -> token.getType() == type);
    }
}
