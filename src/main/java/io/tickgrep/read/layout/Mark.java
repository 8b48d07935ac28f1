package io.tickgrep.read.layout;

import io.tickgrep.read.value.Missing;
import java.io.Serializable;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A column with a role. For some roles, its codes say whether a row is a price that the market made.
 *
 * @param when null, unless only the cells that match this regex are taken for codes
 */
public record Mark(
        Role role, int column, Set<String> codes, @Nullable String when) implements Serializable {
    private static final Pattern BETWEEN_WORDS =
            Pattern.compile("[^\\p{L}\\p{N}]+0*(?=.)|^0+(?=.)|(?<=\\p{Ll})(?=\\p{Lu})|\\W$");
    private static final Pattern BITS = Pattern.compile("\\p{XDigit}{1,8}");
    private static final Pattern WORD = Pattern.compile("\\p{Ll}|\\p{Lu}{5}");

    /** Whether it parts trades from orders and quotes, rather than good trades from bad. */
    public boolean isAboutEvents() {
        return role == Role.TRADES || role == Role.NOT_TRADES || role == Role.ORDERS;
    }

    public boolean allows(String cell) {
        return Missing.matches(cell.toCharArray(), 0, cell.length()) || hasCode(cell) == (role == Role.TRADES);
    }

    boolean hasCode(String cell) {
        if (role == Role.VOID_LETTERS) {
            return (when == null || cell.matches(when))
                    && !WORD.matcher(cell).find()
                    && codes.stream().anyMatch(cell::contains);
        }
        if (role == Role.UNFINISHED || role == Role.HALTED) {
            // pandas writes 1.0 in a column that has gaps.
            return codes.contains(cell.toLowerCase(Locale.ROOT).replaceFirst("\\.0+$", ""));
        }
        if (role == Role.VOID_BITS) {
            long bits = BITS.matcher(cell).matches() ? Long.parseLong(cell, 16) : 0;
            return codes.stream().anyMatch(place -> (bits >> Integer.parseInt(place) & 1) == 1);
        }
        return BETWEEN_WORDS.splitAsStream(cell).anyMatch(word -> codes.contains(word.toLowerCase(Locale.ROOT)));
    }
}
