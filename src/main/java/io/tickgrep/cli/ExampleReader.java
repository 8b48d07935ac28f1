package io.tickgrep.cli;

import io.tickgrep.Tick;
import io.tickgrep.clean.TickParts;
import io.tickgrep.clean.bars.BarSize;
import io.tickgrep.fault.BadUsage;
import io.tickgrep.fault.Counts;
import io.tickgrep.fault.Refusal;
import io.tickgrep.fault.SafeText;
import io.tickgrep.find.like.Example;
import io.tickgrep.find.like.LikePatterns;
import io.tickgrep.read.ReadPlan;
import io.tickgrep.read.SymbolTicks;
import io.tickgrep.read.options.SeriesOptions;
import io.tickgrep.read.select.Bound;
import io.tickgrep.read.select.Selection;
import io.tickgrep.run.host.Scratch;
import io.tickgrep.system.Locations;
import io.tickgrep.write.format.Destination;
import java.io.File;
import java.text.Normalizer;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Makes the examples that --like names, one for each length. Ticks are read as the search will read them. */
record ExampleReader(
        Options options, String typed, @Nullable BarSize bars) {
    /** A symbol may have colons too, as may a time, but a time starts with a number that a colon does not follow. */
    private static final Pattern RANGE = Pattern.compile("(.+?):\\s*(|\\d+|\\d{4}\\D.*?|\\d{8}.*?)\\s*\\.\\.\\s*(.*)");

    private static final Pattern SKETCH = Pattern.compile("[-+]?[\\d.]+(\\s*,.*|\\s+[-+\\d.].*)", Pattern.DOTALL);

    List<Example> read(ReadPlan input) {
        return isFile() ? ofFile() : ofSketch().orElseGet(() -> ofSymbol(input));
    }

    /** Nothing for another kind of example. */
    Optional<List<Example>> ofSketch() {
        return SKETCH.matcher(typed).matches() && !isFile()
                ? Optional.of(LikePatterns.sketch(typed, options.like.lengths))
                : Optional.empty();
    }

    /** The example is read whatever --symbols says, and a range whatever --from and --to say. */
    private List<Example> ofSymbol(ReadPlan input) {
        Matcher range = RANGE.matcher(typed);
        boolean isRange = range.matches();
        if (!isRange && typed.contains("..")) {
            throw new BadUsage("--like takes a range as SYMBOL:FROM..TO, as in AAPL:2020-02-01..2020-04-30. There is"
                    + " no such range or file as " + SafeText.quote(typed) + ".");
        }
        String symbol = Normalizer.normalize(isRange ? range.group(1).strip() : typed, Normalizer.Form.NFC);
        Bound from = isRange ? bound(range.group(2), false, input) : null;
        Bound to = isRange ? bound(range.group(3), true, input) : null;
        List<Integer> lengths = LikePatterns.lengthsOr(options.like.lengths, Example.USUAL_LENGTH);
        ExampleTicks taken =
                new ExampleTicks(options, from, to, from == null ? Collections.max(lengths) : 0, noun(input));
        if (take(input.ofSymbols(Set.of(symbol), isRange), bars, taken).isEmpty()) {
            throw new Refusal("--like " + SafeText.quote(symbol) + " is no file, and " + missing(isRange));
        }
        if (taken.isEmpty()) {
            throw new Refusal(SafeText.quote(symbol) + " has no " + noun(input) + "s for the example"
                    + (isRange ? " in " + SafeText.quote(typed.substring(range.start(2))) : "") + "." + taken.extent());
        }
        return from == null ? lengths.stream().map(taken::latest).toList() : taken.whole();
    }

    private String missing(boolean isRange) {
        if (options.feed.follow) {
            return "no symbol of the history. On a feed the example comes from the files that are named before it.";
        }
        Selection selection = options.input.toReadOptions().selection();
        boolean leavesOutRows =
                selection.where() != null || (isRange ? selection.hours() != null : selection.isByTime());
        return "no symbol of the input" + (leavesOutRows ? ", in the rows that are read" : "")
                + ". Write a symbol as results show it, with the same capitals.";
    }

    private boolean isFile() {
        String name = Locations.plain(typed);
        File file = new File(name);
        return Locations.isUri(name) || (file.exists() && !file.isDirectory());
    }

    private List<Example> ofFile() {
        for (String output : Stream.of(options.output, options.report)
                .filter(Objects::nonNull)
                .toList()) {
            if (!FeedOptions.isTopic(output) && Destination.of(output).isSameAs(typed)) {
                throw new BadUsage(SafeText.quote(output) + " is the example, and the results would overwrite it.");
            }
        }
        try (Scratch scratch = new Scratch(() -> {})) {
            ReadPlan plan = Uncheck.get(() -> ExampleFile.plan(
                    typed,
                    options.input.toReadOptions(),
                    bars == null ? TickParts.NONE : TickParts.ALL,
                    scratch.folder()));
            ExampleTicks taken = new ExampleTicks(options, null, null, 0, plan.hasPositions() ? "price" : noun(plan));
            Set<String> symbols = take(plan, plan.hasPositions() ? null : bars, taken);
            if (symbols.size() > 1) {
                throw new Refusal(
                        "the example " + SafeText.quote(typed) + " holds " + Counts.of(symbols.size(), "symbol")
                                + ", and must hold one. Or name a symbol of the input: --like "
                                + SafeText.escape(symbols.iterator().next()));
            }
            if (taken.isEmpty()) {
                throw new Refusal("the example " + SafeText.quote(typed) + " holds no prices.");
            }
            return taken.whole();
        }
    }

    private static Set<String> take(ReadPlan plan, @Nullable BarSize size, Consumer<Tick> ticks) {
        try (Scratch scratch = new Scratch(() -> {});
                SymbolTicks reader = new SymbolTicks(plan, scratch.folder())) {
            Set<String> symbols = reader.read();
            if (symbols.size() == 1) {
                reader.give(size, ticks);
            }
            return symbols;
        }
    }

    private String noun(ReadPlan plan) {
        return bars == null ? plan.noun() : "bar";
    }

    private static @Nullable Bound bound(String text, boolean isLast, ReadPlan input) {
        if (text.isEmpty()) {
            return null;
        }
        if (!input.hasPositions()) {
            return SeriesOptions.parseBound(isLast ? "the end of --like" : "the start of --like", text, isLast);
        }
        if (!text.matches("[0-9]{1,18}")) {
            throw new BadUsage(
                    "the input has no times, so --like takes a range of its ticks' numbers, as in X:101..160.");
        }
        return new Bound(Long.parseLong(text), Long.parseLong(text), false);
    }
}
