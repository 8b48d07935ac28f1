package io.tickgrep.find.catalog;

import io.tickgrep.clean.bars.TimeSpan;
import io.tickgrep.fault.BadUsage;
import java.util.List;
import java.util.Map;

/** Refuses lengths of time that the rows are too far apart for. Such a 3m was nearly always meant as months. */
public final class TimeOptions {
    private TimeOptions() {}

    /** The options are those that were typed, by name, and their values are known to be well formed. */
    public static void refuseTooShort(Map<String, String> options, boolean hasDailyRows) {
        String bars = options.get(PatternOption.BARS.name());
        if (hasDailyRows) {
            refuse(
                    List.of("--bars", "--within", "--last", "--forward", "--hold"),
                    options,
                    "the input has a row for each day");
        } else if (bars != null && !PatternOption.BARS.parse(bars).isUnderADay()) {
            refuse(List.of("--within", "--forward", "--hold"), options, "the bars are " + bars.strip() + " long");
        }
    }

    private static void refuse(List<String> names, Map<String, String> options, String reason) {
        for (String name : names) {
            for (String typed : options.getOrDefault(name, "").split(",", -1)) {
                String value = typed.strip();
                if (value.matches(".*[a-zA-Z]") && isPartOfADay(OptionValues.timeSpan(value))) {
                    throw new BadUsage(name + " " + value + " is less than a day, and " + reason + ". "
                            + (value.matches("\\d+ ?m")
                                    ? "m means minutes; for months, write " + value + "o."
                                    : "Give days, weeks, months or years: 10d, 2w, 3mo or 1y."));
                }
            }
        }
    }

    private static boolean isPartOfADay(TimeSpan span) {
        return span.isUnderADay() && span.nanoseconds() > 0;
    }
}
