package io.tickgrep.read.value;

import it.unimi.dsi.fastutil.HashCommon;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Hands out one String for each text that repeats, so that a row's symbol costs no allocation. */
public final class TextCache {
    /** That of the empty text. */
    public static final long FIRST_CODE = 1;

    /** So many ASCII characters fit in a code, which then tells texts apart with no look at their keys. */
    public static final int LONGEST_EXACT = 8;

    /** A column with more texts than fit in these is not worth the look, and would otherwise be held whole. */
    private static final int MOST_SLOTS = 1 << 20;

    /** Sparse, as each collision is a mispredicted branch on every row of that symbol. */
    private static final int SLOTS_PER_TEXT = 16;

    private static final int MOST_PROBES = 16;
    private static final int LONGEST_KEPT = 64;

    private static final Pattern SPACES = Pattern.compile("[ \u00a0\u2007\u202f]+");

    private long[] codes = new long[64];
    private char[][] keys = new char[64][];
    private String[] texts = new String[64];
    private int size;

    public String get(char[] characters, int start, int end) {
        long code = code(characters, start, end);
        int slot = home(code);
        for (int probe = 0; probe < MOST_PROBES && !isFull(); probe++) {
            if (codes[slot] == code
                    && (code > 0 || Arrays.equals(keys[slot], 0, keys[slot].length, characters, start, end))) {
                return texts[slot];
            }
            if (codes[slot] == 0) {
                return add(slot, code, Arrays.copyOfRange(characters, start, end));
            }
            slot = (slot + 1) & (keys.length - 1);
        }
        return composed(characters, start, end);
    }

    /** Positive where no other text has it, and otherwise negative. */
    private static long code(char[] characters, int start, int end) {
        long code = FIRST_CODE;
        int bits = 0;
        for (int index = start; index < end; index++) {
            code = nextCode(code, characters[index]);
            bits |= characters[index];
        }
        return bits < 128 && end - start <= LONGEST_EXACT ? code : code | Long.MIN_VALUE;
    }

    /** The code of a text with one more character. */
    public static long nextCode(long code, char character) {
        return code * 129 + character;
    }

    /** The text with this code, which is that of at most {@link #LONGEST_EXACT} ASCII characters, if it is held. */
    public @Nullable String known(long code) {
        int slot = home(code);
        for (int probe = 1; probe < MOST_PROBES && codes[slot] != code && codes[slot] != 0; probe++) {
            slot = (slot + 1) & (codes.length - 1);
        }
        return codes[slot] == code ? texts[slot] : null;
    }

    /** An accent may be saved in its letter or after it, and a web page's spaces may not break: it is one symbol. */
    private static String composed(char[] characters, int start, int end) {
        String text = new String(characters, start, end - start);
        if (StringUtils.isAsciiPrintable(text)) {
            return text;
        }
        String spaced = SPACES.matcher(text).replaceAll(run -> run.group().isBlank() ? run.group() : " ");
        return Normalizer.normalize(spaced.replace("\u200b", ""), Normalizer.Form.NFC);
    }

    private String add(int slot, long code, char[] key) {
        String text = composed(key, 0, key.length);
        if (key.length <= LONGEST_KEPT) {
            codes[slot] = code;
            keys[slot] = key;
            texts[slot] = text;
            size++;
            if (isFull()) {
                makeSlots(1);
            } else if (SLOTS_PER_TEXT * size > keys.length) {
                grow();
            }
        }
        return text;
    }

    private boolean isFull() {
        return SLOTS_PER_TEXT * size > MOST_SLOTS;
    }

    private void makeSlots(int count) {
        codes = new long[count];
        keys = new char[count][];
        texts = new String[count];
    }

    private void grow() {
        long[] oldCodes = codes;
        char[][] oldKeys = keys;
        String[] oldTexts = texts;
        makeSlots(2 * oldKeys.length);
        for (int old = 0; old < oldKeys.length; old++) {
            if (oldKeys[old] != null) {
                int slot = home(oldCodes[old]);
                while (keys[slot] != null) {
                    slot = (slot + 1) & (keys.length - 1);
                }
                codes[slot] = oldCodes[old];
                keys[slot] = oldKeys[old];
                texts[slot] = oldTexts[old];
            }
        }
    }

    private int home(long code) {
        return (int) (HashCommon.mix(code) & (codes.length - 1));
    }
}
