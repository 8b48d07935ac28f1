package io.tickgrep.read.layout;

import io.tickgrep.fault.Refusal;
import io.tickgrep.fault.SafeText;
import io.tickgrep.read.layout.TraitFinder.Trait;
import io.tickgrep.read.value.TimeStyle;
import java.util.regex.Pattern;

/** Decides how a column writes times of day that have no date. */
final class Clocks {
    /** As an epoch, such a number would be before 1978. */
    private static final Pattern LONG = Pattern.compile("([01]?\\d|2[0-3])\\d{13}");

    /** The digits of a time of day with nanoseconds. */
    static final int LONGEST = 15;

    private Clocks() {}

    static boolean areIn(Columns columns, int column) {
        Profile profile = columns.profile(column);
        TimeStyle given = columns.options().timeFormat();
        return unit(columns, column) > 0
                || (given == null
                        ? profile.isMostly(Trait.CLOCK) || areLong(profile)
                        : given.pattern().matches("HH?:?mm(:?ss\\.?S*)?") && profile.isMostly(Trait.PATTERN));
    }

    static boolean areLong(Profile profile) {
        return !profile.holdsDates() && LONG.matcher(profile.first()).matches();
    }

    /** See {@link TimeStyle#unitOfDay}. In a pattern, A and N count milliseconds and nanoseconds. */
    static int unit(Columns columns, int column) {
        Profile profile = columns.profile(column);
        TimeStyle given = columns.options().timeFormat();
        if (!profile.isMostly(Trait.NUMBER) || profile.isAll(Trait.LIKELY_EPOCH) || profile.isAll(Trait.CALENDAR)) {
            return 0;
        }
        if (columns.has(column, Role.MILLISECONDS_OF_DAY)
                || (given != null && given.pattern().matches(".* A+"))) {
            return TimeStyle.of(TimeStyle.Kind.DAY_MS).unitOfDay();
        }
        return given == null ? 0 : given.pattern().matches(".* N+") ? 1 : given.unitOfDay();
    }

    /** How many digits they have, if they are written without colons. */
    static int width(Columns columns, int column) {
        Profile profile = columns.profile(column);
        int longest = profile.longestNumber();
        if (unit(columns, column) > 0) {
            return LONGEST;
        }
        if (longest <= 6 || profile.has(Trait.FRACTION)) {
            return longest == 3 || longest == 4 ? 4 : 6;
        }
        // Up to 9:59 a clock may have lost a zero, and then looks like a count from midnight.
        int width = (longest + 2) / 3 * 3;
        boolean isPlain = longest <= 9 || longest == width || profile.first().startsWith("9");
        if (!isPlain && columns.options().timeFormat() == null) {
            throw doubt(columns, column);
        }
        return width;
    }

    static Refusal doubt(Columns columns, int column) {
        String first = columns.profile(column).first();
        boolean isNanoseconds = first.length() > LONGEST - 3;
        return columns.refusal("column " + columns.quote(column) + " has times such as " + SafeText.quote(first)
                + ", which could be read in several ways. Pass --time-format Hmmss" + "S".repeat(isNanoseconds ? 9 : 6)
                + " for hours, minutes, seconds and their fraction, or " + (isNanoseconds ? "day-ns" : "day-us")
                + " for a count since midnight.");
    }
}
