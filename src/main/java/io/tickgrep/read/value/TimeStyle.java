package io.tickgrep.read.value;

import io.tickgrep.fault.BadUsage;
import io.tickgrep.fault.SafeText;
import java.io.Serializable;
import java.util.Locale;

/**
 * How a column writes its times.
 *
 * @param pattern a java.time pattern for {@link Kind#PATTERN}, and otherwise empty
 */
public record TimeStyle(Kind kind, String pattern) implements Serializable {

    /** The three kinds of calendar differ only in what they make of 01/02/2024. */
    public enum Kind {
        CALENDAR("a date or time such as 2018-09-17 02:00:04"),
        DAY_FIRST("a day-first date such as 31/12/2024"),
        MONTH_FIRST("a month-first date such as 12/31/2024"),
        /** Any unit, told by the size of the number. */
        EPOCH("an epoch number"),
        /** As EPOCH, where a small number would be a damaged one. */
        RECENT_EPOCH("an epoch number after 1973"),
        EPOCH_S("epoch seconds"),
        EPOCH_MS("epoch milliseconds"),
        EPOCH_US("epoch microseconds"),
        EPOCH_NS("epoch nanoseconds"),
        EXCEL("a spreadsheet's day number"),
        /** These four are times of day, whose date is elsewhere. */
        DAY_S("seconds since midnight"),
        DAY_MS("milliseconds since midnight"),
        DAY_US("microseconds since midnight"),
        DAY_NS("nanoseconds since midnight"),
        PATTERN("a time in the format ");

        private final String description;

        Kind(String description) {
            this.description = description;
        }
    }

    public static TimeStyle of(Kind kind) {
        return new TimeStyle(kind, "");
    }

    /** Reads the value of --time-format. */
    public static TimeStyle parse(String format) {
        String lower = format.toLowerCase(Locale.ROOT);
        if (lower.matches("epoch|(epoch|day)-(s|ms|us|ns)|excel")) {
            return of(Kind.valueOf(lower.toUpperCase(Locale.ROOT).replace('-', '_')));
        }
        // These only settle the order, and the faster and more forgiving calendar parser does the rest.
        String rest = "[-/.]y+(( |'t')h+:mm(:ss([.,:]s+)?)?( ?a)?)?";
        if (lower.matches("dd?[-/.]mm?" + rest)) {
            return of(Kind.DAY_FIRST);
        }
        if (lower.matches("mm?[-/.]dd?" + rest)) {
            return of(Kind.MONTH_FIRST);
        }
        if (format.contains("%") || !PatternParser.isValid(format)) {
            throw new BadUsage("--time-format " + SafeText.quote(format) + " is not a time format. Give a java.time "
                    + "pattern such as 'dd/MM/yyyy HH:mm:ss', or epoch-s, epoch-ms, epoch-us, epoch-ns or excel,"
                    + " or day-s, day-ms, day-us or day-ns for a count since midnight.");
        }
        return new TimeStyle(Kind.PATTERN, format);
    }

    /** The nanoseconds in each unit of a count since midnight, and otherwise 0. */
    public int unitOfDay() {
        return switch (kind) {
            case DAY_S -> 1_000_000_000;
            case DAY_MS -> 1_000_000;
            case DAY_US -> 1_000;
            case DAY_NS -> 1;
            default -> 0;
        };
    }

    public boolean isCalendar() {
        return kind == Kind.CALENDAR || kind == Kind.DAY_FIRST || kind == Kind.MONTH_FIRST;
    }

    public String describe() {
        return kind.description + SafeText.escape(pattern);
    }
}
