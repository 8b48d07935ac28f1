package io.tickgrep.data.table;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.math.BigDecimal;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** Spells numbers and times, the same in every locale and zone. Written by hand, as results run to millions. */
public final class Spelling {
    /** No cell without text is spelled longer than this. */
    public static final int MAX_BYTES = Tag.MAX_SCALE + 24;

    private static final long SECOND = 1_000_000_000L;
    private static final long DAY = 86_400 * SECOND;

    /** Shared without a lock: a thread that misses another's entry only makes its own. */
    private static final @Nullable Day[] RECENT_DAYS = new Day[1 << 14];

    private static final VarHandle TWO_BYTES =
            MethodHandles.byteArrayViewVarHandle(short[].class, ByteOrder.LITTLE_ENDIAN);
    /** The two digits of each number below 100. */
    private static final short[] PAIRS = new short[100];

    static {
        for (int number = 0; number < PAIRS.length; number++) {
            PAIRS[number] = (short) (('0' + number / 10) | (('0' + number % 10) << Byte.SIZE));
        }
    }

    private Spelling() {}

    private static final class Day {
        final long number;
        final byte[] text;

        Day(long number) {
            this.number = number;
            text = LocalDate.ofEpochDay(number).toString().getBytes(StandardCharsets.US_ASCII);
        }
    }

    public static String of(byte tag, long value) {
        byte[] bytes = new byte[MAX_BYTES];
        return new String(bytes, 0, write(tag, value, bytes, 0), StandardCharsets.US_ASCII);
    }

    /** Writes a cell without text as ASCII, and returns where it ends. */
    public static int write(byte tag, long value, byte[] bytes, int start) {
        if (Tag.isDecimal(tag)) {
            return writeDecimal(value, tag, bytes, start);
        }
        if (Tag.isTime(tag)) {
            return writeTime(tag, value, bytes, start);
        }
        String text = switch (tag) {
            case Tag.BOOLEAN -> Boolean.toString(value != 0);
            case Tag.INTERVAL ->
                (value < 0 ? "-" : "") + Duration.ofNanos(value).abs();
            default -> "";
        };
        return writeAscii(text, bytes, start);
    }

    private static int writeAscii(String text, byte[] bytes, int start) {
        System.arraycopy(text.getBytes(StandardCharsets.US_ASCII), 0, bytes, start, text.length());
        return start + text.length();
    }

    private static int writeDecimal(long value, int scale, byte[] bytes, int start) {
        if (!Decimals.fit(value) || scale > Decimals.MAX_DIGITS) {
            return writeAscii(BigDecimal.valueOf(value, scale).toPlainString(), bytes, start);
        }
        bytes[start] = '-';
        long size = Math.abs(value);
        long whole = size / Decimals.powerOfTen(scale);
        // The bits tell the number of digits to within one: 1233 / 4096 is about log10(2).
        int digits = ((Long.SIZE - Long.numberOfLeadingZeros(whole)) * 1233) >> 12;
        digits += digits == 0 || whole >= Decimals.powerOfTen(digits) ? 1 : 0;
        int at = writeDigits(whole, digits, bytes, value < 0 ? start + 1 : start);
        if (scale == 0) {
            return at;
        }
        bytes[at] = '.';
        return writeDigits(size - whole * Decimals.powerOfTen(scale), scale, bytes, at + 1);
    }

    private static int writeTime(byte tag, long nanoseconds, byte[] bytes, int start) {
        long day = Math.floorDiv(nanoseconds, DAY);
        byte[] date = spellDay(day);
        System.arraycopy(date, 0, bytes, start, date.length);
        int at = start + date.length;
        if (tag == Tag.DATE) {
            return at;
        }
        long sinceMidnight = nanoseconds - day * DAY;
        int seconds = (int) (sinceMidnight / SECOND);
        at = writePair('T', seconds / 3600, bytes, at);
        at = writePair(':', seconds / 60 % 60, bytes, at);
        at = writePair(':', seconds % 60, bytes, at);
        int fraction = (int) (sinceMidnight % SECOND);
        if (fraction != 0) {
            int digits = 9;
            for (; fraction % 1000 == 0; fraction /= 1000) {
                digits -= 3;
            }
            bytes[at++] = '.';
            at = writeDigits(fraction, digits, bytes, at);
        }
        if (tag == Tag.INSTANT) {
            bytes[at++] = 'Z';
        }
        return at;
    }

    private static byte[] spellDay(long day) {
        int slot = (int) day & (RECENT_DAYS.length - 1);
        Day recent = RECENT_DAYS[slot];
        if (recent == null || recent.number != day) {
            recent = new Day(day);
            RECENT_DAYS[slot] = recent;
        }
        return recent.text;
    }

    private static int writePair(char separator, int value, byte[] bytes, int start) {
        bytes[start] = (byte) separator;
        TWO_BYTES.set(bytes, start + 1, PAIRS[value]);
        return start + 3;
    }

    private static int writeDigits(long value, int digits, byte[] bytes, int start) {
        long rest = value;
        int at = start + digits;
        for (; at - start > 1; rest /= 100) {
            at -= 2;
            TWO_BYTES.set(bytes, at, PAIRS[(int) (rest % 100)]);
        }
        if (at > start) {
            bytes[start] = (byte) ('0' + rest);
        }
        return start + digits;
    }
}
