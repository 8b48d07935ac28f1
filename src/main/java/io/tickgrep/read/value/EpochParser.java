package io.tickgrep.read.value;

import io.tickgrep.data.table.Decimals;
import io.tickgrep.read.value.TimeStyle.Kind;
import java.math.BigDecimal;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** Reads times that are one number: a count since 1970, or a spreadsheet's count of days. */
final class EpochParser extends TimeParser {
    private static final long SMALLEST_RECENT = 100_000_000L;
    private static final int EXCEL_DAYS_BEFORE_1970 = 25_569;
    private static final int LONGEST_NUMBER = 40;

    private final Kind kind;
    private final NumberParser scientific = new NumberParser(DecimalMark.PLAIN);

    EpochParser(Kind kind, @Nullable ZoneId zone) {
        super(zone);
        this.kind = kind;
    }

    @Override
    public boolean parse(char[] text, int start, int end) {
        boolean negative = start < end && text[start] == '-';
        int first = negative ? start + 1 : start;
        int at = first;
        long whole = 0;
        for (; at < end && text[at] >= '0' && text[at] <= '9'; at++) {
            whole = whole * 10 + (text[at] - '0');
        }
        // Nineteen digits that overflow come out negative.
        if (at == first || at - first > 19 || whole < 0 || end - start > LONGEST_NUMBER) {
            return false;
        }
        long billionths = 0;
        if (at < end && (text[at] == '.' || text[at] == ',')) {
            long place = SECOND;
            for (at++; at < end && text[at] >= '0' && text[at] <= '9'; at++) {
                place /= 10;
                billionths += (text[at] - '0') * place;
            }
        }
        if (at < end) {
            return (text[at] == 'E' || text[at] == 'e') && parseScientific(text, start, end);
        }
        return kind == Kind.EXCEL ? !negative && setDays(whole, billionths) : setCount(negative, whole, billionths);
    }

    @Override
    public boolean take(byte stored, long value, int offset) {
        boolean isCount = stored == 0 && value >= 0 && kind != Kind.EXCEL;
        return isCount ? setCount(false, value, 0) : super.take(stored, value, offset);
    }

    private boolean parseScientific(char[] text, int start, int end) {
        if (!scientific.parse(text, start, end)) {
            return false;
        }
        char[] plain = BigDecimal.valueOf(scientific.digits(), scientific.scale())
                .toPlainString()
                .toCharArray();
        return parse(plain, 0, plain.length);
    }

    private boolean setCount(boolean negative, long whole, long billionths) {
        if (kind == Kind.RECENT_EPOCH && whole < SMALLEST_RECENT) {
            return false;
        }
        long perSecond = Decimals.powerOfTen(unitDigits(whole));
        long second = whole / perSecond;
        long nano = (whole % perSecond * SECOND + billionths) / perSecond;
        if (negative && nano > 0) {
            return setInstant(-second - 1, (int) (SECOND - nano), 0);
        }
        return setInstant(negative ? -second : second, (int) nano, 0);
    }

    private int unitDigits(long whole) {
        return switch (kind) {
            case EPOCH_S -> 0;
            case EPOCH_MS -> 3;
            case EPOCH_US -> 6;
            case EPOCH_NS -> 9;
            default -> unitDigitsBySize(whole);
        };
    }

    /** Right for any time more than about three years from 1970. */
    private static int unitDigitsBySize(long whole) {
        int digits = 0;
        while (digits < 9 && whole >= Decimals.powerOfTen(11 + digits)) {
            digits += 3;
        }
        return digits;
    }

    /** A spreadsheet keeps milliseconds at best. */
    private boolean setDays(long whole, long billionths) {
        if (whole > SMALLEST_RECENT) {
            return false;
        }
        long day = whole - EXCEL_DAYS_BEFORE_1970;
        long milliseconds = (billionths * DAY_SECONDS + 500_000) / 1_000_000;
        return billionths == 0
                ? setDate(day)
                : setLocal(day * DAY_SECONDS + milliseconds / 1000, (int) (milliseconds % 1000) * 1_000_000);
    }
}
