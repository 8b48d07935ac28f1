package io.tickgrep.read.layout;

import io.tickgrep.data.table.Decimals;
import io.tickgrep.data.table.Tag;
import io.tickgrep.read.file.Cells;
import io.tickgrep.read.value.Clock;
import io.tickgrep.read.value.DecimalMark;
import io.tickgrep.read.value.Missing;
import io.tickgrep.read.value.NumberParser;
import io.tickgrep.read.value.TimeParser;
import io.tickgrep.read.value.TimeStyle;
import io.tickgrep.read.value.TimeStyle.Kind;
import java.time.ZoneId;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tries a cell every way that it might be read, before the file's conventions are known. */
final class TraitFinder {
    private static final long YEAR = 31_556_952_000_000_000L;
    private static final Pattern AMOUNT = Pattern.compile("[-+]?\\p{Sc}?[\\d.,]+ ?([%KMBk万亿]|[eE][-+]?\\d+)?");

    private final NumberParser point = new NumberParser(DecimalMark.POINT);
    private final NumberParser comma = new NumberParser(DecimalMark.COMMA);
    private final TimeParser dayFirst = TimeParser.of(TimeStyle.of(Kind.DAY_FIRST), null);
    private final TimeParser monthFirst = TimeParser.of(TimeStyle.of(Kind.MONTH_FIRST), null);
    private final TimeParser unordered = TimeParser.of(TimeStyle.of(Kind.CALENDAR), null);
    private final TimeParser epoch = TimeParser.of(TimeStyle.of(Kind.EPOCH), null);
    private final @Nullable TimeParser pattern;
    private final Clock clock = new Clock();

    private final @Nullable ZoneId zone;

    private int traits;

    /** What may be true of a cell. Most cells have several. */
    enum Trait {
        MISSING,
        NUMBER,
        /** Digits with a leading zero. */
        CODE,
        FRACTION,
        POINT_ONLY,
        COMMA_ONLY,
        /** 1.234 */
        POINT_OR_GROUP,
        /** 1,234 */
        COMMA_OR_GROUP,
        /** 987, which beside 1,234 hints at groups. */
        HUNDREDS,
        /** From 10,000 to 99,999,999: a day number, a short date or a clock, rather than an epoch. */
        MIDDLING,
        /** From 1990 to 2100, in any unit. */
        LIKELY_EPOCH,
        EPOCH,
        /** A date, perhaps with a time of day. */
        CALENDAR,
        /** Fits the pattern of --time-format. */
        PATTERN,
        DAY_FIRST_ONLY,
        MONTH_FIRST_ONLY,
        EITHER_FIRST,
        DATE_ONLY,
        NOT_MIDNIGHT,
        /** A time of day with colons, and no date. */
        CLOCK,
        /** 1.29M or 2.89% */
        AMOUNT,
        WORD;

        boolean isIn(int traits) {
            return (traits & bit()) != 0;
        }

        @SuppressWarnings("EnumOrdinal") // Bits rather than a set, as every cell of every head has some.
        int bit() {
            return 1 << ordinal();
        }
    }

    TraitFinder(LayoutOptions options) {
        TimeStyle format = options.timeFormat();
        zone = options.zone();
        pattern = format != null && format.kind() == Kind.PATTERN ? TimeParser.of(format, null) : null;
    }

    static boolean isTime(int traits) {
        return Trait.CALENDAR.isIn(traits)
                || Trait.PATTERN.isIn(traits)
                || Trait.LIKELY_EPOCH.isIn(traits)
                || Trait.CLOCK.isIn(traits);
    }

    static boolean isValue(int traits) {
        return Trait.NUMBER.isIn(traits) || isTime(traits);
    }

    /** A bit for each trait; none for an empty cell. */
    int of(Cells cells, int column) {
        char[] text = cells.characters(column);
        int start = cells.start(column);
        int end = cells.end(column);
        traits = 0;
        if (Missing.matches(text, start, end)) {
            return start < end ? Trait.MISSING.bit() : 0;
        }
        boolean isNumber = tryNumber(text, start, end);
        if (!isNumber && Missing.isLargest(text, start, end)) {
            return Trait.MISSING.bit();
        }
        boolean mayBeDate = (!isNumber && end - start >= (Character.isDigit(text[start]) ? 6 : 8))
                || (end - start >= 8 && !Trait.FRACTION.isIn(traits) && "12".indexOf(text[start]) >= 0);
        if (pattern != null && note(Trait.PATTERN, pattern.parse(text, start, end))) {
            noteTimeOfDay(pattern);
        }
        if ((mayBeDate && tryCalendar(text, start, end)) || Trait.PATTERN.isIn(traits)) {
            return traits;
        }
        // Nanoseconds have more digits than a number may.
        if ((isNumber ? end - start >= 8 : Character.isDigit(text[start]))
                && note(Trait.EPOCH, epoch.parse(text, start, end))) {
            note(Trait.LIKELY_EPOCH, epoch.nanoseconds() > 20 * YEAR && epoch.nanoseconds() < 130 * YEAR);
            noteTimeOfDay(epoch);
        } else if (isNumber) {
            note(Trait.NOT_MIDNIGHT, point.digits() != 0);
        } else if (note(Trait.CLOCK, clock.parse(text, start, end, 6))) {
            note(Trait.NOT_MIDNIGHT, !clock.isMidnight());
        } else {
            boolean isAmount = !Character.isLetter(text[start])
                    && AMOUNT.matcher(cells.text(column)).matches();
            note(isAmount ? Trait.AMOUNT : Trait.WORD, true);
        }
        return traits;
    }

    private boolean tryNumber(char[] text, int start, int end) {
        boolean withPoint = point.parse(text, start, end);
        boolean withComma = comma.parse(text, start, end);
        if (!note(Trait.NUMBER, withPoint || withComma)) {
            return false;
        }
        if (withPoint != withComma) {
            note(withPoint ? Trait.POINT_ONLY : Trait.COMMA_ONLY, true);
            note(Trait.FRACTION, (withPoint ? point : comma).scale() > 0);
        } else if (note(Trait.FRACTION, point.scale() != comma.scale())) {
            note(point.scale() > comma.scale() ? Trait.POINT_OR_GROUP : Trait.COMMA_OR_GROUP, true);
        } else {
            note(Trait.CODE, text[start] == '0' && end - start > 1 && Character.isDigit(text[start + 1]));
            note(Trait.HUNDREDS, point.digits() >= 100 && point.digits() < 1000);
        }
        NumberParser number = withPoint ? point : comma;
        double size = Decimals.approximate(number.digits(), number.scale());
        note(Trait.MIDDLING, size >= 1e4 && size < 1e8);
        return true;
    }

    private boolean tryCalendar(char[] text, int start, int end) {
        boolean byDay = dayFirst.parse(text, start, end);
        // Only a date that starts with one or two digits can be read in two ways.
        boolean hasOrder =
                end - start > 2 && !(Character.isDigit(text[start + 1]) && Character.isDigit(text[start + 2]));
        boolean byMonth = hasOrder ? monthFirst.parse(text, start, end) : byDay;
        if (!note(Trait.CALENDAR, byDay || byMonth)) {
            return false;
        }
        if (byDay != byMonth) {
            note(byDay ? Trait.DAY_FIRST_ONLY : Trait.MONTH_FIRST_ONLY, true);
        } else {
            note(Trait.EITHER_FIRST, hasOrder && !unordered.parse(text, start, end));
        }
        noteTimeOfDay(byDay ? dayFirst : monthFirst);
        return true;
    }

    private void noteTimeOfDay(TimeParser parser) {
        note(Trait.DATE_ONLY, parser.tag() == Tag.DATE);
        note(Trait.NOT_MIDNIGHT, parser.dayStarted(zone) == TimeParser.NO_DAY);
    }

    private boolean note(Trait trait, boolean holds) {
        traits |= holds ? trait.bit() : 0;
        return holds;
    }
}
