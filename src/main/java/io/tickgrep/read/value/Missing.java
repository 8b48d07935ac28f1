package io.tickgrep.read.value;

import java.nio.CharBuffer;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** The ways in which vendors write that there is no number or time. */
public final class Missing {
    private static final Set<String> WORDS = Set.of(
            "null",
            "nan",
            "n/a",
            "na",
            "#n/a",
            "#n/a n/a",
            "<na>",
            "nat",
            "none",
            "nil",
            "\\n",
            "-",
            "--",
            ".",
            "\u2013",
            "\u2014");
    private static final int LONGEST = 8;
    private static final Pattern LARGEST = Pattern.compile("-?(9223372036[.,]?85477(5807|5808|6000)([.,]0+)?"
            + "|9[.,]22337\\d*[eE]\\+?18|3[.,]4028\\d*[eE]\\+?0?38|1[.,]797\\d*[eE]\\+?308|179769\\d{303}([.,]0+)?)");

    private Missing() {}

    /** Whether it is the largest long, perhaps in billionths, or the largest float or double; with either sign. */
    public static boolean isLargest(char[] text, int start, int end) {
        return end - start > LONGEST
                && "-139".indexOf(text[start]) >= 0
                && LARGEST.matcher(CharBuffer.wrap(text, start, end - start)).matches();
    }

    public static boolean matches(char[] text, int start, int end) {
        if (start == end) {
            return true;
        }
        return end - start <= LONGEST
                && !Character.isDigit(text[end - 1])
                && WORDS.contains(new String(text, start, end - start).toLowerCase(Locale.ROOT));
    }
}
