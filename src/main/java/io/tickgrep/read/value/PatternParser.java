package io.tickgrep.read.value;

import java.nio.CharBuffer;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Reads times by a user's java.time pattern. A month is its first day, and a bare clock is on 1970-01-01. */
final class PatternParser extends TimeParser {
    private static final Pattern ZONE_LETTERS = Pattern.compile("\\b([ECMP][SD]T|CES?T|[IB]ST)\\b");

    private final DateTimeFormatter formatter;
    private final boolean hasZoneName;
    private final boolean hasDate;
    private final boolean hasClock;

    PatternParser(String pattern, @Nullable ZoneId zone) {
        super(zone);
        String letters = pattern.replaceAll("'[^']*'", "");
        hasDate = StringUtils.containsAny(letters, "yuYMLdD");
        hasZoneName = letters.contains("z");
        hasClock = StringUtils.containsAny(letters, "HhKkmsAN");
        DateTimeFormatterBuilder builder =
                new DateTimeFormatterBuilder().parseCaseInsensitive().appendPattern(pattern);
        if (letters.contains("y")) {
            builder.parseDefaulting(ChronoField.ERA, 1);
        }
        if (hasDate && !StringUtils.containsAny(letters, "dD")) {
            builder.parseDefaulting(ChronoField.DAY_OF_MONTH, 1);
        }
        if (hasDate && !StringUtils.containsAny(letters, "MLdD")) {
            builder.parseDefaulting(ChronoField.MONTH_OF_YEAR, 1);
        }
        formatter = builder.toFormatter(Locale.ENGLISH).withResolverStyle(ResolverStyle.STRICT);
    }

    /** Whether it can read what it writes, which a slip such as YYYY for yyyy, or hh with no AM or PM, cannot. */
    static boolean isValid(String pattern) {
        try {
            PatternParser parser = new PatternParser(pattern, null);
            char[] example = parser.formatter
                    .format(ZonedDateTime.of(2001, 1, 1, 0, 0, 0, 0, ZoneId.of("UTC")))
                    .toCharArray();
            return (parser.hasDate || parser.hasClock) && parser.parse(example, 0, example.length);
        } catch (IllegalArgumentException | DateTimeException malformed) {
            return false;
        }
    }

    @Override
    public boolean parse(char[] text, int start, int end) {
        try {
            TemporalAccessor parsed = formatter.parse(CharBuffer.wrap(text, start, end - start));
            LocalDate date = hasDate ? parsed.query(TemporalQueries.localDate()) : LocalDate.EPOCH;
            LocalTime time = parsed.query(TemporalQueries.localTime());
            if (date == null || time == null) {
                boolean hasPartOfClock =
                        parsed.isSupported(ChronoField.MINUTE_OF_HOUR) || parsed.isSupported(ChronoField.HOUR_OF_AMPM);
                return date != null && !hasPartOfClock && setDate(date.toEpochDay());
            }
            long second = LocalDateTime.of(date, time).toEpochSecond(ZoneOffset.UTC);
            if (!parsed.isSupported(ChronoField.INSTANT_SECONDS)) {
                return setLocal(second, time.get(ChronoField.NANO_OF_SECOND));
            }
            int offset = (int) (second - parsed.getLong(ChronoField.INSTANT_SECONDS));
            // Java takes EST for New York, whatever its offset then, and IST for one of its several meanings.
            Matcher letters = ZONE_LETTERS.matcher(hasZoneName ? CharBuffer.wrap(text, start, end - start) : "");
            if (letters.find()) {
                offset = ZoneOffset.of(Clock.expand(letters.group())).getTotalSeconds();
            }
            return setInstant(second, time.get(ChronoField.NANO_OF_SECOND), offset);
        } catch (DateTimeException mismatch) {
            return false;
        }
    }
}
