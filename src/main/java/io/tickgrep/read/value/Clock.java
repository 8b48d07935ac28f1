package io.tickgrep.read.value;

import io.tickgrep.data.table.Decimals;
import java.time.DateTimeException;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Reads a time of day, with its offset or zone if it has one. The result stays until the next parse. */
public final class Clock {
    private static final int NO_OFFSET = Integer.MIN_VALUE;
    private static final int NANO_DIGITS = 9;

    private final Cursor own = new Cursor();
    private final NumberParser counts = new NumberParser(DecimalMark.POINT);

    private int second;
    private int nano;
    private int offset = NO_OFFSET;
    private @Nullable ZoneId region;

    private String lastZoneName = "Z";
    private ZoneId lastZone = ZoneOffset.UTC;

    public static Clock midnight() {
        return new Clock();
    }

    /**
     * Reads a cell that holds nothing else.
     *
     * @param width how many digits a clock without colons has before it loses its leading zeros: 4, 6, 9, 12 or 15
     */
    public boolean parse(char[] text, int start, int end, int width) {
        own.reset(text, start, end);
        int digits = own.digitsAhead();
        if (width > NANO_DIGITS && digits == end - start && digits > 0 && digits < width) {
            own.reset(
                    StringUtils.leftPad(new String(text, start, digits), width, '0')
                            .toCharArray(),
                    0,
                    width);
        }
        if (digits == 0 || digits > width || width > NANO_DIGITS || digits < end - start) {
            return read(own);
        }
        int number = own.takeNumber(digits);
        int whole = switch (width) {
            case 4 -> number * 100;
            case NANO_DIGITS -> number / 1000;
            default -> number;
        };
        nano = width == NANO_DIGITS ? number % 1000 * 1_000_000 : 0;
        return readZone(own) && setSecond(whole / 10_000, whole / 100 % 100, whole % 100);
    }

    public boolean isMidnight() {
        return second == 0 && nano == 0;
    }

    public long sinceMidnight() {
        return second * TimeParser.SECOND + nano;
    }

    public boolean hasZone() {
        return hasOffset() || region != null;
    }

    /** Reads a count since midnight, which may have a fraction, of a unit that has so many nanoseconds. */
    public boolean parseCount(char[] text, int start, int end, int unit) {
        if (!counts.parse(text, start, end) || counts.digits() < 0) {
            return false;
        }
        double nanoseconds = Decimals.approximate(counts.digits(), counts.scale()) * unit;
        // A day has few enough nanoseconds for a double to tell them apart.
        long time = Math.round(nanoseconds);
        second = (int) (time / TimeParser.SECOND);
        nano = (int) (time % TimeParser.SECOND);
        return time <= TimeParser.DAY_SECONDS * TimeParser.SECOND;
    }

    /** On the 24-hour clock, with seconds. */
    public String spell() {
        return DateTimeFormatter.ISO_LOCAL_TIME.format(
                LocalTime.ofSecondOfDay(second).withNano(nano));
    }

    /** Reads all that is left of a cell. */
    boolean read(Cursor cursor) {
        int digits = cursor.digitsAhead();
        int hour;
        int minute;
        int seconds = 0;
        nano = 0;
        if (digits == 1 || digits == 2) {
            hour = cursor.takeNumber(digits);
            char separator = cursor.peek() == '.' && cursor.peekPast(3) == '.' ? '.' : ':';
            if (!cursor.take(separator) || cursor.digitsAhead() != 2) {
                return false;
            }
            minute = cursor.takeNumber(2);
            if (cursor.take(separator)) {
                seconds = cursor.digitsAhead() == 2 ? cursor.takeNumber(2) : -1;
                readFraction(cursor);
            }
        } else if (digits == 4 || digits == 6 || digits == 9 || digits == 12 || digits == 15) {
            hour = cursor.takeNumber(2);
            minute = cursor.takeNumber(2);
            seconds = digits == 4 ? 0 : cursor.takeNumber(2);
            if (digits > 6) {
                takeNanos(cursor);
            } else if (digits == 6) {
                readFraction(cursor);
            }
        } else {
            return false;
        }
        hour = cursor.isAtEnd() ? hour : readHalfOfDay(cursor, hour);
        return setSecond(hour, minute, seconds) && readZone(cursor);
    }

    private void readFraction(Cursor cursor) {
        char mark = cursor.peek();
        // NinjaTrader sets its seven digits off with a space.
        boolean isMark =
                mark == '.' || mark == ',' || mark == ':' || (mark == ' ' && Character.isDigit(cursor.peekPast(7)));
        if (isMark && Character.isDigit(cursor.peekPast(1))) {
            cursor.skip(1);
            // After a colon the digits count milliseconds, and may have lost their leading zeros.
            if (mark == ':' && cursor.digitsAhead() < 3) {
                nano = cursor.takeNumber(cursor.digitsAhead()) * 1_000_000;
            } else {
                takeNanos(cursor);
            }
        }
    }

    private void takeNanos(Cursor cursor) {
        int digits = Math.min(cursor.digitsAhead(), NANO_DIGITS);
        nano = cursor.takeNumber(digits) * (int) Decimals.powerOfTen(NANO_DIGITS - digits);
        cursor.skipAny("0");
    }

    private static int readHalfOfDay(Cursor cursor, int hour) {
        cursor.skipAny(" \u00a0\u202f");
        boolean afternoon = cursor.takeWord("pm");
        if (!afternoon && !cursor.takeWord("am")) {
            return hour;
        }
        return hour > 12 ? -1 : hour % 12 + (afternoon ? 12 : 0);
    }

    private boolean setSecond(int hour, int minute, int seconds) {
        second = hour * 3600 + minute * 60 + seconds;
        boolean endsDay = hour == 24 && minute == 0 && seconds == 0 && nano == 0;
        return hour >= 0 && (hour < 24 || endsDay) && minute < 60 && seconds >= 0 && seconds < 60;
    }

    private boolean readZone(Cursor cursor) {
        offset = NO_OFFSET;
        region = null;
        cursor.skipAny(" ");
        if (cursor.isAtEnd()) {
            return true;
        }
        if (cursor.takeWord("z") || cursor.takeWord("utc") || cursor.takeWord("gmt")) {
            offset = 0;
        }
        if ((cursor.peek() == '+' || cursor.peek() == '-') && !readOffset(cursor)) {
            return false;
        }
        cursor.skipAny(" ");
        if (cursor.isAtEnd()) {
            return true;
        }
        // A name after an offset, as in +01:00[Europe/Paris] or +0000 UTC, adds nothing.
        return hasOffset()
                ? !Character.isDigit(cursor.peek()) && isZoneName(cursor.takeRest())
                : readRegion(cursor.takeRest());
    }

    private static boolean isZoneName(String rest) {
        return rest.endsWith("]")
                || rest.endsWith(")")
                || (rest.length() <= 5 && rest.chars().allMatch(Character::isUpperCase));
    }

    private boolean readOffset(Cursor cursor) {
        int sign = cursor.peek() == '-' ? -1 : 1;
        cursor.skip(1);
        int digits = cursor.digitsAhead();
        if (digits != 1 && digits != 2 && digits != 4) {
            return false;
        }
        int hours = cursor.takeNumber(Math.min(digits, 2));
        int minutes = 0;
        if (digits == 4 || cursor.take(':')) {
            minutes = cursor.digitsAhead() == 2 ? cursor.takeNumber(2) : 60;
        }
        offset = sign * (hours * 3600 + minutes * 60);
        return hours <= 18 && minutes < 60;
    }

    private boolean readRegion(String name) {
        if (!name.equals(lastZoneName)) {
            try {
                lastZone = ZoneId.of(expand(name));
                lastZoneName = name;
            } catch (DateTimeException unknown) {
                return false;
            }
        }
        region = lastZone;
        return true;
    }

    /** Only abbreviations with one meaning: CST, IST and BST each have several. */
    static String expand(String name) {
        return switch (name) {
            case "ET" -> "America/New_York";
            case "EDT" -> "-04:00";
            case "EST", "CDT" -> "-05:00";
            case "MDT" -> "-06:00";
            case "MST", "PDT" -> "-07:00";
            case "PST" -> "-08:00";
            case "CEST" -> "+02:00";
            case "CET" -> "+01:00";
            case "MSK" -> "+03:00";
            case "HKT", "SGT" -> "+08:00";
            case "JST", "KST" -> "+09:00";
            default -> name;
        };
    }

    int second() {
        return second;
    }

    int nano() {
        return nano;
    }

    boolean hasOffset() {
        return offset != NO_OFFSET;
    }

    int offset() {
        return offset;
    }

    @Nullable
    ZoneId region() {
        return region;
    }
}
