package io.tickgrep.read.value;

import io.tickgrep.data.table.Decimals;
import io.tickgrep.data.table.Tag;
import java.util.Set;

/** Reads exact decimals without making objects. The result of a parse that succeeds stays until the next. */
public final class NumberParser {
    private static final long FULL = Decimals.powerOfTen(Decimals.MAX_DIGITS - 1);

    private static final Set<String> CURRENCIES = Set.of(
            "USD EUR GBP JPY CNY RMB CHF CAD AUD NZD HKD SGD INR KRW SEK NOK DKK PLN BRL MXN ZAR RUB TRY".split(" "));

    private final char decimal;
    private final char grouping;

    private long digits;
    private int scale;

    private char[] text = {};
    private int at;
    private int end;

    public NumberParser(DecimalMark mark) {
        decimal = mark.decimal;
        grouping = mark.grouping;
    }

    public long digits() {
        return digits;
    }

    public byte scale() {
        return (byte) scale;
    }

    public boolean parse(char[] characters, int start, int stop) {
        long value = 0;
        int mark = -1;
        int index = start;
        for (; index < stop; index++) {
            char character = characters[index];
            if (isDigit(character)) {
                value = value * 10 + (character - '0');
            } else if (character == decimal && mark < 0) {
                mark = index;
            } else {
                break;
            }
        }
        int count = stop - start - (mark < 0 ? 0 : 1);
        if (index < stop || count == 0 || count > Decimals.MAX_DIGITS) {
            text = characters;
            at = start;
            end = stop;
            return parseDecorated();
        }
        digits = value;
        scale = mark < 0 ? 0 : stop - mark - 1;
        return true;
    }

    /** A number with a sign, a currency, groups of digits or an exponent. */
    private boolean parseDecorated() {
        boolean negative = end - at > 2 && text[at] == '(' && text[end - 1] == ')';
        if (negative) {
            at++;
            end--;
        }
        trimCurrency();
        if (!negative && at < end && (text[at] == '-' || text[at] == '\u2212' || text[at] == '+')) {
            negative = text[at++] != '+';
            trimCurrency();
        }
        digits = 0;
        scale = 0;
        if (!readMantissa() || !readExponent() || at < end || !fitScale()) {
            return false;
        }
        digits = negative ? -digits : digits;
        return true;
    }

    /** Signs such as $ and R$ on either side, and codes such as USD set off by a space. */
    private void trimCurrency() {
        int letters = 0;
        while (letters < 3 && at + letters < end && isCapital(text[at + letters])) {
            letters++;
        }
        if (at + letters < end
                && (isCurrency(text[at + letters]) || (letters == 3 && isSpace(text[at + 3]) && isCode(at)))) {
            at += letters + 1;
        } else if (at < end && isCurrency(text[end - 1])) {
            end--;
        } else if (end - at > 4 && isSpace(text[end - 4]) && isCode(end - 3)) {
            end -= 4;
        }
        while (at < end && isSpace(text[at])) {
            at++;
        }
        while (at < end && isSpace(text[end - 1])) {
            end--;
        }
    }

    private boolean isCode(int start) {
        return CURRENCIES.contains(new String(text, start, 3));
    }

    private boolean readMantissa() {
        int whole = readDigits();
        if (whole < 0 || (isGrouping() && !(whole <= 3 && digits > 0 && readGroups()))) {
            return false;
        }
        if (at == end || text[at] != decimal) {
            return whole > 0;
        }
        at++;
        int fraction = readDigits();
        scale += fraction;
        return fraction >= 0 && whole + fraction > 0;
    }

    /** Groups of three digits; all but the last may have two, as in India. */
    private boolean readGroups() {
        int size = 2;
        while (isGrouping() && (size == 2 || size == 3)) {
            at++;
            size = readDigits();
        }
        return size == 3;
    }

    /** Returns how many there were, or -1 if they do not fit. Zeros that do not fit move into the scale. */
    private int readDigits() {
        int start = at;
        for (; at < end && isDigit(text[at]); at++) {
            if (digits < FULL) {
                digits = digits * 10 + (text[at] - '0');
            } else if (text[at] == '0') {
                scale--;
            } else {
                return -1;
            }
        }
        return at - start;
    }

    private boolean readExponent() {
        if (at == end || (text[at] != 'e' && text[at] != 'E')) {
            return true;
        }
        at++;
        boolean negative = at < end && text[at] == '-';
        if (negative || (at < end && text[at] == '+')) {
            at++;
        }
        int start = at;
        int exponent = 0;
        for (; at < end && at - start < 3 && isDigit(text[at]); at++) {
            exponent = exponent * 10 + (text[at] - '0');
        }
        scale += negative ? exponent : -exponent;
        return at > start;
    }

    private boolean fitScale() {
        for (; scale < 0 && digits < FULL; scale++) {
            digits *= 10;
        }
        for (; scale > Tag.MAX_SCALE && digits % 10 == 0; scale--) {
            digits /= 10;
        }
        return scale >= 0 && scale <= Tag.MAX_SCALE;
    }

    private boolean isGrouping() {
        return at < end && (text[at] == grouping || isSpace(text[at]) || text[at] == '\'' || text[at] == '\u2019');
    }

    private static boolean isDigit(char character) {
        return character >= '0' && character <= '9';
    }

    private static boolean isCapital(char character) {
        return character >= 'A' && character <= 'Z';
    }

    private static boolean isSpace(char character) {
        return Character.isSpaceChar(character);
    }

    private static boolean isCurrency(char character) {
        return Character.getType(character) == Character.CURRENCY_SYMBOL || character == '元' || character == '円';
    }
}
