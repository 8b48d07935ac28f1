package io.tickgrep.find.catalog;

import io.tickgrep.Decimal;
import io.tickgrep.clean.bars.TimeSpan;
import io.tickgrep.data.table.Decimals;
import io.tickgrep.data.table.Tag;
import io.tickgrep.find.series.Amount;
import io.tickgrep.find.series.SwingSize;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;

/** Parsers of option values. Each throws an IllegalArgumentException whose message is what was expected. */
public final class OptionValues {
    /** A capital M is left out, as it often means months. */
    private static final Map<String, Duration> UNITS = Map.of(
            "(?i)ms|msecs?|milliseconds?", Duration.ofMillis(1),
            "(?i)s|secs?|seconds?", Duration.ofSeconds(1),
            "m|(?i)mins?|minutes?", Duration.ofMinutes(1),
            "(?i)h|hrs?|hours?", Duration.ofHours(1),
            "(?i)d|days?", Duration.ofDays(1),
            "(?i)w|wks?|weeks?", Duration.ofDays(7));

    private static final Map<String, Integer> MONTHS = Map.of("(?i)mos?|mons?|months?", 1, "(?i)y|yrs?|years?", 12);
    private static final int MOST_MONTHS = 3000;

    private OptionValues() {}

    static int count(String text) {
        if (!text.matches("0*[1-9][0-9]{0,8}")) {
            throw new IllegalArgumentException("a whole number from 1 to 999999999");
        }
        return Integer.parseInt(text);
    }

    static Decimal price(String text) {
        return Decimal.of(decimal(text, "a price such as 101.5"));
    }

    public static Amount amount(String text) {
        boolean relative = text.endsWith("%");
        BigDecimal size = decimal(text.replaceFirst("\\s*%$", ""), "a percentage such as 2% or an amount such as 0.5");
        if (size.signum() < 0) {
            throw new IllegalArgumentException("a size, with no minus sign");
        }
        return Amount.of(relative ? size.movePointLeft(2) : size, relative);
    }

    static Amount share(String text) {
        if (!text.matches("[0-9.\\s]+%") || amount(text).size().signum() == 0) {
            throw new IllegalArgumentException("a percentage above zero, such as 80%");
        }
        return amount(text);
    }

    static SwingSize swingSize(String text) {
        String number = text.replaceFirst("(?i)\\s*x?\\s*atr$", "");
        Amount size = amount(number);
        if (size.size().signum() == 0 || (size.relative() && !number.equals(text))) {
            throw new IllegalArgumentException("more than zero, as in 5%, 0.5 or 3atr");
        }
        return number.equals(text) ? size : new SwingSize.Ranges(size.approximateSize(), size.approximateSize());
    }

    /** Held to the limits of a price, so that it compares with prices as cheaply. */
    private static BigDecimal decimal(String text, String expected) {
        if (!text.matches("[-+]?([0-9]+\\.?[0-9]*|\\.[0-9]+)([eE][-+]?[0-9]{1,2})?")) {
            throw new IllegalArgumentException(expected);
        }
        BigDecimal number = new BigDecimal(text).stripTrailingZeros();
        BigDecimal plain = number.setScale(Math.max(0, number.scale()));
        if (plain.precision() > Decimals.MAX_DIGITS || plain.scale() > Tag.MAX_SCALE) {
            throw new IllegalArgumentException("a number of at most " + Decimals.MAX_DIGITS + " digits");
        }
        return plain;
    }

    public static TimeSpan timeSpan(String text) {
        String expected = "a length of time such as 500ms, 30s, 5m, 2h, 10d, 2w, 3mo or 1y";
        String number = text.replaceFirst("\\s*[a-zA-Z]+$", "");
        String typedUnit = text.substring(number.length()).strip();
        for (Map.Entry<String, Integer> unit : MONTHS.entrySet()) {
            if (typedUnit.matches(unit.getKey()) && !number.startsWith("-")) {
                BigDecimal months = decimal(number, expected).multiply(BigDecimal.valueOf(unit.getValue()));
                if (months.stripTrailingZeros().scale() > 0 || months.doubleValue() > MOST_MONTHS) {
                    throw new IllegalArgumentException("whole months, and at most " + MOST_MONTHS / 12 + "y");
                }
                return TimeSpan.ofMonths(months.intValue());
            }
        }
        return TimeSpan.of(duration(text, expected));
    }

    /** A fixed length, so no months. */
    public static Duration duration(String text) {
        return duration(text, "a length of time such as 500ms, 30s, 5m, 2h, 10d or 2w");
    }

    private static Duration duration(String text, String expected) {
        String number = text.replaceFirst("\\s*[a-zA-Z]+$", "");
        String typedUnit = text.substring(number.length()).strip();
        Duration unit = UNITS.entrySet().stream()
                .filter(spellings -> typedUnit.matches(spellings.getKey()) && !number.startsWith("-"))
                .map(Map.Entry::getValue)
                .findAny()
                .orElseThrow(() -> new IllegalArgumentException(expected));
        BigDecimal nanoseconds = decimal(number, expected).multiply(BigDecimal.valueOf(unit.toNanos()));
        if (nanoseconds.compareTo(BigDecimal.valueOf(Duration.ofDays(100_000).toNanos())) > 0) {
            throw new IllegalArgumentException("at most 100000d");
        }
        return Duration.ofNanos(nanoseconds.setScale(0, RoundingMode.DOWN).longValueExact());
    }

    static TimeSpan barLength(String text) {
        TimeSpan length = timeSpan(text);
        Duration fixed = Duration.ofNanos(length.nanoseconds());
        long days = fixed.toDays();
        if (length.meanLength() == 0 || days > 1000 || (days > 0 && !fixed.equals(Duration.ofDays(days)))) {
            throw new IllegalArgumentException("a length of time under a day, up to 1000 whole days, or months");
        }
        return length;
    }

    static boolean ignoresFlats(String text) {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "ignore" -> true;
            case "break" -> false;
            default -> throw new IllegalArgumentException("break or ignore");
        };
    }

    static boolean asksForTrend(String text) {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "textbook" -> true;
            case "any" -> false;
            default -> throw new IllegalArgumentException("textbook or any");
        };
    }
}
