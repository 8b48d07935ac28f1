package io.tickgrep.cli;

import io.tickgrep.find.catalog.Catalog;
import io.tickgrep.find.catalog.PatternOption;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.WordUtils;
import picocli.CommandLine.Model.OptionSpec;

/** The texts of -h and --help. */
final class Usage {
    /** For a screen of 24 lines, with room for the prompt. */
    static final String BRIEF = """
            Usage: tickgrep [options] INPUT...
            Finds price shapes in files of ticks or bars: CSV, Parquet or JSON.

            1. Find a pattern, a likeness, or the matches of a query. The default is the V.
                 tickgrep --pattern dip --min-drop 2% --within 15m ticks.csv
                 tickgrep --pattern bullish --forming --report charts.html stocks/
                 tickgrep --like AAPL stocks/
                 tickgrep --sql query.sql --output found.csv ticks.csv

            2. Choose among the matches, and add columns.
                 tickgrep --pattern shapes --last 2w --if "close > sma(200)" stocks/
                 tickgrep --pattern hammer --show "rsi(14) AS rsi" --sort rsi stocks/

            3. Test what followed, and whether that is more than chance.
                 tickgrep --pattern double-bottom --forward 5,20 --stats stocks/
                 tickgrep --pattern bull-flag --trades --cost 0.1% --stats stocks/

            4. Watch a pipe, a growing file or a Kafka topic, and send alerts.
                 tickgrep --follow --pattern shapes --bars 5m --webhook @url.txt feed.csv

            --inspect FILE shows how a file would be read, --list-patterns draws the
            patterns, and --help has every option.
            """;

    /** A line of options' names stands for their descriptions. */
    private static final String FULL = """
            Usage: tickgrep [options] INPUT...
            Finds price shapes in files of ticks or bars: CSV, Parquet or JSON. An INPUT is
            a file, a folder, a glob or a URI; - is standard input. -h has examples.

            1. Find
            --pattern --list-patterns --forming --events --bars
            --like --length --min-similarity --sql --query

            Each pattern takes these options of its own:
            %s
            %s

            2. Choose
            --if --show --last --since --sort --limit

            3. Test
            --forward --trades --stop --target --hold --cost --side --stats --by

            4. Watch
            --follow --max-delay --checkpoint --kafka-config --webhook --message --max-alerts

            Writing the results
            --output --format --report

            Reading the input, which as a rule needs no option
            --inspect --input --symbol-column --time-column --price-column --columns --symbol
            --delimiter --decimal-mark --time-format --zone --encoding

            Leaving out and cleaning rows
            --where --symbols --from --to --hours --skip-bad-rows --zero --duplicates --max-jump

            The program
            --parallelism --completion --verbose --version -h --help

            The exit code is 0 with or without matches, 1 for bad input or a failed job,
            and 2 for bad usage.
            """;

    static final int WIDTH = 80;
    private static final int MARGIN = 26;

    private Usage() {}

    static String full(List<OptionSpec> options) {
        Map<String, String> entries = new HashMap<>();
        for (OptionSpec option : options) {
            String name = option.longestName();
            String usage = option.arity().max() == 0 ? name : name + " " + option.paramLabel();
            entries.put(name, entry(usage, String.join(" ", option.description())));
        }

        Map<String, List<PatternOption<?>>> taken = optionsByPattern();
        String table = taken.entrySet().stream()
                .map(pattern -> entry(pattern.getKey(), names(pattern.getValue().stream())))
                .collect(Collectors.joining());
        return FULL.formatted(table, names(taken.values().stream().flatMap(List::stream)))
                .lines()
                .flatMap(line -> line.startsWith("--")
                        ? Stream.of(line.split(" ")).map(name -> Objects.requireNonNull(entries.get(name), name))
                        : Stream.of(line + "\n"))
                .collect(Collectors.joining());
    }

    /** A term, with its text beside it, or under it if the term is too long. */
    static String entry(String term, String text) {
        String margin = " ".repeat(MARGIN);
        String head = "  " + term + " ";
        return (head.length() > MARGIN ? "  " + term + "\n" + margin : StringUtils.rightPad(head, MARGIN))
                + WordUtils.wrap(text, WIDTH - MARGIN, "\n" + margin, false)
                + "\n";
    }

    private static Map<String, List<PatternOption<?>>> optionsByPattern() {
        Map<String, List<PatternOption<?>>> taken = new LinkedHashMap<>();
        Catalog.PATTERNS.stream()
                .filter(type -> !type.options().isEmpty())
                .forEach(type -> taken.put(type.isChartShape() ? "chart shapes" : type.name(), type.options()));
        taken.put("candlesticks", Catalog.CANDLESTICKS.get(0).options());
        return taken;
    }

    private static String names(Stream<PatternOption<?>> options) {
        return options.map(PatternOption::name).distinct().collect(Collectors.joining(" "));
    }
}
