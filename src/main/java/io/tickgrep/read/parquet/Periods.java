package io.tickgrep.read.parquet;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * pandas stores a period, such as a month, as its number, counted from that which holds the start of 1970. It is read
 * as the time at which it starts.
 *
 * @param unit as pandas spells it
 * @param end the month or weekday on which a quarter, a year or a week ends
 */
record Periods(String unit, String end) {
    private static final Pattern TYPE = Pattern.compile("period\\[\\d*([a-zA-Z]+)-?([A-Z]*)]");
    private static final List<String> MONTHS = List.of("JAN FEB MAR APR MAY JUN JUL AUG SEP OCT NOV DEC".split(" "));
    private static final List<String> WEEKDAYS = List.of("SUN MON TUE WED THU FRI SAT".split(" "));

    /** Before version 2.2, pandas had the second spelling. */
    private static final Map<String, Long> NANOSECONDS = Map.of(
            "h H", 3_600_000_000_000L,
            "min T", 60_000_000_000L,
            "s S", 1_000_000_000L,
            "ms L", 1_000_000L,
            "us U", 1_000L,
            "ns N", 1L);

    /** Null for any other type of NumPy. */
    static @Nullable Periods of(String type) {
        Matcher parts = TYPE.matcher(type);
        return parts.matches() ? new Periods(parts.group(1), parts.group(2)) : null;
    }

    /** The length of one that is shorter than a day, and otherwise 0. */
    long nanoseconds() {
        return NANOSECONDS.entrySet().stream()
                .filter(entry -> List.of(entry.getKey().split(" ")).contains(unit))
                .mapToLong(Map.Entry::getValue)
                .sum();
    }

    /** In days since 1970, for one of a day or more. */
    long firstDay(long number) {
        int monthsEarly = end.isEmpty() ? 0 : MONTHS.size() - 1 - MONTHS.indexOf(end);
        return switch (unit) {
            case "Y", "A" -> firstOfMonth(12 * number - monthsEarly);
            case "Q" -> firstOfMonth(3 * number - monthsEarly);
            case "M" -> firstOfMonth(number);
            case "W" -> 7 * number - 10 + WEEKDAYS.indexOf(end);
            // Business days. 1970 began on a Thursday.
            case "B" -> 7 * Math.floorDiv(number + 3, 5) + Math.floorMod(number + 3, 5) - 3;
            default -> number;
        };
    }

    private static long firstOfMonth(long months) {
        return LocalDate.EPOCH.plusMonths(months).toEpochDay();
    }
}
