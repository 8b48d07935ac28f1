package io.tickgrep.fault;

import java.util.Locale;

/** Makes text from users' files harmless on a terminal. */
public final class SafeText {
    private static final int LONGEST_QUOTE = 60;

    private SafeText() {}

    /** A value as a message shows it: escaped, cut short and in quotes. */
    public static String quote(String value) {
        if (value.codePointCount(0, value.length()) <= LONGEST_QUOTE) {
            return '"' + escape(value) + '"';
        }
        return '"' + escape(value.substring(0, value.offsetByCodePoints(0, LONGEST_QUOTE))) + "...\"";
    }

    /** Spells out every character that a terminal would act on, line breaks included. */
    public static String escape(String text) {
        StringBuilder escaped = new StringBuilder(text.length());
        for (int index = 0; index < text.length(); index++) {
            char character = text.charAt(index);
            if (isControl(character)) {
                escaped.append(String.format(Locale.ROOT, "\\u%04x", (int) character));
            } else {
                escaped.append(character);
            }
        }
        return escaped.toString();
    }

    /** Control codes, line separators, and the marks that reorder the text round them. */
    private static boolean isControl(char character) {
        return Character.isISOControl(character)
                || (character >= 0x2028 && character <= 0x202e)
                || (character >= 0x2066 && character <= 0x2069);
    }
}
