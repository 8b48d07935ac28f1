package io.tickgrep.read.value;

import java.math.BigDecimal;
import java.util.Collection;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Prices as Chicago writes them: a bond's 108'16 is 108 and 16/32, and a grain's 467'2 is 467 and 2/8. */
public final class Fractions {
    private static final Pattern THIRTY_SECONDS =
            Pattern.compile("(\\d{1,3})['\u2019-]([0-2]\\d|3[01])(?:([0-35-8])|(\\+)|(\\.\\d{1,3}))?");
    private static final Pattern EIGHTHS = Pattern.compile("(\\d{1,4})['\u2019-]([0-7])");
    private static final Pattern WRITTEN_OUT = Pattern.compile("(\\d{1,4})[ -](\\d{1,3})/(2|4|8|16|32|64|128|256)");
    private static final Pattern WHOLE = Pattern.compile("\\d{1,4}");

    /** Could be Swiss thousands, but is in the range of no bond. */
    private static final Pattern THOUSANDS = Pattern.compile("([1-5]?\\d|[3-9]\\d\\d)['\u2019]\\d{3}");
    /** A third digit is the first decimal place of so many eighths of a 32nd: 2 is a quarter, and 5 a half. */
    private static final String EIGHTH_DIGITS = "01235678";

    private Fractions() {}

    public static boolean areAll(Collection<String> values) {
        List<String> parted =
                values.stream().filter(WHOLE.asMatchPredicate().negate()).toList();
        return parted.stream().allMatch(value -> parse(value) != null)
                && !parted.stream().allMatch(THOUSANDS.asMatchPredicate());
    }

    public static @Nullable BigDecimal parse(String text) {
        Matcher written = WRITTEN_OUT.matcher(text);
        if (written.matches()) {
            return new BigDecimal(written.group(1))
                    .add(divide(new BigDecimal(written.group(2)), Integer.parseInt(written.group(3))));
        }
        Matcher eighths = EIGHTHS.matcher(text);
        if (eighths.matches()) {
            return new BigDecimal(eighths.group(1)).add(divide(new BigDecimal(eighths.group(2)), 8));
        }
        Matcher price = THIRTY_SECONDS.matcher(text);
        if (!price.matches()) {
            return null;
        }
        BigDecimal parts = new BigDecimal(price.group(2) + (price.group(5) == null ? "" : price.group(5)));
        int more = price.group(3) == null ? 0 : EIGHTH_DIGITS.indexOf(price.group(3));
        parts = parts.add(divide(BigDecimal.valueOf(price.group(4) == null ? more : 4), 8));
        return new BigDecimal(price.group(1)).add(divide(parts, 32));
    }

    private static BigDecimal divide(BigDecimal parts, int whole) {
        return parts.divide(BigDecimal.valueOf(whole));
    }
}
