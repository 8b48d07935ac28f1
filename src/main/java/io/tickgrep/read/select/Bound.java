package io.tickgrep.read.select;

import io.tickgrep.data.table.Tag;
import io.tickgrep.read.value.TimeParser;
import io.tickgrep.read.value.TimeStyle;
import java.io.Serializable;
import java.time.LocalDate;
import java.time.Period;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/**
 * The first or last time to read, in nanoseconds since 1970.
 *
 * @param written the time on the clock that it was written by
 * @param instant the same in UTC, if it was written with an offset
 */
public record Bound(long written, long instant, boolean hasOffset) implements Serializable {

    /** A year, a month or a date stands for all of it, so the last bound is its very end. */
    public static Optional<Bound> parse(String text, boolean isLast) {
        boolean isYear = text.matches("\\d{4}");
        boolean isMonth = text.matches("\\d{4}-\\d\\d");
        char[] whole = (text + (isYear ? "-01" : "") + (isYear || isMonth ? "-01" : "")).toCharArray();
        TimeParser parser = TimeParser.of(TimeStyle.of(TimeStyle.Kind.CALENDAR), null);
        if (whole.length == 0 || !parser.parse(whole, 0, whole.length)) {
            return Optional.empty();
        }
        if (parser.tag() != Tag.DATE || !isLast) {
            return Optional.of(
                    new Bound(parser.writtenNanoseconds(), parser.nanoseconds(), parser.tag() == Tag.INSTANT));
        }
        Period length = Period.of(isYear ? 1 : 0, isMonth ? 1 : 0, isYear || isMonth ? 0 : 1);
        LocalDate next = LocalDate.ofEpochDay(parser.dayStarted(null)).plus(length);
        long end = TimeUnit.DAYS.toNanos(next.toEpochDay()) - 1;
        return Optional.of(new Bound(end, end, false));
    }

    public int compareWith(long local, long held, boolean isInstant) {
        return hasOffset && isInstant ? Long.compare(instant, held) : Long.compare(written, local);
    }
}
