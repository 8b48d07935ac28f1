package io.tickgrep.sql.value;

import io.tickgrep.data.table.Tag;
import io.tickgrep.fault.SafeText;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;

/**
 * Work on times and intervals, both held as nanoseconds. Most methods are an {@link Operation} or a {@link Transform}.
 */
public final class Times {
    public static final long DAY = Duration.ofDays(1).toNanos();

    private Times() {}

    /** Adds an interval to a time or an interval, in either order. */
    public static Value add(Value left, Value right, Value result) {
        byte tag = left.tag() == Tag.INTERVAL ? right.tag() : left.tag();
        try {
            return set(tag, Math.addExact(left.bits(), right.bits()), result);
        } catch (ArithmeticException tooFar) {
            throw outOfRange();
        }
    }

    public static Value subtract(Value left, Value right, Value result) {
        byte tag = Tag.isTime(right.tag()) ? Tag.INTERVAL : left.tag();
        try {
            return set(tag, Math.subtractExact(left.bitsBeside(right), right.bitsBeside(left)), result);
        } catch (ArithmeticException tooFar) {
            throw outOfRange();
        }
    }

    /** Multiplies an interval and a number, in either order. */
    public static Value multiply(Value left, Value right, Value result) {
        return interval(left.decimal().multiply(right.decimal()), result);
    }

    public static Value divide(Value interval, Value number, Value result) {
        return interval(interval.decimal().divide(Arithmetic.divisor(number), 0, RoundingMode.HALF_UP), result);
    }

    public static Value negate(Value interval, Value result) {
        return interval(interval.decimal().negate(), result);
    }

    private static Value interval(BigDecimal nanoseconds, Value result) {
        try {
            return result.set(
                    Tag.INTERVAL, nanoseconds.setScale(0, RoundingMode.HALF_UP).longValueExact());
        } catch (ArithmeticException tooLong) {
            throw outOfRange();
        }
    }

    /** A difference of dates as a number. Of two times of day, that number could as well be meant as seconds. */
    public static Value toDays(Value interval, Value result) {
        if (interval.bits() % DAY != 0) {
            throw notDays("the interval " + interval.text() + " is not a whole number of days");
        }
        return result.setInteger(interval.bits() / DAY);
    }

    public static Value addDays(Value date, Value days, Value result) {
        if (date.bits() % DAY != 0) {
            throw notDays(date.text() + " is not a date");
        }
        return add(date, interval(days.decimal().multiply(BigDecimal.valueOf(DAY)), new Value()), result);
    }

    public static Value subtractDays(Value date, Value days, Value result) {
        return addDays(date, Arithmetic.negate(days, new Value()), result);
    }

    private static RowFault notDays(String reason) {
        return new RowFault(
                reason + ", so a plain number cannot stand for days; write a length of time as INTERVAL '5' MINUTE");
    }

    public static Value toTimestamp(Value time, Value result) {
        return time.tag() == Tag.DATE ? result.set(Tag.LOCAL_TIME, time.bits()) : time;
    }

    /** Reads an ISO date, or a date and time with or without an offset. */
    public static Value parse(Value text, Value result) {
        String iso = text.text().strip().replaceFirst(" ", "T").replace(" ", "").replace("UTC", "Z");
        try {
            if (!iso.contains("T")) {
                return set(Tag.DATE, LocalDate.parse(iso).atStartOfDay().atOffset(ZoneOffset.UTC), result);
            }
            TemporalAccessor parsed = DateTimeFormatter.ISO_DATE_TIME.parse(iso);
            return parsed.isSupported(ChronoField.OFFSET_SECONDS)
                    ? set(Tag.INSTANT, OffsetDateTime.from(parsed), result)
                    : set(Tag.LOCAL_TIME, LocalDateTime.from(parsed).atOffset(ZoneOffset.UTC), result);
        } catch (DateTimeException malformed) {
            throw new RowFault(
                    SafeText.quote(text.text()) + " is not a time such as '2024-03-04' or '2024-03-04 09:30:00'");
        } catch (ArithmeticException tooFar) {
            throw outOfRange();
        }
    }

    private static Value set(byte tag, OffsetDateTime time, Value result) {
        return result.set(tag, Duration.between(Instant.EPOCH, time.toInstant()).toNanos());
    }

    private static Value set(byte tag, long nanoseconds, Value result) {
        return result.set(tag == Tag.DATE && nanoseconds % DAY != 0 ? Tag.LOCAL_TIME : tag, nanoseconds);
    }

    private static RowFault outOfRange() {
        return new RowFault("a time is outside the years 1678 to 2261, or an interval is longer than 292 years");
    }
}
