package io.tickgrep.read.file;

import io.tickgrep.data.table.Decimals;
import io.tickgrep.data.table.Tag;
import io.tickgrep.read.value.CalendarParser;
import io.tickgrep.read.value.TextCache;
import io.tickgrep.read.value.TimeStyle;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;

/**
 * Finds the cells of lines that have no quotes. A plain number, an ISO time or a short name is parsed on the way, which
 * is quicker than finding a cell's end and then coming back to it.
 */
final class CellScanner {
    /** How far past the line feed at the end of the text it may look. */
    static final int LOOK_AHEAD = 32;

    private static final long SECOND = TimeUnit.SECONDS.toNanos(1);
    private static final int MINUTE_LENGTH = "1970-01-01T00:00:".length();
    private static final int FRACTION_DIGITS = 9;

    private final char[] text;
    private final char separator;

    /** Any other separator may be part of a time or a number. */
    private final boolean parses;

    private final CalendarParser times = new CalendarParser(TimeStyle.Kind.CALENDAR, null);

    /** Most ticks have the minute of the one before. */
    private final char[] minute = "1970-01-01T00:00:".toCharArray();

    private long minuteStart;

    // Those of the cell in hand.
    private byte tag;
    private long value;

    private byte[] tags = new byte[64];
    private long[] values = new long[64];

    /** A cell's start is in the upper half, and its end in the lower. */
    private int[] bounds = new int[64];

    private int count;

    /** The buffer is shorter than 65,536 characters, and its text ends in a line feed. */
    CellScanner(char[] text, char separator) {
        this.text = text;
        this.separator = separator;
        parses = ",;\t|".indexOf(separator) >= 0;
    }

    /** Adds the cells up to a line end or a quote, and returns where that is. */
    int scanLine(int lineStart) {
        if (text[lineStart] == '\n' || text[lineStart] == '\r') {
            return lineStart;
        }
        for (int start = lineStart; ; ) {
            int end = !isDigit(text[start])
                    ? scanName(start)
                    : text[start + 4] == '-' ? scanTime(start) : scanNumber(start);
            if (parses && end > start && endsCell(text[end])) {
                add(start, end);
            } else {
                end = passCell(start);
            }
            if (text[end] != separator) {
                return end;
            }
            start = end + 1;
        }
    }

    /** Like those below, it returns where the value ends, or else its start. It stops at any space or apostrophe. */
    private int scanName(int start) {
        long code = TextCache.FIRST_CODE;
        int end = start;
        for (char next = text[end]; next > '\'' && next <= '~' && next != separator; next = text[++end]) {
            code = TextCache.nextCode(code, next);
        }
        tag = Tag.TEXT;
        value = end - start <= TextCache.LONGEST_EXACT ? code : 0;
        return end;
    }

    private int scanNumber(int start) {
        int point = scanDigits(start, 0);
        int end = text[point] == '.' ? scanDigits(point + 1, value) : point;
        tag = (byte) Math.max(0, end - point - 1);
        // A zero before another digit may make it a code.
        return end - start > Decimals.MAX_DIGITS || (text[start] == '0' && point - start > 1) ? start : end;
    }

    private int scanDigits(int start, long before) {
        long digits = before;
        int end = start;
        for (int next = text[end] ^ '0'; next < 10; next = text[++end] ^ '0') {
            digits = 10 * digits + next;
        }
        value = digits;
        return end;
    }

    /** Only one in the minute of the last time. */
    private int scanTime(int start) {
        int difference = 0;
        for (int index = 0; index < MINUTE_LENGTH; index++) {
            difference |= text[start + index] ^ minute[index];
        }
        int tens = text[start + MINUTE_LENGTH] ^ '0';
        int ones = text[start + MINUTE_LENGTH + 1] ^ '0';
        if (difference != 0 || tens > 5 || ones > 9) {
            return start;
        }
        int point = start + MINUTE_LENGTH + 2;
        value = 0;
        int end = text[point] == '.' ? scanDigits(point + 1, 0) : point;
        int places = end == point ? 0 : end - point - 1;
        if (places > FRACTION_DIGITS || end == point + 1) {
            return start;
        }
        value = minuteStart + (10 * tens + ones) * SECOND + value * Decimals.powerOfTen(FRACTION_DIGITS - places);
        tag = text[end] == 'Z' ? Tag.INSTANT : Tag.LOCAL_TIME;
        return tag == Tag.INSTANT ? end + 1 : end;
    }

    private int passCell(int start) {
        int end = start;
        while (text[end] > '"' ? text[end] != separator : !endsCell(text[end]) && text[end] != '"') {
            end++;
        }
        int from = TextCells.startAfterPadding(text, start, end);
        int to = TextCells.endBeforePadding(text, from, end);
        boolean isTime = text[from + 4] == '-' && times.parseIso(text, from, to);
        tag = isTime ? times.tag() : Tag.TEXT;
        value = isTime ? times.nanoseconds() : 0;
        if (isTime && tag != Tag.DATE) {
            System.arraycopy(text, from, minute, 0, MINUTE_LENGTH);
            minuteStart = value - Math.floorMod(value, 60 * SECOND);
        }
        add(from, to);
        return end;
    }

    private static boolean isDigit(char character) {
        return (character ^ '0') < 10;
    }

    private boolean endsCell(char character) {
        return character == separator || character == '\n' || character == '\r';
    }

    private void add(int start, int end) {
        int cell = count++;
        if (cell == tags.length) {
            tags = Arrays.copyOf(tags, 2 * cell);
            values = Arrays.copyOf(values, 2 * cell);
            bounds = Arrays.copyOf(bounds, 2 * cell);
        }
        tags[cell] = tag;
        values[cell] = value;
        bounds[cell] = (start << Short.SIZE) | end;
    }

    void clear() {
        count = 0;
    }

    int count() {
        return count;
    }

    int start(int cell) {
        return bounds[cell] >>> Short.SIZE;
    }

    int end(int cell) {
        return (char) bounds[cell];
    }

    ParsedCells every(int stride, int first) {
        return new ParsedCells(tags, values, null, first, stride);
    }
}
