package io.tickgrep.read.value;

import io.tickgrep.data.table.Decimals;
import io.tickgrep.read.value.TimeStyle.Kind;
import java.time.LocalDate;
import java.time.Month;
import java.time.Year;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** Reads a date in any of the usual spellings, and the time of day after it. */
public final class CalendarParser extends TimeParser {
    private static final String[] MONTHS =
            "january february march april may june july august september october november december".split(" ", -1);
    private static final String[] WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday".split(" ", -1);
    private static final String BETWEEN_PARTS = "-/., 年月";
    private static final int FIRST_SHORT_YEAR = 1950;
    private static final int FRACTION_DIGITS = 9;

    private final Kind order;
    private final Cursor cursor = new Cursor();
    private final Clock clock = new Clock();

    /** Most rows have the date of the row before. */
    private int lastDate = -1;

    private long day;

    public CalendarParser(Kind order, @Nullable ZoneId zone) {
        super(zone);
        this.order = order;
    }

    @Override
    public boolean parse(char[] text, int start, int end) {
        if (parseIso(text, start, end)) {
            return true;
        }
        cursor.reset(text, start, end);
        if (!readDate()) {
            return false;
        }
        cursor.take('日');
        if (cursor.isAtEnd()) {
            return setDate(day);
        }
        cursor.skipAny("T ,-_:;D");
        return clock.read(cursor) && set(day, clock);
    }

    /** The commonest spelling by far, read by position: yyyy-MM-dd, and perhaps THH:mm:ss, a fraction and a Z. */
    public boolean parseIso(char[] text, int start, int end) {
        if ((end - start != 10 && end - start < 19) || !readIsoDate(text, start)) {
            return false;
        }
        if (end - start == 10) {
            return setDate(day);
        }
        int hour = pair(text, start + 11);
        int minute = pair(text, start + 14);
        int second = pair(text, start + 17);
        if ((hour | minute | second) < 0
                || hour > 23
                || minute > 59
                || second > 59
                || (text[start + 10] != 'T' && text[start + 10] != ' ')
                || text[start + 13] != ':'
                || text[start + 16] != ':') {
            return false;
        }
        int at = start + 19;
        int nano = 0;
        if (at + 1 < end && text[at] == '.' && isDigit(text[at + 1])) {
            int places = FRACTION_DIGITS;
            for (at++; at < end && places > 0 && isDigit(text[at]); at++, places--) {
                nano = nano * 10 + (text[at] - '0');
            }
            nano *= (int) Decimals.powerOfTen(places);
        }
        boolean utc = at == end - 1 && text[at] == 'Z';
        if (at < end && !utc) {
            return false;
        }
        long local = day * DAY_SECONDS + hour * 3600L + minute * 60L + second;
        return utc ? setInstant(local, nano, 0) : setLocal(local, nano);
    }

    private boolean readIsoDate(char[] text, int start) {
        int century = pair(text, start);
        int year = pair(text, start + 2);
        int month = pair(text, start + 5);
        int date = pair(text, start + 8);
        return (century | year | month | date) >= 0
                && text[start + 4] == '-'
                && text[start + 7] == '-'
                && setDay(century * 100 + year, month, date);
    }

    private boolean readDate() {
        if (cursor.takeAbbreviation(WEEKDAYS) >= 0) {
            cursor.skipAny(", ");
        }
        int digits = cursor.digitsAhead();
        if (digits >= 8) {
            int year = cursor.takeNumber(4);
            return setDay(year, cursor.takeNumber(2), cursor.takeNumber(2));
        }
        if (digits == 4) {
            int year = cursor.takeNumber(4);
            int month = readMonthName();
            return setDay(year, month > 0 ? month : readSmallNumber(), readSmallNumber());
        }
        if (digits == 0) {
            int month = cursor.takeAbbreviation(MONTHS) + 1;
            int date = readSmallNumber();
            return setDay(readYear(), month, date);
        }
        int first = readSmallNumber();
        int month = readMonthName();
        if (month > 0) {
            return setDay(readYear(), month, first);
        }
        int second = readSmallNumber();
        int year = readYear();
        return order == Kind.DAY_FIRST
                ? setDay(year, second, first)
                : order == Kind.MONTH_FIRST && setDay(year, first, second);
    }

    /** From 1, or 0 if there is none. */
    private int readMonthName() {
        cursor.skipAny(BETWEEN_PARTS);
        return cursor.takeAbbreviation(MONTHS) + 1;
    }

    private int readSmallNumber() {
        cursor.skipAny(BETWEEN_PARTS);
        int digits = cursor.digitsAhead();
        return digits <= 2 ? cursor.takeNumber(digits) : 0;
    }

    private int readYear() {
        cursor.skipAny(BETWEEN_PARTS);
        int digits = cursor.digitsAhead();
        if (digits == 2 && cursor.peekPast(2) != ':') {
            return FIRST_SHORT_YEAR + Math.floorMod(cursor.takeNumber(2) - FIRST_SHORT_YEAR, 100);
        }
        return digits == 4 ? cursor.takeNumber(4) : 0;
    }

    private boolean setDay(int year, int month, int date) {
        int key = (year * 100 + month) * 100 + date;
        if (key != lastDate) {
            if (month < 1 || month > 12 || date < 1 || date > Month.of(month).length(Year.isLeap(year))) {
                return false;
            }
            lastDate = key;
            day = LocalDate.of(year, month, date).toEpochDay();
        }
        return true;
    }

    /** Two digits, or -1. */
    private static int pair(char[] text, int at) {
        return isDigit(text[at]) && isDigit(text[at + 1]) ? (text[at] - '0') * 10 + (text[at + 1] - '0') : -1;
    }

    private static boolean isDigit(char character) {
        return character >= '0' && character <= '9';
    }
}
