package io.tickgrep.read.file;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The dates in the name of a file, as in BTCUSDT-1d-2024-04 or SBER_161027_161028. */
public final class DatedName {
    private static final String YEAR = "(?:19|20)\\d\\d";
    private static final String MONTH = "(?:0[1-9]|1[0-2])";
    private static final String DAY = "(?:0[1-9]|[12]\\d|3[01])";
    private static final String GAP = "[-_. ]";
    private static final Pattern ISO_DAY =
            Pattern.compile("(?<!\\d)(" + YEAR + ")[-_.]?(" + MONTH + ")[-_.]?(" + DAY + ")(?!\\d)");
    private static final Pattern ANY_DAY = Pattern.compile(GAP + "*(to" + GAP + ")?(?<!\\d)(" + ISO_DAY
            + "([-_T ]\\d\\d([-_.]?\\d\\d){0,2})?|" + DAY + GAP + DAY + GAP + YEAR + ")(?!\\d)");

    /** Other spellings, longest first. Digits like these are also codes and expiries, so the rows must bear them out. */
    private static final List<DateTimeFormatter> PERIODS = Stream.of(
                    "yyyy-MM",
                    "yyyy_MM",
                    "yyyy.MM",
                    "yyyyMM",
                    "yyyy-M",
                    "yyyy_M",
                    "MM-yyyy",
                    "MMM-yyyy",
                    "MMM_yyyy",
                    "MMMyyyy",
                    "yyyy-MMM",
                    "yyyy-QQQ",
                    "yyyy_QQQ",
                    "yyyyQQQ",
                    "yyMMdd",
                    "yyyy")
            .map(pattern -> DateTimeFormatter.ofPattern(pattern, Locale.ENGLISH))
            .toList();

    private static final Pattern DIGITS = Pattern.compile("\\d{4}");
    private static final Pattern RANGE_END =
            Pattern.compile("^" + GAP + "(to" + GAP + ")?(\\d{6}|" + YEAR + "([-_]\\d\\d)?)(?!\\d)");

    private DatedName() {}

    /** The one whole date in a name. */
    public static Optional<LocalDate> day(String name) {
        Matcher date = ISO_DAY.matcher(name);
        try {
            return date.find() && ISO_DAY.matcher(name).results().count() == 1
                    ? Optional.of(LocalDate.parse(date.group(1) + "-" + date.group(2) + "-" + date.group(3)))
                    : Optional.empty();
        } catch (DateTimeException noSuchDay) {
            return Optional.empty();
        }
    }

    public static boolean mayHaveDate(String name) {
        return DIGITS.matcher(name).find();
    }

    /** The name less its dates, which may leave nothing, given the day of the file's first row. */
    public static String without(String name, LocalDate firstDay) {
        String rest = ANY_DAY.matcher(name).replaceAll("");
        if (rest.equals(name)) {
            rest = withoutPeriod(name, firstDay);
        }
        return rest.replaceAll("^" + GAP + "+|" + GAP + "+$", "");
    }

    private static String withoutPeriod(String name, LocalDate firstDay) {
        for (DateTimeFormatter period : PERIODS) {
            // The name may keep another zone's calendar than the rows.
            for (int days : new int[] {0, 1, -1}) {
                String date = period.format(firstDay.plusDays(days));
                // A year alone must be set off, as rb2024 and 2024.T are tickers.
                String before = date.length() == 4 ? "(?<=.)" + GAP : GAP + "?(?<!\\d)";
                Matcher found = name.toLowerCase(Locale.ROOT).contains(date.toLowerCase(Locale.ROOT))
                        ? Pattern.compile("(?i)" + before + Pattern.quote(date) + "(?!\\d)")
                                .matcher(name)
                        : null;
                if (found != null && found.find()) {
                    return name.substring(0, found.start())
                            + RANGE_END.matcher(name.substring(found.end())).replaceFirst("");
                }
            }
        }
        return name;
    }
}
