package io.tickgrep.read.layout;

import io.tickgrep.fault.SafeText;
import io.tickgrep.read.file.Dialect;
import io.tickgrep.read.layout.TraitFinder.Trait;
import io.tickgrep.read.value.DecimalMark;
import io.tickgrep.read.value.Fractions;
import io.tickgrep.read.value.Notation;
import io.tickgrep.read.value.TimeStyle;
import io.tickgrep.read.value.TimeStyle.Kind;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Decides how a column writes its numbers or times, reading past the head only while that is in doubt. */
final class Conventions {
    private static final int MOST_ROWS_FOR_A_HINT = 100_000;
    private static final Pattern SHORT_DATE = Pattern.compile("(\\d\\d)[-/.]\\d\\d[-/.](\\d\\d)(?!\\d)");
    /** A year, yyyy.MM, yyyyMMddHH or yyMMddHHmmss, which as epochs would be in the 1970s or the 2030s. */
    private static final Pattern LIKE_A_DATE = Pattern.compile("(1[89]|20)\\d\\d(\\.\\d\\d?)?"
            + "|(19|20)\\d\\d(0[1-9]|1[0-2])[0-3]\\d[0-2]\\d"
            + "|[0-2]\\d(0[1-9]|1[0-2])[0-3]\\d[0-2]\\d([0-5]\\d){2}");

    /** A spreadsheet shows six digits of a long number, and saves what it shows, which it may later write out again. */
    private static final Pattern ROUNDED =
            Pattern.compile("\\d([.,]\\d{1,5})?[eE]\\+(09|1\\d)|\\d{4}(?!00)\\d\\d0{7}(000){0,2}");

    private static final Pattern END_OF_DAY = Pattern.compile(".+[ T]23:59:59(\\.9{3,})?([Z +-].*)?");
    private static final Pattern GROUPED = Pattern.compile("\\d+['\u2019]\\d{3}.*");
    private static final int SHORTEST_BILLIONTHS = 7;

    private Conventions() {}

    static DecimalMark decimalMark(Columns columns, int column) {
        DecimalMark given = columns.options().decimalMark();
        if (given != null) {
            return given;
        }
        Profile head = columns.profile(column);
        Optional<DecimalMark> shown = shownBy(head).or(() -> shownBy(columns.numbers()));
        char separator = columns.file().format() instanceof Dialect dialect ? dialect.separator() : ',';
        if (shown.isPresent() || (separator == ',' && !head.has(Trait.COMMA_OR_GROUP))) {
            return shown.orElse(
                    head.has(Trait.HUNDREDS) || head.has(Trait.POINT_OR_GROUP) ? DecimalMark.POINT : DecimalMark.PLAIN);
        }
        // Between semicolons, the 1.002 that follows 999 may come at any row.
        long mostRows = head.has(Trait.COMMA_OR_GROUP) || separator == ';' ? Long.MAX_VALUE : MOST_ROWS_FOR_A_HINT;
        Profile profile = columns.profileUntil(
                column, mostRows, seen -> seen.has(Trait.POINT_ONLY) || seen.has(Trait.COMMA_ONLY));
        return shownBy(profile).orElseGet(() -> likelyMark(columns, column, profile, separator));
    }

    private static Optional<DecimalMark> shownBy(Profile profile) {
        int points = profile.count(Trait.POINT_ONLY);
        int commas = profile.count(Trait.COMMA_ONLY);
        return points + commas == 0
                ? Optional.empty()
                : Optional.of(commas > points ? DecimalMark.COMMA : DecimalMark.POINT);
    }

    /** Every mark has three digits after it. Semicolons are what spreadsheets write where the comma is decimal. */
    private static DecimalMark likelyMark(Columns columns, int column, Profile profile, char separator) {
        boolean hasPoints = profile.has(Trait.POINT_OR_GROUP);
        boolean hasHundreds = profile.has(Trait.HUNDREDS);
        if (!profile.has(Trait.COMMA_OR_GROUP) && !(hasPoints && hasHundreds && separator == ';')) {
            return DecimalMark.PLAIN;
        }
        if (!hasPoints && separator == ';' && !hasHundreds) {
            return DecimalMark.COMMA;
        }
        if (!hasPoints && separator == ',' && hasHundreds) {
            return DecimalMark.POINT;
        }
        throw columns.refusal(
                "column " + columns.quote(column) + " has numbers such as " + SafeText.quote(profile.lastFraction())
                        + ", and nothing shows whether that mark is decimal or groups thousands. Pass --decimal-mark point or --decimal-mark comma.");
    }

    /** For a column of prices. */
    static Notation notation(Columns columns, int column) {
        Profile profile = columns.profile(column);
        if (columns.options().decimalMark() == null
                && Fractions.areAll(columns.values(column))
                && !columns.hasValue(column, MOST_ROWS_FOR_A_HINT, Conventions::isSwiss)) {
            return Notation.FRACTIONS;
        }
        if (columns.has(column, Role.UNSIGNED)) {
            return Notation.UNSIGNED;
        }
        if (columns.has(column, Role.TEN_THOUSANDTHS)) {
            return Notation.TEN_THOUSANDTHS;
        }
        boolean isLong = profile.isEmpty() || profile.longestNumber() >= SHORTEST_BILLIONTHS;
        return isLong && columns.has(column, Role.BILLIONTHS) ? Notation.BILLIONTHS : Notation.PRICE;
    }

    private static boolean isSwiss(String number) {
        return GROUPED.matcher(number).matches() && Fractions.parse(number) == null;
    }

    /** Whether the head shows days with no time of day. Ticks may begin at midnight, so one midnight does not. */
    static boolean holdsDays(Columns columns, int column) {
        Profile days = columns.profile(column);
        TimeStyle given = columns.options().timeFormat();
        if (given != null && given.kind() == Kind.EXCEL && days.isAll(Trait.MIDDLING) && !days.holdsDates()) {
            return !days.has(Trait.FRACTION);
        }
        return holdsMonths(days)
                || (days.varies()
                        && END_OF_DAY.matcher(days.first()).matches()
                        && columns.values(column).stream().allMatch(END_OF_DAY.asMatchPredicate()))
                || (!days.has(Trait.NOT_MIDNIGHT) && (days.varies() || days.has(Trait.DATE_ONLY)));
    }

    private static boolean holdsMonths(Profile times) {
        return times.first().matches("\\d{4}-\\d\\d")
                && times.last().length() == times.first().length();
    }

    static TimeStyle timeStyle(Columns columns, int column) {
        Profile profile = columns.profile(column);
        if (profile.isEmpty()) {
            profile = columns.profileUntil(column, Long.MAX_VALUE, seen -> !seen.isEmpty());
        }
        TimeStyle given = columns.options().timeFormat();
        if (isRounded(columns, column)) {
            throw columns.refusal(
                    "column " + columns.quote(column) + " has times such as " + SafeText.quote(profile.first())
                            + ", which a spreadsheet has rounded. Export the file again; or, if its rows are in time order, pass --time-column none.");
        }
        if (given != null && given.unitOfDay() == 0 && !isPlainlyOtherwise(profile, given)) {
            return given;
        }
        if (Clocks.areLong(profile)) {
            throw Clocks.doubt(columns, column);
        }
        if (profile.holdsDates() || !(profile.isMostly(Trait.NUMBER) || profile.isMostly(Trait.EPOCH))) {
            return calendar(columns, column, profile);
        }
        if (profile.isAll(Trait.MIDDLING)
                || Stream.of(profile.first(), profile.last()).allMatch(LIKE_A_DATE.asMatchPredicate())) {
            throw columns.refusal(
                    "column " + columns.quote(column) + " has times such as " + SafeText.quote(profile.first())
                            + ", which could be read in several ways. Pass --time-format with a pattern such as yyMMdd, yyyyMMddHH or HHmmss, "
                            + "or excel for a spreadsheet's day numbers, day-s or day-ms for a count since midnight, or epoch-s.");
        }
        if (profile.isMostly(Trait.CALENDAR)) {
            return TimeStyle.of(Kind.CALENDAR);
        }
        return TimeStyle.of(profile.isMostly(Trait.LIKELY_EPOCH) ? Kind.RECENT_EPOCH : Kind.EPOCH);
    }

    /** A true time is as round now and then, so they all must be, and not be days. */
    static boolean isRounded(Columns columns, int column) {
        Profile times = columns.profile(column);
        return ROUNDED.matcher(times.first()).matches()
                && times.has(Trait.NOT_MIDNIGHT)
                && !columns.hasValue(
                        column, MOST_ROWS_FOR_A_HINT, ROUNDED.asMatchPredicate().negate());
    }

    /** One --time-format serves a whole run, in which other files or columns may need none. */
    private static boolean isPlainlyOtherwise(Profile profile, TimeStyle given) {
        if (given.isCalendar()) {
            return profile.isMostly(Trait.LIKELY_EPOCH);
        }
        if (given.kind() != Kind.PATTERN) {
            return profile.isMostly(Trait.CALENDAR) && !profile.isMostly(Trait.NUMBER);
        }
        return !profile.has(Trait.PATTERN)
                && !needsOrder(profile)
                && (profile.isMostly(Trait.CALENDAR) || profile.isMostly(Trait.LIKELY_EPOCH));
    }

    private static TimeStyle calendar(Columns columns, int column, Profile head) {
        if (holdsMonths(head)) {
            return TimeStyle.parse("yyyy-MM");
        }
        if (head.isMostly(Trait.CLOCK)) {
            throw columns.refusal(
                    "column " + columns.quote(column) + " has times of day such as " + SafeText.quote(head.first())
                            + ", and no column has their date. If they are all of one day, pass --time-format HH:mm:ss or the like; "
                            + "to go by row order, pass --time-column none.");
        }
        if (!needsOrder(head)) {
            return TimeStyle.of(Kind.CALENDAR);
        }
        Profile profile =
                showsOrder(head) ? head : columns.profileUntil(column, Long.MAX_VALUE, Conventions::showsOrder);
        String problem = "column " + columns.quote(column) + " has dates such as " + SafeText.quote(profile.first());
        if (couldBeYearFirst(head) || couldBeYearFirst(profile)) {
            throw columns.refusal(problem
                    + ", where the year may come first or last. Pass --time-format yy/MM/dd, dd/MM/yy or MM/dd/yy.");
        }
        if (!showsOrder(profile)) {
            throw columns.refusal(problem + ", and none shows whether the day or the month comes first. "
                    + "Pass --time-format dd/MM/yyyy or --time-format MM/dd/yyyy.");
        }
        return TimeStyle.of(
                profile.count(Trait.DAY_FIRST_ONLY) > profile.count(Trait.MONTH_FIRST_ONLY)
                        ? Kind.DAY_FIRST
                        : Kind.MONTH_FIRST);
    }

    private static boolean needsOrder(Profile profile) {
        return showsOrder(profile) || profile.has(Trait.EITHER_FIRST);
    }

    private static boolean showsOrder(Profile profile) {
        return profile.has(Trait.DAY_FIRST_ONLY) || profile.has(Trait.MONTH_FIRST_ONLY);
    }

    /** In 18/09/17 the 18 is no day if it stands still while the 17 moves. */
    private static boolean couldBeYearFirst(Profile profile) {
        Matcher first = SHORT_DATE.matcher(profile.first());
        Matcher last = SHORT_DATE.matcher(profile.last());
        if (!first.lookingAt() || !last.lookingAt() || profile.has(Trait.MONTH_FIRST_ONLY)) {
            return false;
        }
        int leadingChange = Math.abs(Integer.parseInt(first.group(1)) - Integer.parseInt(last.group(1)));
        int trailingChange = Math.abs(Integer.parseInt(first.group(2)) - Integer.parseInt(last.group(2)));
        return leadingChange <= 1 && trailingChange > leadingChange;
    }
}
