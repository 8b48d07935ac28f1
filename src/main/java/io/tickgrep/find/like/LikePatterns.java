package io.tickgrep.find.like;

import io.tickgrep.Decimal;
import io.tickgrep.Tick;
import io.tickgrep.clean.bars.Session;
import io.tickgrep.fault.BadUsage;
import io.tickgrep.fault.Counts;
import io.tickgrep.fault.SafeText;
import io.tickgrep.find.catalog.ChosenPatterns;
import io.tickgrep.find.catalog.PatternOption;
import io.tickgrep.find.catalog.TimeOptions;
import io.tickgrep.find.columns.Measure;
import io.tickgrep.find.columns.ResultLayout;
import io.tickgrep.find.scan.Scan;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/** Settles the options of a search by example, for the command line and the library. */
public final class LikePatterns {
    public static final PatternOption<List<Integer>> LENGTH =
            new PatternOption<>("--length", "N,...", "", LikePatterns::lengths);
    public static final PatternOption<Double> MIN_SIMILARITY =
            new PatternOption<>("--min-similarity", "NUMBER", "", LikePatterns::similarity);

    private static final int MOST_LENGTHS = 10;
    private static final List<String> OPTIONS =
            List.of(LENGTH.name(), MIN_SIMILARITY.name(), PatternOption.BARS.name(), PatternOption.LAST.name());
    private static final List<Measure> COLUMNS = List.of(
            Measure.START_TIME,
            Measure.END_TIME,
            Measure.CONFIRMED_TIME,
            Measure.START_PRICE,
            Measure.END_PRICE,
            Measure.SIMILARITY);

    private LikePatterns() {}

    /**
     * The examples may be none, until the input has been read.
     *
     * @param typed the example as the user gave it
     * @param best how many matches are wanted where the options have no bound
     */
    public static ChosenPatterns of(
            String typed,
            List<Example> examples,
            Map<String, String> options,
            int best,
            boolean forming,
            Session session) {
        for (String option : new TreeSet<>(options.keySet())) {
            if (!OPTIONS.contains(option)) {
                throw new BadUsage(
                        option + " does not apply to --like, which takes " + String.join(", ", OPTIONS) + ".");
            }
        }
        TimeOptions.refuseTooShort(options, false);
        String bound = options.get(MIN_SIMILARITY.name());
        Scan scan = new Scan(
                ChosenPatterns.title(ByExample.NAME + " " + SafeText.escape(typed.strip()), options, forming),
                List.of(new ByExample(
                        examples,
                        bound == null ? new ByExample.Best(best) : new ByExample.AtLeast(MIN_SIMILARITY.parse(bound)))),
                Map.of(),
                ChosenPatterns.bars(options, session),
                forming);
        ResultLayout layout = new ResultLayout(
                List.of(),
                forming
                        ? Stream.concat(COLUMNS.stream(), Stream.of(Measure.STATUS))
                                .toList()
                        : COLUMNS,
                examples.size() == 1);
        return new ChosenPatterns(
                scan,
                layout,
                examples.stream()
                        .filter(example -> example.origin() != null)
                        .map(example -> "The example is " + example.name() + ".")
                        .distinct()
                        .toList());
    }

    /** For the library. The example is the ticks, or else the sketch that is among the options. */
    public static ChosenPatterns ofStream(
            @Nullable List<Tick> ticks, Map<String, String> options, boolean forming, Session session) {
        Map<String, String> rest = new HashMap<>(options);
        String typed = Objects.requireNonNullElse(rest.remove("--like"), "ticks");
        String lengths = rest.get(LENGTH.name());
        if (!rest.containsKey(MIN_SIMILARITY.name())) {
            throw new BadUsage(
                    "a search by example needs a bound such as minSimilarity(0.9), as a stream may have no end.");
        }
        if (ticks != null && lengths == null && ticks.size() > Example.MOST_LENGTH) {
            throw new BadUsage("a match has at most " + Counts.of(Example.MOST_LENGTH, "tick")
                    + ". Give a length() to shrink the example to.");
        }
        List<Example> examples = ticks == null
                ? sketch(typed, lengths)
                : lengthsOr(lengths, ticks.size()).stream()
                        .map(length -> Example.ofTicks(ticks, length, "the list of ticks"))
                        .toList();
        return of(typed, examples, rest, 0, forming, session);
    }

    /** An example for each length, of numbers with commas or spaces between them. */
    public static List<Example> sketch(String typed, @Nullable String lengths) {
        List<Decimal> prices = new PatternOption<>("--like", "", "", LikePatterns::numbers).parse(typed);
        return lengthsOr(lengths, Example.USUAL_LENGTH).stream()
                .map(length -> Example.ofSketch(prices, length))
                .toList();
    }

    /** Those of --length, shortest first, or else the one that is given. */
    public static List<Integer> lengthsOr(@Nullable String typed, int otherwise) {
        return typed == null ? List.of(otherwise) : LENGTH.parse(typed);
    }

    private static List<Decimal> numbers(String text) {
        try {
            return Stream.of(text.split("\\s*,\\s*|\\s+"))
                    .map(number -> Decimal.of(new BigDecimal(number)))
                    .toList();
        } catch (IllegalArgumentException notANumber) {
            throw new IllegalArgumentException("a sketch of numbers, such as 5,1,3,1,5", notANumber);
        }
    }

    private static List<Integer> lengths(String text) {
        List<Integer> lengths = Stream.of(text.split(",", -1))
                .map(number -> number.strip().matches("[0-9]{1,9}") ? Integer.parseInt(number.strip()) : 0)
                .distinct()
                .sorted()
                .toList();
        if (lengths.get(0) < Example.LEAST_LENGTH
                || lengths.get(lengths.size() - 1) > Example.MOST_LENGTH
                || lengths.size() > MOST_LENGTHS) {
            throw new IllegalArgumentException("a number of ticks from " + Example.LEAST_LENGTH + " to "
                    + Example.MOST_LENGTH + ", or up to " + MOST_LENGTHS + " of them, as in 20,40,80");
        }
        return lengths;
    }

    private static double similarity(String text) {
        double similarity = NumberUtils.toDouble(text, Double.NaN);
        if (!(Math.abs(similarity) <= 1)) {
            throw new IllegalArgumentException("a correlation from -1 to 1, such as 0.9");
        }
        return similarity;
    }
}
