package io.tickgrep.cli;

import io.tickgrep.fault.BadUsage;
import io.tickgrep.fault.SafeText;
import io.tickgrep.find.catalog.Catalog;
import io.tickgrep.find.catalog.PatternOption;
import io.tickgrep.system.Locations;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * A parsed command line.
 *
 * @param inputs in the order given, however each was given
 * @param patternOptions by name, as typed
 * @param typed every option that was given, by its longest name, but for those of alerts. They change no result, and
 *     these are stored in checkpoints.
 * @param command the whole line, as a shell would take it, but for the webhook's URL
 */
record Arguments(
        Options options,
        List<String> inputs,
        Map<String, String> patternOptions,
        Map<String, String> typed,
        String command) {
    private static final int MOST_PARALLELISM = 1024;

    static Arguments parse(String... words) {
        Options options = new Options();
        List<ArgSpec> matched;
        try {
            matched = parser(options).parseArgs(words).matchedArgs();
        } catch (ParameterException mistake) {
            String message = AlertOptions.withoutUrls(String.valueOf(mistake.getMessage()));
            throw new BadUsage(SafeText.escape(message) + "." + suggestion(mistake));
        }
        List<String> inputs = new ArrayList<>();
        Map<String, String> patternOptions = new LinkedHashMap<>();
        Map<String, String> typed = new LinkedHashMap<>();
        Iterator<String> positional = options.inputs.iterator();
        Iterator<String> named = options.namedInputs.iterator();
        for (ArgSpec argument : matched) {
            if (!(argument instanceof OptionSpec option)) {
                inputs.add(positional.next());
                continue;
            }
            String name = option.longestName();
            if (name.equals("--input")) {
                inputs.add(named.next());
            } else if (Collections.frequency(matched, option) > 1) {
                throw new BadUsage(name + " may be given only once.");
            } else if (Catalog.options().stream().anyMatch(known -> known.name().equals(name))) {
                patternOptions.put(name, option.getValue());
            }
            if (!AlertOptions.NAMES.contains(name)) {
                typed.put(name, String.join(",", option.stringValues()));
            }
        }
        String command = AlertOptions.withoutUrl(words).stream()
                .map(Arguments::quote)
                .collect(Collectors.joining(" ", "tickgrep ", ""));
        return new Arguments(options, inputs, patternOptions, typed, command);
    }

    /** Refuses what no search could do. */
    void check() {
        if (inputs.isEmpty()) {
            throw new BadUsage("no input given. Usage: tickgrep [options] INPUT... See -h for examples, or --help.");
        }
        options.feed.check(this);
        if (options.parallelism != null && (options.parallelism < 1 || options.parallelism > MOST_PARALLELISM)) {
            throw new BadUsage("--parallelism takes a number from 1 to " + MOST_PARALLELISM + ".");
        }
    }

    /** For an input that has positions in place of times. */
    void refuseOptionsOfTime() {
        for (String option : List.of("--within", "--bars", "--max-delay")) {
            if (typed.containsKey(option)) {
                throw new BadUsage(option + " needs times, and the input has none.");
            }
        }
    }

    boolean namesAUri() {
        return Stream.concat(
                        inputs.stream(),
                        Stream.of(options.like.example, options.output, options.report, options.feed.checkpoint))
                .anyMatch(name -> name != null && Locations.isUri(Locations.plain(name)));
    }

    static String help() {
        return Usage.full(parser(new Options()).getCommandSpec().options());
    }

    static String completion() {
        return AutoComplete.bash("tickgrep", parser(new Options()));
    }

    private static CommandLine parser(Options options) {
        CommandLine parser = new CommandLine(options);
        for (PatternOption<?> option : Catalog.options()) {
            parser.getCommandSpec()
                    .addOption(OptionSpec.builder(option.name())
                            .type(String.class)
                            .paramLabel(option.label())
                            .description(option.help().replace("%", "%%"))
                            .build());
        }

        return parser.setExpandAtFiles(false).setCaseInsensitiveEnumValuesAllowed(true);
    }

    private static String suggestion(ParameterException mistake) {
        if (mistake instanceof UnmatchedArgumentException unknown
                && !unknown.getSuggestions().isEmpty()) {
            return " Did you mean " + String.join(" or ", unknown.getSuggestions()) + "?";
        }
        return " See --help.";
    }

    private static String quote(String word) {
        return word.matches("[\\w%+,./:=@-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
